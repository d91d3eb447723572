import { isReadOutput } from "@rb/core";
import { editsOf, replaceTextParts } from "@rb/providers/internal";
import type { Plan } from "@rb/types";
import { type MarkStyle, withMark } from "./cache-marks.js";
import type { Message, Params, ToolResult } from "./model-types.js";
import { isBookkeeping, type Piece } from "./view-messages.js";

function withText(result: ToolResult, value: string | undefined): ToolResult {
  const { output } = result;
  if (value === undefined || output.type === "execution-denied") return result;
  if (output.type !== "content")
    return { ...result, output: { ...output, type: output.type.startsWith("error") ? "error-text" : "text", value } };
  const parts = replaceTextParts(output.value, value);
  return typeof parts === "string" ? result : { ...result, output: { ...output, value: parts } };
}

/** A message that loses all its parts goes too. */
function without(message: Message, gone: ReadonlySet<unknown>): Message | [] {
  if (gone.has(message)) return [];
  if (gone.size === 0 || message.role === "system") return message;
  const content = message.content.filter((part) => !gone.has(part));
  if (content.length === message.content.length) return message;
  return content.every(isBookkeeping) ? [] : ({ ...message, content } as Message);
}

/** Messages that the plan does not name stay the caller's own objects. */
export function applyPlan(params: Params, pieces: readonly Piece[], plan: Plan, style?: MarkStyle): Params {
  const prompt = [...params.prompt];
  const following = new Map<number, Message>();
  const { results, notes, marks, leftOut, withoutThinking } = editsOf(plan);
  const gone = new Set<object | undefined>();

  pieces.forEach(({ turn, part }, index) => {
    const [text, note, ttl] = [results.get(index), notes.get(index), marks.get(index)];
    if (note !== undefined)
      following.set(turn, withMark<Message>({ role: "user", content: [{ type: "text", text: note }] }, ttl, style));
    const [message, ownTtl] = [prompt[turn], note === undefined && style ? ttl : undefined];
    if (leftOut.has(index)) gone.add(message?.role === "tool" ? message.content[part ?? -1] : message);
    if (withoutThinking.has(index) && message?.role === "assistant")
      for (const own of message.content) if (own.type === "reasoning") gone.add(own);
    if (!message || (text === undefined && !ownTtl)) return;
    if (message.role !== "tool") prompt[turn] = withMark(message, ownTtl, style);
    else {
      const content = message.content.map((own, at) =>
        at === part && own.type === "tool-result" ? withMark(withText(own, text), ownTtl, style) : own,
      );
      prompt[turn] = { ...message, content };
    }
  });

  const sent = prompt.flatMap((message, turn) => [without(message, gone), following.get(turn) ?? []].flat());
  if (plan.systemSuffix) {
    const firstTurn = sent.findIndex(({ role }) => role !== "system");
    sent.splice(firstTurn < 0 ? sent.length : firstTurn, 0, { role: "system", content: plan.systemSuffix });
  }
  const tools = plan.withoutReadOutput ? params.tools?.filter((tool) => !isReadOutput(tool)) : params.tools;
  return { ...params, prompt: sent, tools };
}
