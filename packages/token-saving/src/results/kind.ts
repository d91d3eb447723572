import type { ViewName } from "../restore/views.js";
import type { Origin } from "./origin.js";

/**
 * How much a line matters. `essential` is a header or a verdict, `outline` a line that shows how the rest is arranged,
 * and `routine` one that nobody asked for, which goes even when there is room for it.
 */
export type Rank = "essential" | "named" | "failing" | "unusual" | "outline" | "ordinary" | "routine";

export interface Judgement {
  /** One for each line. */
  readonly ranks: Rank[];
  /** What the lines from index `from` to before `to` are, for their marker: `29 rows`. Default: a count of lines. */
  describe?(from: number, to: number): string | undefined;
}

/** One kind of content. To add another, copy a file in `kinds/` and list it in `kinds.ts`. */
export interface Kind {
  /** `sample` holds the first lines that are not blank. */
  matches(sample: readonly string[], origin: Origin): boolean;
  /** Another form of the text, from which the lines are chosen. A text that has no such form is not of this kind. */
  readonly view?: ViewName;
  judge(lines: readonly string[], origin: Origin): Judgement;
  /** How many lines before and after a line that the user or the agent named belong with it. Default none. */
  readonly context?: readonly [before: number, after: number];
  /** The share of the room for ordinary lines that goes to the end. Default 0.2. */
  readonly endShare?: number;
  /** A longer line loses its middle, where room is short. Default 4,000. */
  readonly lineChars?: number;
}

/** Whether at least `share` of the lines pass a test. */
export const mostly = (lines: readonly string[], test: (line: string) => boolean, share = 0.8): boolean =>
  lines.length > 0 && lines.filter(test).length >= lines.length * share;
