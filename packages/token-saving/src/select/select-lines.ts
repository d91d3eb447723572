import type { Output } from "../output/parse-output.js";
import { perOutput } from "../output/per-output.js";
import { isDiffHeader } from "../output/read-lines.js";
import { selectCode } from "./select-code.js";
import { selectHits, selectPaths } from "./select-found.js";
import { selectLog } from "./select-log.js";
import { type Occasion, Selection } from "./selection.js";

const SELECTORS = { code: selectCode, search: selectHits, listing: selectPaths, log: selectLog, text: selectLog };
const VERDICT =
  /\b\d+ (?:passed|failed|passing|failing|errors?|tests?)\b|^(?:OK|PASS|FAILED|test result:)|\bexit(?:ed with)? (?:code|status)\b|returncode|^[#ℹ] (?:pass|fail) \d/i;
const VERDICT_CHARS = 400;
/** A harness puts its status and warnings in the first or last few lines. */
const FRAME_LINES = 6;
const OPENING_CHARS = 120;
const DIFF_FRAME_CHARS = 1500;

/** The lines that say how a command went, last first. Of equal errors, only the last counts. */
const outcomeOf = perOutput(({ lines, kind }) => {
  const errors = new Map<string, number>();
  const verdicts: number[] = [];
  lines.forEach(({ text, body, isError }, index) => {
    if (isError) errors.set(text, index);
    const mayJudge = kind === "log" || kind === "text" || index < FRAME_LINES || index >= lines.length - FRAME_LINES;
    if (mayJudge && VERDICT.test(body.slice(0, 200))) verdicts.push(index);
  });
  return { errors: [...errors.values()].sort((a, b) => b - a), verdicts: verdicts.reverse() };
});

/** Chooses the lines of a result that stay: 1 for each that does. */
export function selectLines(occasion: Occasion): Uint8Array {
  const selection = new Selection(occasion);
  const { output, age } = occasion;
  const { errors, verdicts } = outcomeOf(output);
  SELECTORS[output.kind](selection, occasion);
  // Most errors come from the end, where a runner sums up, and some from the start, where the cause often is.
  selection.fill(errors, age > 0 ? 600 : 6000);
  selection.fill(errors.toReversed(), age > 0 ? 1 : 1000);
  if (age === 0) selection.fill(output.lines.keys(), OPENING_CHARS);
  if (age === 0 && output.kind === "code") keepDiffFrame(selection, output);
  selection.fill(verdicts, VERDICT_CHARS);
  return selection.flags;
}

/** A hunk means little without its file, and what a tool says ahead of a diff is often an instruction. */
function keepDiffFrame(selection: Selection, { lines, action }: Output): void {
  const headers = selection.where(isDiffHeader);
  selection.fill(headers, DIFF_FRAME_CHARS);
  if (action !== "read") selection.fill(lines.slice(0, headers[0] ?? 0).keys(), DIFF_FRAME_CHARS);
}
