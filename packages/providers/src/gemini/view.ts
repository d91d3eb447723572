import { hashText } from "@rb/text/internal";
import type { AssistantMessage, ToolCall, ToolMessage, TranscriptMessage } from "@rb/types";
import { stringifyJson } from "../json/exact-json.js";
import { isObject } from "../json/shapes.js";
import { type Content, callIn, type FunctionResponse, listOf, type Part, responseIn, signatureIn } from "./request.js";

/** A transcript message, and the parts that it stands for in each turn. The system prompt stands for none. */
export interface Piece {
  readonly message: TranscriptMessage;
  readonly spans: readonly Span[];
}

interface Span {
  readonly turn: number;
  readonly parts: readonly Part[];
}

export const textOf = (parts: readonly Part[], between: string): string =>
  parts.flatMap(({ text }) => text || []).join(between);

/**
 * Calls are named by their content. Many have no id, and Gemini CLI makes one up for its history, where the reply
 * would then not be known again.
 */
function callsOf(parts: readonly Part[]): ToolCall[] {
  const copies = new Map<string, number>();
  return parts
    .flatMap((part) => callIn(part) ?? [])
    .map(({ name = "", args: input = {} }) => {
      const content = `${name}_${hashText(JSON.stringify(input))}`;
      const copy = copies.get(content) ?? 0;
      copies.set(content, copy + 1);
      return { id: copy === 0 ? content : `${content}_${copy}`, name, input };
    });
}

const isPlain = (part: Part): boolean =>
  Boolean(callIn(part)) || Object.keys(part).every((key) => key === "text" || key.startsWith("thought"));

/** A reply's text is split wherever its stream was, so nothing goes between the parts. */
export function viewReply(parts: readonly Part[]): AssistantMessage {
  const reasoning = textOf(
    parts.filter(({ thought }) => thought),
    "",
  );
  return {
    role: "assistant",
    text: textOf(
      parts.filter(({ thought }) => !thought),
      "",
    ),
    toolCalls: callsOf(parts),
    ...(reasoning && { reasoning }),
    ...(parts.some(signatureIn) && { hasSignedThinking: true }),
    ...(!parts.every(isPlain) && { hasOtherContent: true }),
  };
}

/** The field of a result that holds its text, when it has only one. Some SDKs repeat the tool's name beside it. */
export function textField({ name, response }: FunctionResponse): string | undefined {
  const [field, ...others] = Object.entries(response ?? {}).filter(([key, value]) => key !== "name" || value !== name);
  return others.length === 0 && typeof field?.[1] === "string" ? field[0] : undefined;
}

/** A call with no result yet, and the id that it has in the request. */
interface WaitingCall extends ToolCall {
  readonly ownId: string | undefined;
}

/** Takes the call that a result answers out of `waiting`: the one with its id, or else the first with its name. */
function viewResult(result: FunctionResponse, waiting: WaitingCall[]): ToolMessage {
  const byId = waiting.findIndex(({ ownId }) => ownId && ownId === result.id);
  const at = byId >= 0 ? byId : waiting.findIndex(({ name }) => name === result.name);
  const [call] = at >= 0 ? waiting.splice(at, 1) : [];
  const { response } = result;
  const field = textField(result);
  return {
    role: "tool",
    callId: call?.id ?? result.id ?? result.name ?? "",
    text: field === undefined ? stringifyJson(response ?? {}) : String(response?.[field]),
    ...(isObject(response) && Boolean(response.error) && { isError: true }),
    // Fields of a structured result can point at its files by name, and must then stay.
    ...(result.parts?.length && { hasOtherContent: true, ...(field === undefined && { locked: true }) }),
  };
}

/** Each tool result is a piece, and so is each stretch of other parts. The SDK's chats keep a turn for each streamed chunk. */
export function piecesOf(contents: readonly Content[]): Piece[] {
  const pieces: Piece[] = [];
  let waiting: WaitingCall[] = [];
  let reply: Span[] = [];
  for (const [turn, content] of contents.entries()) {
    const parts = listOf(content.parts);
    if (content.role === "model") {
      reply.push({ turn, parts });
      if (contents[turn + 1]?.role === "model") continue;
      const whole = reply.flatMap((span) => span.parts);
      const message = viewReply(whole);
      const ownCalls = whole.flatMap((part) => callIn(part) ?? []);
      pieces.push({ message, spans: reply });
      waiting = message.toolCalls.map((call, index) => ({ ...call, ownId: ownCalls[index]?.id }));
      reply = [];
      continue;
    }
    let stretch: Part[] = [];
    for (const [index, part] of parts.entries()) {
      const result = responseIn(part);
      const next = parts[index + 1];
      stretch.push(part);
      if (!result && next && !responseIn(next)) continue;
      const message = result ? viewResult(result, waiting) : { role: "user" as const, text: textOf(stretch, "\n") };
      pieces.push({ message, spans: [{ turn, parts: stretch }] });
      stretch = [];
    }
  }
  return pieces;
}
