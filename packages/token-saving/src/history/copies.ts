import type { Line } from "../output/read-lines.js";
import { type Claim, type Result, SHOWN } from "./result.js";

/** Lines that later results may point back at: an earlier result, or the arguments of the agent's own call. */
export interface Source {
  readonly index: number;
  readonly turn: number;
  readonly output: { readonly lines: readonly Pick<Line, "body" | "number" | "path">[] };
  /** Absent for a call, which is never shortened. */
  readonly fates?: Uint8Array;
}

/** `length` lines that also stand, unbroken and in view, in `source` from line index `start`. */
export interface Copy {
  readonly source: Source;
  readonly start: number;
  readonly length: number;
}

/** Shorter lines, such as braces, stand everywhere and would only slow the search. */
export const MIN_BODY_CHARS = 8;
const PLACES_SCANNED = 24;
const PLACES_TRIED = 4;

/** Finds where a run of lines has been shown before. */
export class Copies {
  readonly #places = new Map<string, { source: Source; start: number }[]>();

  add(source: Source): void {
    source.output.lines.forEach(({ body }, start) => {
      if (body.length < MIN_BODY_CHARS) return;
      const places = this.#places.get(body);
      if (places) places.push({ source, start });
      else this.#places.set(body, [{ source, start }]);
    });
  }

  /** The longest copy of the lines from `from` on, in a message before `before`. Among equals, the newest. */
  longest(lines: readonly Line[], from: number, before: number): Copy | undefined {
    const places = this.#places.get((lines[from] as Line).body);
    if (!places) return undefined;
    const end = firstWhere(places, (source) => source.index >= before);
    let best: Copy | undefined;
    for (let at = end - 1, tried = 0; at >= Math.max(0, end - PLACES_SCANNED) && tried < PLACES_TRIED; at--) {
      const { source, start } = places[at] as (typeof places)[number];
      const length = matchLength(lines, from, source, start, Infinity);
      if (length > 0) tried++;
      if (length > (best?.length ?? 0)) best = { source, start, length };
    }
    return best;
  }

  /** The copy that a marker in `result` points at. Undefined when it is no longer in view. */
  resolve({ output: { lines }, index: before }: Result, { start: from, length, turn }: Claim): Copy | undefined {
    const offset = lines.slice(from, from + length).findIndex(({ body }) => body.length >= MIN_BODY_CHARS);
    const places = this.#places.get(lines[from + offset]?.body ?? "") ?? [];
    const end = firstWhere(places, (source) => source.turn > turn || source.index >= before);
    for (let at = end - 1; places[at]?.source.turn === turn; at--) {
      const { source, start } = places[at] as (typeof places)[number];
      if (matchLength(lines, from, source, start - offset, length) === length)
        return { source, start: start - offset, length };
    }
    return undefined;
  }
}

function matchLength(
  lines: readonly Line[],
  from: number,
  { output, fates }: Source,
  start: number,
  max: number,
): number {
  for (let length = 0; ; length++) {
    const line = lines[from + length];
    const other = output.lines[start + length];
    if (length === max || !line || line.body !== other?.body || (fates && fates[start + length] !== SHOWN))
      return length;
    // A hit in another file is news, however it reads. So are lines with unread ones between them.
    if ((line.path && line.path !== other.path) || line.at !== (lines[from] as Line).at + length) return length;
  }
}

/** A binary search: places are in the order of the history. */
function firstWhere(places: readonly { source: Source }[], isLate: (source: Source) => boolean): number {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (!isLate((places[middle] as { source: Source }).source)) low = middle + 1;
    else high = middle;
  }
  return low;
}
