import { READ_OUTPUT } from "@rb/providers/internal";
import { head, tail } from "@rb/text";
import { defineTool, RbError, type Tool, type TranscriptMessage } from "@rb/types";
import { withFallback } from "@rb/types/internal";
import { z } from "zod";
import { findOriginal, type Original } from "./find-original.js";

/** Replies are never shortened, so one must not be able to fill the context window. */
const PAGE_CHARS = 200_000;
/** Of a matching line that is longer, only the stretches around the matches are given. */
const MATCHED_LINE_CHARS = 20_000;
const CONTEXT_CHARS = 300;

/** Not `int()`, whose bounds would be billed with every request. */
const position = withFallback(z.number().min(0), 0);

const input = z.object({
  handle: z.string().describe("From the marker"),
  from: position.describe("First line, or 0"),
  to: position.describe("Last line, or 0"),
  match: withFallback(z.string(), "").describe("Only lines with this text, or empty"),
  offset: position.describe("Characters to skip"),
});

/**
 * The tool that undoes a cut or a fold. It reads the original from the caller's own history, which rb never changes. Signed
 * thinking covers a request's tools, so a new description or schema would break the conversations that users have stored.
 */
export function makeReadOutputTool(history: () => readonly TranscriptMessage[]): Tool {
  return defineTool({
    name: READ_OUTPUT,
    description: "Returns the original of a shortened tool result: all of it, a range of lines, or matching lines.",
    input,
    run({ handle, from = 0, to = 0, match = "", offset = 0 }) {
      const original = findOriginal(handle, history());
      if (!original) {
        throw new RbError(
          `No result in this conversation has the handle "${head(handle, 40)}". Run the original tool again.`,
        );
      }
      const text =
        from || to || match ? selectLines(original, Math.floor(from), to || Infinity, match) : original.whole;
      return page(text, Math.floor(offset));
    },
  });
}

function selectLines({ text, firstLine }: Original, asked: number, to: number, match: string): string {
  const all = text.split("\n");
  const [from, lastLine] = [Math.max(asked, firstLine), firstLine + all.length - 1];
  if (asked > to) throw new RbError(`"from" (${asked}) is after "to" (${to}).`);
  if (from > lastLine || to < firstLine)
    throw new RbError(
      `That result has only ${firstLine === 1 ? `${lastLine} lines` : `lines ${firstLine}-${lastLine}`}.`,
    );
  const lines = all.slice(from - firstLine, to - firstLine + 1);
  if (!match) return lines.join("\n") || "[blank]";
  const needle = match.toLowerCase();
  const found = lines.flatMap((line, index) =>
    line.toLowerCase().includes(needle) ? [`${from + index}:${aroundMatches(line, needle)}`] : [],
  );
  return found.join("\n") || `[No line holds "${head(match, 80)}". The match is plain text, not a pattern.]`;
}

function aroundMatches(line: string, needle: string): string {
  if (line.length <= MATCHED_LINE_CHARS) return line;
  const lower = line.toLowerCase();
  let [text, end] = ["", 0];
  for (let at = lower.indexOf(needle); at >= 0; at = lower.indexOf(needle, Math.max(at + 1, end - needle.length + 1))) {
    const start = Math.max(end, at - CONTEXT_CHARS);
    if (start > end) text += `[… to character ${start} …]`;
    end = at + needle.length + CONTEXT_CHARS;
    text += line.slice(start, end);
  }
  return (end < line.length ? `${text}[… to the end …]` : text).toWellFormed();
}

function page(text: string, offset: number): string {
  if (offset > 0 && offset >= text.length) throw new RbError(`That text has only ${text.length} characters.`);
  const rest = tail(text, text.length - offset);
  if (rest.length <= PAGE_CHARS) return rest;
  const shown = head(rest, PAGE_CHARS);
  const left = rest.length - shown.length;
  return `${shown}\n[${left} more characters: call again with offset ${text.length - left}]`;
}
