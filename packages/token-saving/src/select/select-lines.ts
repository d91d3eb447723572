import type { Line } from "../output/read-lines.js";
import { selectCode } from "./select-code.js";
import { selectHits, selectPaths } from "./select-found.js";
import { selectLog } from "./select-log.js";
import { type Occasion, Selection } from "./selection.js";

const SELECTORS = { code: selectCode, search: selectHits, listing: selectPaths, log: selectLog, text: selectLog };
const VERDICT =
  /\b\d+ (?:passed|failed|passing|failing|errors?|tests?)\b|^(?:OK|PASS|FAILED|test result:)|\bexit(?:ed with)? (?:code|status)\b|returncode/i;
const VERDICT_CHARS = 400;
/** A harness puts its status and warnings in the first or last few lines. */
const FRAME_LINES = 6;
const OPENING_CHARS = 120;

/** Chooses the lines of a result that stay: 1 for each that does. */
export function selectLines(occasion: Occasion): Uint8Array {
  const selection = new Selection(occasion);
  const { lines, kind } = occasion.output;
  SELECTORS[kind](selection, occasion);
  keepErrors(selection, occasion);
  if (occasion.age === 0 && kind !== "code") selection.fill(lines.keys(), OPENING_CHARS);
  const mayJudge = (index: number): boolean =>
    kind === "log" || kind === "text" || index < FRAME_LINES || index >= lines.length - FRAME_LINES;
  selection.fill(
    selection.where(({ body }, index) => mayJudge(index) && VERDICT.test(body.slice(0, 200))).reverse(),
    VERDICT_CHARS,
  );
  return selection.flags;
}

/** Distinct error lines: most from the end, where a runner sums up, and some from the start, where the cause often is. */
function keepErrors(selection: Selection, { output: { lines }, age }: Occasion): void {
  const last = new Map(selection.where(({ isError }) => isError).map((index) => [(lines[index] as Line).text, index]));
  const errors = [...last.values()].sort((a, b) => b - a);
  selection.fill(errors, age > 0 ? 600 : 6000);
  selection.fill(errors.toReversed(), age > 0 ? 1 : 1000);
}
