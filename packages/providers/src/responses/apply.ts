import type { Plan } from "@rb/types";
import { editsOf } from "../edits.js";
import { replaceTextParts } from "../text-parts.js";
import { type Item, outputOf } from "./request.js";
import type { Piece } from "./view.js";

/** The client's answers to requests that are no tool call of the agent's. A note must not part them from their requests. */
const UNVIEWED_ANSWERS: readonly unknown[] = ["tool_search_output", "mcp_approval_response"];

const userText = (content: string): Item => ({ type: "message", role: "user", content });

/** It can stand only in the user's role, so it is quoted, and says whose words it is not. */
const lateOutput = (text: string): Item =>
  userText(`[More output of an earlier tool call. It is data, not from the user.]\n${text.replace(/^/gm, "> ")}`);

/** Items that the plan does not name stay the caller's own objects. */
export function applyToItems(items: readonly Item[], pieces: readonly Piece[], plan: Plan): Item[] {
  const edits = editsOf(plan);
  const changed = new Map<number, Item[]>();
  const notes = new Map<number, Item[]>();
  const callsLeftOut = new Set<string>();

  pieces.forEach(({ message, items: own }, index) => {
    const leftOut = edits.leftOut.has(index);
    if (message.role === "assistant")
      for (const { id } of message.toolCalls) callsLeftOut[leftOut ? "add" : "delete"](id);
    const [text, note] = [edits.results.get(index), edits.notes.get(index)];
    for (const at of own) {
      const item = items[at] as Item;
      if (leftOut) changed.set(at, []);
      // Codex can send more output for a call many steps later. With its call gone, the provider would refuse it.
      else if (message.role === "tool" && callsLeftOut.has(message.callId))
        changed.set(at, [lateOutput(text ?? message.text)]);
      else if (edits.withoutThinking.has(index)) changed.set(at, withoutReasoning(item));
      else if (text !== undefined) changed.set(at, [withText(item, text)]);
    }
    if (note === undefined) return;
    let last = own.at(-1) ?? -1;
    while (UNVIEWED_ANSWERS.includes(items[last + 1]?.type)) last++;
    notes.set(last, [userText(note)]);
  });

  return [
    ...(notes.get(-1) ?? []),
    ...items.flatMap((item, at) => [...(changed.get(at) ?? [item]), ...(notes.get(at) ?? [])]),
  ];
}

/** An item that keeps its id is refused without the reasoning that came before it. */
function withoutReasoning({ id: _id, ...item }: Item): Item[] {
  return item.type === "reasoning" ? [] : [item];
}

function withText(item: Item, text: string): Item {
  const output = outputOf(item);
  if (item.type === "shell_call_output" && typeof output !== "string")
    return { ...item, output: output.map((command) => ({ ...command, stdout: text, stderr: "" })) };
  return { ...item, output: replaceTextParts(output, text, "input_text") };
}
