import { MAX_RECORD_CHARS } from "./limits.js";
import { type ParsedJson, parseJson } from "./parse-json.js";
import { readText } from "./read-text.js";
import { LimitError, NoTranscriptError, TranscriptError, UnknownFormatError } from "./transcript-error.js";

/** One line of a JSON Lines file, or a whole JSON document. */
export type JsonRecord = ParsedJson & {
  /** Where it starts, from 1. */
  readonly line: number;
  readonly chars: number;
};

export type ParsedRecord = Extract<JsonRecord, { value: unknown }>;

const continuesBelow = (line: ParsedJson) => line.status === "cut" && !line.inString;

/** Reads a file as one document if its first line opens one, and streams it as JSON Lines otherwise. */
export async function* readRecords(path: string): AsyncGenerator<JsonRecord> {
  let layout: "unknown" | "lines" | "document" = "unknown";
  let pending = "";
  let line = 1;
  let opened = false;
  for await (const piece of readText(path)) {
    if (!opened && piece.trim()) {
      if (!/^\s*[[{]/.test(piece)) throw new UnknownFormatError();
      opened = true;
    }
    let start = 0;
    for (let end = piece.indexOf("\n"); end >= 0 && layout !== "document"; end = piece.indexOf("\n", start)) {
      // Trimming also drops the byte-order mark of a file that was joined to this one.
      const text = (pending + piece.slice(start, end)).trim();
      const parsed = text ? parseJson(text) : undefined;
      if (parsed && layout === "unknown") layout = continuesBelow(parsed) ? "document" : "lines";
      if (layout === "document") break;
      if (parsed) yield { ...parsed, line, chars: text.length };
      [pending, start] = ["", end + 1];
      line++;
    }
    pending += piece.slice(start);
    if (pending.length > MAX_RECORD_CHARS) {
      throw new LimitError(`over the limit of ${MAX_RECORD_CHARS / 2 ** 20} MiB for one line or JSON document`);
    }
  }
  if (!opened) throw new NoTranscriptError("the file is empty");
  const text = pending.trim();
  if (!text) return;
  const parsed = parseJson(text);
  if (parsed.status === "invalid" && layout !== "lines") {
    // Where the parser gives no position, its own message quotes the place.
    if (parsed.offset === undefined) throw new TranscriptError(parsed.cause.replace(/\s+/g, " "));
    throw new TranscriptError(`not valid JSON at line ${line + lineBreaksIn(text, parsed.offset)}`);
  }
  yield { ...parsed, line, chars: text.length };
}

function lineBreaksIn(text: string, before: number): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < before; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
