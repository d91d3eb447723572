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
  groupOf: (line: Line) => string,
  rank: (line: Line, nth: number) => number,
): number[] {
  const counts = new Map<string, number>();
  const ranked: { index: number; rank: number }[] = [];
  lines.forEach((line, index) => {
    if (isGone?.(index)) return;
    const group = groupOf(line);
    const nth = (counts.get(group) ?? 0) + 1;
    counts.set(group, nth);
    ranked.push({ index, rank: rank(line, nth) });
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

/** Keeps the paths that share a name with the task, then shallow ones. Each comes with its neighbour, for fewer gaps. */
export function selectPaths(selection: Selection, occasion: Occasion): void {
  const { age, interests } = occasion;
  const folderOf = ({ text }: Line): string => text.slice(0, text.lastIndexOf("/") + 1);
  const order = byRank(occasion, folderOf, (line, nth) => {
    const folder = folderOf(line);
    const stem = keyOf(/\w+/.exec(line.text.slice(folder.length))?.[0] ?? "");
    const isNamed = interests.asked(stem) || interests.sinceSaid(stem) < Infinity;
    return (
      0.5 * folder.split("/").length + 0.3 * Math.log(nth) + (SIDE_PATH.test(line.text) ? 2 : 0) - (isNamed ? 3 : 0)
    );
  });
  selection.fill(
    order.flatMap((index) => [index, index - 1]),
    budgetOf("listing", age > 0),
  );
}
