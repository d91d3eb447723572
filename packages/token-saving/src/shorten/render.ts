import { type Copy, MIN_BODY_CHARS } from "../history/copies.js";
import type { History } from "../history/history.js";
import type { Result } from "../history/result.js";
import type { Output } from "../output/parse-output.js";
import type { Line } from "../output/read-lines.js";
import { budgetOf } from "../select/budgets.js";
import { LINE_CHARS } from "../select/selection.js";
import { GapIndex } from "./gap-index.js";
import { cutMarker, sameMarker } from "./markers.js";
import { NARROWEST, showLines } from "./show-lines.js";

const INDEX_CHARS = { code: { fresh: 2000, old: 3000 }, other: { fresh: 1600, old: 800 } };
const MIN_CUT_CHARS = 60;
const MIN_COPY_CHARS = 100;

/** Neighbouring lines with one fate: shown, cut, or left to a copy further up. */
interface Run {
  fate: "shown" | "cut" | Copy;
  readonly indexes: number[];
  /** The first and last line, as `read_output` counts. */
  readonly from: number;
  to: number;
}

export interface Draft {
  /** 1 for each line that the model should be able to read. */
  readonly kept: Uint8Array;
  readonly repeats: readonly (Copy | undefined)[];
  readonly isOld: boolean;
}

/** Writes out the kept lines, with a marker for each gap. */
export function render({ output, turn }: Result, draft: Draft, history: History): string {
  const { lines, kind } = output;
  const runs = runsOf(output, draft);
  const width = widthOf(output, draft.isOld);
  const shown = runs.map(({ fate, indexes }) =>
    fate === "shown"
      ? showLines(
          indexes.map((index) => lines[index] as Line),
          kind,
          width,
          runs.length > 1,
        )
      : "",
  );
  const gaps = runs.map(({ fate, indexes }) => (fate === "cut" ? indexes : []));
  const budget = INDEX_CHARS[kind === "code" ? "code" : "other"][draft.isOld ? "old" : "fresh"];
  const about = gaps.some((gap) => gap.length > 0)
    ? new GapIndex(output, history, shown.join("\n"), budget).describe(gaps)
    : [];
  return runs
    .map(({ fate, from, to }, index) => {
      if (fate === "shown") return shown[index];
      if (fate === "cut") return cutMarker(from, to, about[index] ?? "");
      return sameMarker(from, to, turn - fate.source.turn, !fate.source.fates);
    })
    .join("\n");
}

/** How much of a very long line stays. A result of a few lines can spend its whole budget on them. */
function widthOf({ kind, lines, chars }: Output, isOld: boolean): number {
  if (kind === "search") return NARROWEST;
  const budget = budgetOf(kind, isOld);
  if (chars <= budget) return Infinity;
  const long = lines.filter(({ text }) => text.length > LINE_CHARS).length;
  return Math.max(kind === "text" ? 2000 : LINE_CHARS, Math.floor(budget / Math.max(1, long)));
}

function runsOf({ lines }: Output, { kept, repeats }: Draft): Run[] {
  const runs: Run[] = [];
  const add = (list: Run[], run: Run): void => {
    const last = list.at(-1);
    if (last?.fate !== run.fate) return void list.push(run);
    last.to = run.to;
    for (const index of run.indexes) last.indexes.push(index);
  };
  lines.forEach(({ at }, index) => {
    const next = (runs.at(-1)?.to ?? 0) + 1;
    // The middle of a huge result was never read.
    if (at > next) add(runs, { fate: "cut", indexes: [], from: next, to: at - 1 });
    add(runs, { fate: kept[index] ? (repeats[index] ?? "shown") : "cut", indexes: [index], from: at, to: at });
  });
  const merged: Run[] = [];
  for (const run of runs) {
    const size = run.indexes.reduce((sum, index) => sum + (lines[index] as Line).text.length + 1, 0);
    const isRead = run.indexes.length === run.to - run.from + 1;
    // A marker must be worth its own length, and the break in reading.
    if (isRead && size < (run.fate === "cut" ? MIN_CUT_CHARS : MIN_COPY_CHARS)) run.fate = "shown";
    if (run.fate !== "cut" && !run.indexes.some((index) => (lines[index] as Line).body.length >= MIN_BODY_CHARS))
      run.fate = "shown";
    add(merged, run);
  }
  return merged;
}
