import { perOutput } from "../output/per-output.js";
import type { Line } from "../output/read-lines.js";
import { definedName } from "../output/split-passages.js";
import { keyOf } from "../output/word-keys.js";
import { budgetOf } from "./budgets.js";
import type { Occasion, Selection } from "./selection.js";

const SIDE_PATH =
  /test|\b(?:docs?|examples?|build|dist|locale|node_modules|__pycache__)\/|\.(?:po|txt|rst|md|pyc|lock|map)$/;

/** Line indexes, lowest rank first. `rank` is told which one of its group a line is, so that no group crowds out the rest. */
function byRank(
  { output: { lines }, isGone }: Occasion,
  groupOf: (line: Line, index: number) => string,
  rank: (line: Line, nth: number, index: number) => number,
): number[] {
  const counts = new Map<string, number>();
  const ranked: { index: number; rank: number }[] = [];
  lines.forEach((line, index) => {
    if (isGone?.(index)) return;
    const group = groupOf(line, index);
    const nth = (counts.get(group) ?? 0) + 1;
    counts.set(group, nth);
    ranked.push({ index, rank: rank(line, nth, index) });
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ index }) => index);
}

/** Shares a search's budget among its files. Definitions, and files that the agent has named, come first. */
export function selectHits(selection: Selection, occasion: Occasion): void {
  const { age, interests } = occasion;
  const order = byRank(
    occasion,
    ({ path }) => path,
    ({ path, body }, nth) => {
      const promise = (definedName(body) ? 1 : 0) + (interests.sinceNamed(path) < Infinity ? 1 : 0);
      return Math.log(nth) - promise + (body.length > 200 ? 2 : 0) + (SIDE_PATH.test(path) ? 0.7 : 0);
    },
  );
  selection.fill(order, budgetOf("search", age > 0));
}

/** For each line of a listing, its folder, the names in it, and the line without which it cannot be read well. */
const entriesOf = perOutput(({ lines, folders }) => {
  let heading = -1;
  return lines.map(({ text }, index) => {
    if (folders.has(index)) heading = index;
    const folder = folders.get(heading) ?? text.slice(0, text.lastIndexOf("/") + 1);
    const names = heading < 0 ? [text.slice(folder.length)] : heading < index ? text.split(/\s+/, 20) : [];
    return {
      folder,
      stems: names.map((name) => keyOf(/\w+/.exec(name)?.[0] ?? "")),
      remoteness: 0.5 * folder.split("/").length + (SIDE_PATH.test(heading < 0 ? text : folder) ? 2 : 0),
      companion: heading < 0 ? index - 1 : heading,
    };
  });
});

/** Keeps the paths that share a name with the task, then shallow ones. Each comes with its heading or its neighbour. */
export function selectPaths(selection: Selection, occasion: Occasion): void {
  const { age, interests, output } = occasion;
  const entries = entriesOf(output);
  const entryAt = (index: number) => entries[index] as (typeof entries)[number];
  const order = byRank(
    occasion,
    (_, index) => entryAt(index).folder,
    (_, nth, index) => {
      const { stems, remoteness } = entryAt(index);
      const isNamed = stems.some((stem) => interests.asked(stem) || interests.sinceSaid(stem) < Infinity);
      return remoteness + 0.3 * Math.log(nth) - (isNamed ? 3 : 0);
    },
  );
  const budget = budgetOf("listing", age > 0);
  let spent = 0;
  for (const index of order)
    if (spent < budget) spent += selection.keep(index) + selection.keep(entryAt(index).companion);
}
