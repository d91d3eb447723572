import type { OutputKind } from "../output/parse-output.js";

/** In characters, except for `ripeAge`. Errors and verdicts come on top. */
interface Budget {
  /** What stays when the result is first sent. Code goes past it, as far as its passages deserve. */
  readonly fresh: number;
  /** What stays in an outline. For code it limits only long lines: each passage stays or goes on its merits. */
  readonly old: number;
  /** How many replies the model must have written since it saw the result, before an outline may replace it. */
  readonly ripeAge: number;
}

export const BUDGETS: Record<OutputKind, Budget> = {
  code: { fresh: 4000, old: 4000, ripeAge: 1 },
  search: { fresh: 2000, old: 600, ripeAge: 2 },
  listing: { fresh: 1400, old: 300, ripeAge: 2 },
  log: { fresh: 2400, old: 400, ripeAge: 1 },
  text: { fresh: 16_000, old: 5000, ripeAge: 15 },
};

export const budgetOf = (kind: OutputKind, isOld: boolean): number => BUDGETS[kind][isOld ? "old" : "fresh"];
