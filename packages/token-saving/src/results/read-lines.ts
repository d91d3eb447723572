import { isErrorLine } from "@rb/text";
import { possibleErrorSpans } from "@rb/text/internal";

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** Its offset in the text. */
  readonly start: number;
  readonly text: string;
}

/** So many lines, and about so many characters, are read at each end. */
const END_LINES = 4000;
const END_CHARS = 300_000;
const MAX_POSSIBLE_ERRORS = 3000;
const MAX_ERRORS = 200;
/** Errors that differ only in their numbers are read so often. Their repeats are passed over, up to the second count. */
const MAX_ALIKE = 50;
const MAX_REPEATS = 20_000;
const AFTER_ERROR = 3;

/**
 * The lines to choose from, in order. Of a huge text these are its two ends, its errors, and the lines that hold the
 * offsets in `wanted`, so that the time taken hardly grows with its size. With `readsAll`, they are all its lines.
 */
export function readLines(text: string, wanted: readonly number[], readsAll: boolean): Line[] {
  const startOf = (offset: number): number => (offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1);
  const endOf = (offset: number): number => {
    const lineBreak = text.indexOf("\n", offset);
    return lineBreak < 0 ? text.length : lineBreak;
  };
  const starts = new Set<number>();
  let [top, bottom] = [0, text.length + 1];
  for (; top <= text.length && (readsAll || (top <= END_CHARS && starts.size < END_LINES)); top = endOf(top) + 1)
    starts.add(top);
  while (bottom > Math.max(top, text.length - END_CHARS) && starts.size < END_LINES * 2) {
    bottom = startOf(bottom - 1);
    starts.add(bottom);
  }
  const middle = text.slice(top, bottom);
  const alike = new Map<string, number>();
  let [tried, found, repeats, lineEnd] = [0, 0, 0, -1];
  for (const [start, end] of possibleErrorSpans(middle)) {
    const line = middle.slice(start, end);
    const shape = line.slice(0, 200).replace(/\d+/g, "0");
    if (alike.get(shape) === MAX_ALIKE && ++repeats <= MAX_REPEATS) continue;
    if (repeats > MAX_REPEATS || ++tried > MAX_POSSIBLE_ERRORS || found === MAX_ERRORS) break;
    if (!isErrorLine(line)) continue;
    alike.set(shape, (alike.get(shape) ?? 0) + 1);
    found++;
    for (let at = top + start, left = AFTER_ERROR; at < bottom && left >= 0; at = endOf(at) + 1, left--) starts.add(at);
  }
  for (const offset of Float64Array.from(wanted).sort()) {
    if (offset <= lineEnd || offset < top || offset >= bottom) continue;
    starts.add(startOf(offset));
    lineEnd = endOf(offset);
  }

  let [number, at] = [1, 0];
  return Array.from(Float64Array.from(starts).sort(), (start) => {
    number += lineBreaksIn(text, at, start);
    at = endOf(start);
    return { number, start, text: text.slice(start, at) };
  });
}

export function lineBreaksIn(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf("\n", from); at >= 0 && at < to; at = text.indexOf("\n", at)) {
    // A search for each of many blank lines would be slow.
    for (; at < to && text.charCodeAt(at) === 10; at++) count++;
  }
  return count;
}

/** The index of the last line that starts at or before `offset`. */
export function lineAt(lines: readonly Line[], offset: number): number {
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((lines[middle] as Line).start <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
