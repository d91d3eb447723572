import { hashText } from "@rb/text/internal";
import type { AssistantMessage, ToolMessage, TranscriptMessage } from "@rb/types";
import { parseArguments } from "@rb/types/internal";
import { isObject } from "../json/shapes.js";
import { readTextParts } from "../text-parts.js";
import { type Item, outputOf } from "./request.js";

/** A transcript message, and the indexes of the items that it stands for. The instructions stand for none. */
export interface Piece {
  message: TranscriptMessage;
  readonly items: number[];
}

/** Every screenshot is viewed on every call, so only its end is read. A PNG has the checksum of its pixels there. */
const SCREEN_TAIL_CHARS = 4096;

export const EMPTY_REPLY: AssistantMessage = { role: "assistant", text: "", toolCalls: [] };

const lines = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join("\n");

const calling = ({ call_id: id = "" }: Item, name: string | undefined, input: unknown): AssistantMessage => ({
  ...EMPTY_REPLY,
  toolCalls: [{ id, name: name ?? "", input }],
});

function result(item: Item, content: Omit<ToolMessage, "role" | "callId">): ToolMessage {
  // A program that called the tool parses its result, and the model never reads it.
  const locked = item.caller?.type === "program";
  return { role: "tool", callId: item.call_id ?? item.id ?? "", ...content, ...(locked && { locked }) };
}

/** One new text can stand for one command's output, but not for several commands'. */
function shellResult(item: Item): ToolMessage {
  const output = outputOf(item);
  if (typeof output === "string") return result(item, { text: output });
  const isError = output.some(({ outcome }) => outcome && (outcome.type === "timeout" || outcome.exit_code !== 0));
  const text = lines(...output.map(({ stdout, stderr }) => lines(stdout, stderr)));
  return result(item, { text, ...(isError && { isError }), ...(output.length !== 1 && { locked: true }) });
}

/** Undefined for what the provider runs or keeps for itself, such as a hosted search. */
function viewItem(item: Item): TranscriptMessage | undefined {
  switch (item.type ?? (item.role && "message")) {
    case "message": {
      const { text } = readTextParts(item.content);
      if (item.role === "assistant") return { ...EMPTY_REPLY, text };
      return { role: item.role === "user" ? "user" : "system", text };
    }
    case "reasoning": {
      const parts = [...(item.summary ?? []), ...(Array.isArray(item.content) ? item.content : [])];
      const reasoning = parts.map(({ text }) => text).join("\n");
      return {
        ...EMPTY_REPLY,
        ...(reasoning && { reasoning }),
        ...(item.encrypted_content && { hasSignedThinking: true }),
      };
    }
    case "function_call":
      return calling(item, item.name, parseArguments(item.arguments ?? ""));
    case "custom_tool_call":
      return calling(item, item.name, item.input);
    case "shell_call":
      return calling(item, "shell", { command: item.action?.commands?.join("\n") });
    case "local_shell_call":
      return calling(item, "shell", item.action);
    case "apply_patch_call":
      return calling(item, "apply_patch", item.operation);
    case "computer_call":
      return calling(item, "computer", item.actions ?? item.action);
    case "function_call_output":
    case "custom_tool_call_output":
    case "local_shell_call_output":
      return result(item, readTextParts(outputOf(item)));
    case "shell_call_output":
      return shellResult(item);
    case "apply_patch_call_output":
      return result(item, {
        text: readTextParts(outputOf(item)).text,
        isError: item.status === "failed",
        locked: true,
      });
    case "computer_call_output": {
      // The monitors compare results, so a screen that has changed must not look like the one before.
      const screen = isObject(item.output) ? String(item.output.image_url ?? item.output.file_id) : "";
      return result(item, { text: `Screenshot ${hashText(screen.slice(-SCREEN_TAIL_CHARS))}`, locked: true });
    }
    default:
      return undefined;
  }
}

function joinReplies(first: AssistantMessage, second: AssistantMessage): AssistantMessage {
  const reasoning = lines(first.reasoning, second.reasoning);
  const toolCalls = [...first.toolCalls, ...second.toolCalls];
  return { ...first, ...second, text: lines(first.text, second.text), toolCalls, ...(reasoning && { reasoning }) };
}

/** One reply is several items: its reasoning, its text and each of its calls. */
export function piecesOf(items: readonly Item[]): Piece[] {
  const pieces: Piece[] = [];
  /** What the unviewed items since the last message say about the reply that they belong to. */
  let unviewed: Pick<AssistantMessage, "hasOtherContent" | "compacts"> = {};
  for (const [index, item] of items.entries()) {
    const message = viewItem(item);
    const open = pieces.at(-1);
    if (!message) {
      if (item.type === "additional_tools") continue;
      unviewed = { ...unviewed, hasOtherContent: true, ...(item.type === "compaction" && { compacts: true }) };
      if (open?.message.role === "assistant") open.message = { ...open.message, ...unviewed };
      continue;
    }
    if (message.role !== "assistant") pieces.push({ message, items: [index] });
    else if (open?.message.role !== "assistant") pieces.push({ message: { ...message, ...unviewed }, items: [index] });
    else {
      open.message = joinReplies(open.message, message);
      open.items.push(index);
    }
    unviewed = {};
  }
  return pieces;
}
