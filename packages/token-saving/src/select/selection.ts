import type { Interests } from "../history/interests.js";
import type { Output } from "../output/parse-output.js";
import type { Line } from "../output/read-lines.js";

/** What a choice of lines depends on. */
export interface Occasion {
  readonly output: Output;
  readonly interests: Interests;
  /** How many replies the model has written since it first saw the result. 0 for a new one. */
  readonly age: number;
  /** Lines that cost nothing to keep, because a marker can point at a copy. */
  readonly isFree: (index: number) => boolean;
  /** Of an old result, the lines that are cut already. */
  readonly isGone?: (index: number) => boolean;
  /** The context window is nearly full, so that only the outline of an old result can stay. */
  readonly isTight?: boolean;
  /** Cut less from new source code. */
  readonly isGentle?: boolean;
}

/** A longer line is clipped, when a result is over its budget. */
export const LINE_CHARS = 400;

/** The lines chosen to stay. */
export class Selection {
  readonly flags: Uint8Array;
  readonly #occasion: Occasion;

  constructor(occasion: Occasion) {
    this.#occasion = occasion;
    this.flags = new Uint8Array(occasion.output.lines.length);
  }

  /** Keeps the lines from `from` up to, but not including, `to`. Returns the characters that this adds. */
  keep(from: number, to = from + 1): number {
    let chars = 0;
    for (let index = Math.max(0, from); index < Math.min(to, this.flags.length); index++) {
      chars += this.#cost(index);
      this.flags[index] = 1;
    }
    return chars;
  }

  /** Keeps lines in the given order until `budget` characters are spent. */
  fill(indexes: Iterable<number>, budget: number): void {
    let left = budget;
    for (const index of indexes) {
      if (left <= 0) return;
      left -= this.keep(index);
    }
  }

  /** The indexes of the lines that pass `test`. */
  where(test: (line: Line, index: number) => unknown): number[] {
    const indexes: number[] = [];
    this.#occasion.output.lines.forEach((line, index) => {
      if (test(line, index)) indexes.push(index);
    });
    return indexes;
  }

  #cost(index: number): number {
    const { output, isFree } = this.#occasion;
    if (this.flags[index] || isFree(index)) return 0;
    const { text, path } = output.lines[index] as Line;
    if (output.kind === "text") return Math.min(text.length, 2000) + 1;
    // A path that the line before has is not written again.
    const saved =
      output.kind === "search" && this.flags[index - 1] && output.lines[index - 1]?.path === path ? path.length : 0;
    return Math.min(text.length - saved, LINE_CHARS) + 1;
  }
}
