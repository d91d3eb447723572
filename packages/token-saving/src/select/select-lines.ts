import type { Line } from "../output/read-lines.js";
import { definedName } from "../output/split-passages.js";
import { P } from "../p.js";
import { selectCode } from "./select-code.js";
import { type Occasion, Selection } from "./selection.js";

const VERDICT =
  /\b\d+ (?:passed|failed|passing|failing|errors?|tests?)\b|^(?:OK|PASS|FAILED|test result:)|\bexit(?:ed with)? (?:code|status)\b|returncode/i;

/** Chooses the lines of a result that stay: 1 for each that does. */
export function selectLines(occasion: Occasion): Uint8Array {
  const selection = new Selection(occasion);
  const { output, age } = occasion;
  const { lines, kind } = output;
  if (kind === "code") selectCode(selection, occasion);
  else if (kind === "search") selectHits(selection, occasion);
  else if (kind === "listing") selectPaths(selection, occasion);
  else selectLog(selection, occasion);
  keepErrors(selection, occasion);
  if (age === 0 && kind !== "code") selection.fill(lines.keys(), 120);
  selection.fill(
    selection
      .where(
        ({ body }, index) =>
          (index < 6 || kind === "log" || index >= lines.length - 6) && VERDICT.test(body.slice(0, 200)),
      )
      .reverse(),
    400,
  );
  return selection.flags;
}

/** Distinct error lines, from the end first: that is where a runner sums up. */
function keepErrors(selection: Selection, { output: { lines }, age }: Occasion): void {
  const last = new Map(selection.where(({ isError }) => isError).map((index) => [(lines[index] as Line).text, index]));
  const errors = [...last.values()].sort((a, b) => b - a);
  selection.fill(errors, age > 0 ? P.oldErr : 6000);
  selection.fill(errors.toReversed(), age > 0 ? 1 : 1000);
}

function selectLog(selection: Selection, occasion: Occasion): void {
  const { output, age } = occasion;
  const { lines, kind, action } = output;
  const budget =
    kind === "text"
      ? age > 0
        ? occasion.isTight
          ? 1000
          : P.oldText
        : P.text
      : age > 0
        ? P.oldLog
        : action === "test"
          ? P.testLog
          : P.log;
  if (output.chars <= budget) return void selection.keep(0, lines.length);
  // Of lines that differ only in their numbers, the first few and the last say it all.
  const shapes = lines.map(({ text }) => text.slice(0, 200).replace(/\d+/g, "0"));
  const lastOf = new Map(shapes.map((shape, index) => [shape, index]));
  const seen = new Map<string, number>();
  const telling = selection.where((_, index) => {
    const shape = shapes[index] as string;
    seen.set(shape, (seen.get(shape) ?? 0) + 1);
    return kind === "text" || shape.length < 4 || (seen.get(shape) as number) <= 3 || lastOf.get(shape) === index;
  });
  const headShare = kind === "text" ? 0.7 : age > 0 ? 0.2 : 0.25;
  selection.fill(telling, budget * headShare);
  selection.fill(telling.toReversed(), budget * (age > 0 || kind === "text" ? 1 - headShare : 0.4));
  if (age > 0) return;
  const errors = selection.where(({ isError }) => isError).reverse();
  selection.fill(
    errors.flatMap((index) => [index - 1, index - 2, index + 1, index - 3, index + 2, index - 4]),
    budget * 0.35,
  );
  if (errors.length === 0) selection.fill(telling, budget * 0.35);
}

/** Shares the budget among the files, so that one with many hits does not hide the others. */
function selectHits(selection: Selection, { output: { lines }, age, interests }: Occasion): void {
  const counts = new Map<string, number>();
  const ranked = lines.map(({ path, body }, index) => {
    const nth = (counts.get(path) ?? 0) + 1;
    counts.set(path, nth);
    const rank =
      Math.log(nth) -
      (definedName(body) ? P.hdef : 0) -
      (interests.sinceNamed(path) < Infinity ? P.hfile : 0) +
      (body.length > 200 ? 2 : 0) +
      (/test|\.(?:po|txt|rst|md)$/.test(path) ? P.htest : 0);
    return { index, rank };
  });
  selection.fill(
    ranked.sort((a, b) => a.rank - b.rank).map(({ index }) => index),
    age > 0 ? P.oldSearch : P.search,
  );
}

/** Shallow paths first, and those that share a name with the task. */
function selectPaths(selection: Selection, { output: { lines }, age, interests }: Occasion): void {
  const counts = new Map<string, number>();
  const ranked = lines.map(({ text }, index) => {
    const folder = text.slice(0, text.lastIndexOf("/") + 1);
    const nth = (counts.get(folder) ?? 0) + 1;
    counts.set(folder, nth);
    const stem = /\w+/.exec(text.slice(folder.length))?.[0] ?? "";
    const named = interests.asked(stem) || interests.sinceSaid(stem) < Infinity;
    return { index, rank: folder.split("/").length + Math.log(nth) - (named ? 3 : 0) };
  });
  selection.fill(
    ranked.sort((a, b) => a.rank - b.rank).map(({ index }) => index),
    age > 0 ? P.oldList : P.list,
  );
}
