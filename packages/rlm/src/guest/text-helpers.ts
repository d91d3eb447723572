import { frequencies } from "./data-helpers.js";
import { type Pattern, patternParts, type Source, scan, textOf } from "./host.js";

const WORD = String.raw`[\p{L}\p{N}_]+(?:'\p{L}+)?`;

export const line_count = (text?: Source): number => scan("countLines", text);

export const word_count = (text?: Source): number => scan("countMatches", text, WORD, "u");

export const count_matches = (text: Source, pattern: Pattern): number =>
  scan("countMatches", text, ...patternParts(pattern));

export const find_all = (text: Source, pattern: Pattern, group = 0): string[] =>
  scan("matches", text, ...patternParts(pattern), group);

export const word_frequency = (text?: Source, top = 20) =>
  frequencies(scan("matches", text, WORD, "u", 0), (word) => word.toLowerCase()).slice(0, top);

export const head = (text?: Source, count = 10): string => scan("lines", text, 1, count);

export const tail = (text?: Source, count = 10): string => scan("lines", text, line_count(text) - count + 1, null);

export const grep = (text: Source, pattern: Pattern): string[] => scan("grep", text, ...patternParts(pattern), false);

export const grep_v = (text: Source, pattern: Pattern): string[] => scan("grep", text, ...patternParts(pattern), true);

export const to_lines = (text?: Source): string[] => grep(text, "");

/** Each line or item once, in the order first seen. */
export const uniq = (items?: Source): unknown[] => [...new Set(Array.isArray(items) ? items : to_lines(items))];

/** One column of each line, counted from 0. */
export const columns = (text: Source, index: number, separator?: Pattern): string[] =>
  to_lines(text).map((line) => (separator ? line.split(separator) : line.trim().split(/\s+/)).at(index) ?? "");

/** Every stretch of text between the literal markers `open` and `close`. */
export function between(text: Source, open: string, close: string): string[] {
  if (!open || !close) throw new TypeError("between needs an opening and a closing marker.");
  const whole = textOf(text);
  const found: string[] = [];
  for (let start = whole.indexOf(open); start >= 0; ) {
    const end = whole.indexOf(close, start + open.length);
    if (end < 0) break;
    found.push(whole.slice(start + open.length, end));
    start = whole.indexOf(open, end + close.length);
  }
  return found;
}

export const diff = (before: Source, after: Source, context_lines = 3): string =>
  scan("diff", before, textOf(after), context_lines);

export const similarity = (a: Source, b: Source): number => scan("similarity", a, textOf(b));
