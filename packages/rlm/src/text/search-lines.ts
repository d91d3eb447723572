import { head, tail } from "@rb/text";
import { eachLine } from "./lines.js";

const SHOWN_CHARS = 400;
const CHARS_BEFORE_MATCH = 100;
export const MAX_HITS = 10_000;
export const MAX_CONTEXT_LINES = 10;

export interface Hit {
  readonly line: number;
  readonly match: string;
  /** The line or, of a long one, the part around the match. */
  readonly text: string;
  readonly before: string[];
  readonly after: string[];
}

export interface SearchResult {
  /** All the lines that match, however few `hits` shows. */
  readonly total: number;
  readonly hits: Hit[];
}

/** Matches line by line, as grep does. A long line, such as minified JSON, can give several hits. `regex` is global. */
export function searchLines(text: string, regex: RegExp, contextLines: number, maxHits: number): SearchResult {
  if (contextLines > MAX_CONTEXT_LINES || maxHits > MAX_HITS) {
    throw new RangeError(`A search gives at most ${MAX_HITS} results, with ${MAX_CONTEXT_LINES} context lines.`);
  }
  const hits: Hit[] = [];
  const before: string[] = [];
  let total = 0;
  let firstOpen = 0;
  for (const line of eachLine(text)) {
    for (let at = firstOpen; at < hits.length; at++) {
      if ((hits[at]?.after.push(head(line.text, SHOWN_CHARS)) ?? 0) >= contextLines) firstOpen = at + 1;
    }
    regex.lastIndex = 0;
    let match = regex.exec(line.text);
    if (match) total++;
    while (match && hits.length < maxHits) {
      const lead = tail(
        line.text.slice(0, match.index),
        line.text.length > SHOWN_CHARS ? CHARS_BEFORE_MATCH : Infinity,
      );
      const start = match.index - lead.length;
      const shown = head(line.text.slice(start), SHOWN_CHARS);
      hits.push({ line: line.number, match: head(match[0], SHOWN_CHARS), text: shown, before: [...before], after: [] });
      regex.lastIndex = Math.max(regex.lastIndex, start + shown.length);
      match = regex.lastIndex < line.text.length ? regex.exec(line.text) : null;
    }
    if (contextLines <= 0) firstOpen = hits.length;
    else if (hits.length < maxHits && before.push(head(line.text, SHOWN_CHARS)) > contextLines) before.shift();
  }
  return { total, hits };
}
