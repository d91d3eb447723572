// What an agent can only write if it has seen it: a whole line, or a name that nobody would guess.
import type { ToolCall, TranscriptMessage } from "@rb/types";

/** A shorter line, such as `return nil, err`, can be written from habit. */
const MIN_LINE_CHARS = 24;
const MAX_LINE_CHARS = 400;
const MIN_NAME_CHARS = 10;
const MAX_ARGUMENT_DEPTH = 4;

const NAME = new RegExp(`[A-Za-z_]\\w{${MIN_NAME_CHARS - 1},80}`, "g");
/** Several words in one, as in `parseOrder` or `MAX_ROWS`, or an id with a digit. */
const IS_COINED = /[a-z][A-Z]|[^_]_[^_]|\d/;
/** A line number from a reader or a search, or the sign of a diff. */
const LINE_PREFIX = /^(?:\s*\d+[\t:→|]|[^\s:]{1,200}:\d+:|[+-](?=\s))/;

function textsIn(value: unknown, depth = 0): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth >= MAX_ARGUMENT_DEPTH) return [];
  return Object.values(value).flatMap((inner) => textsIn(inner, depth + 1));
}

/** Each look-up reads the replies in view again. */
const known = new WeakMap<readonly ToolCall[], readonly string[]>();

export function argumentTexts(calls: readonly ToolCall[]): readonly string[] {
  const texts = known.get(calls) ?? calls.flatMap(({ input }) => textsIn(input));
  known.set(calls, texts);
  return texts;
}

export const textsOf = (message: TranscriptMessage): string[] =>
  message.role === "assistant" ? [message.text, ...argumentTexts(message.toolCalls)] : [message.text];

/** Calls `found` with each line and name in `text` that an agent would have to copy. */
export function forEachQuotable(text: string, found: (quotable: string) => void): void {
  for (const name of text.match(NAME) ?? []) if (IS_COINED.test(name)) found(name);
  for (const whole of text.split("\n")) {
    if (whole.length < MIN_LINE_CHARS || whole.length > MAX_LINE_CHARS) continue;
    const line = whole.replace(LINE_PREFIX, "").trim();
    if (line.length >= MIN_LINE_CHARS) found(line);
  }
}
