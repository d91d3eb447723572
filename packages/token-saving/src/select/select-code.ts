import type { Passage } from "../output/split-passages.js";
import { P } from "../p.js";
import type { Occasion, Selection } from "./selection.js";

const TEST_FILE = /(?:^|\/)(?:tests?[_/]|__tests__\/)|[._](?:test|spec)\.\w+$/;

/** Keeps the passages that the agent is likely to quote, and the signatures of the rest. */
export function selectCode(selection: Selection, occasion: Occasion): void {
  const { output, age, isTight, isFree } = occasion;
  const file = fileWorth(occasion);
  const ranked = output.passages.map((passage) => ({ passage, worth: file + passageWorth(passage, occasion) }));
  if (age > 0) {
    const bar = P.bar + P.barAge * Math.log(age) + P.barSize * Math.log(output.chars / 4000);
    if (!isTight) for (const { passage, worth } of ranked) if (worth >= bar) selection.keep(passage.from, passage.to);
  } else {
    const newChars = output.lines.reduce((sum, { text }, index) => sum + (isFree(index) ? 0 : text.length + 1), 0);
    let spent = 0;
    for (const { passage, worth } of ranked.sort((a, b) => b.worth - a.worth)) {
      // The more is kept already, the more a passage must promise.
      const bar = P.fbar + P.fslope * Math.log((spent + 1) / P.code);
      if (
        spent < Math.max(P.code, P.floor) ||
        newChars <= (output.isRange ? P.wholeR : P.whole) ||
        worth >= bar ||
        isFree(passage.from)
      )
        spent += selection.keep(passage.from, passage.to);
    }
  }
  if (age === 0) selection.fill(output.defined.keys(), P.defs);
}

function fileWorth({ output: { paths, action, isRange }, interests, age }: Occasion): number {
  const since = Math.min(...paths.map((path) => interests.sinceNamed(path)));
  const edited = paths.some((path) => interests.sinceEdited(path) < Infinity);
  return (
    (since < age ? P.fileAfter : 0) +
    (isRange ? P.ranged : 0) +
    (since < 3 ? P.file3 : 0) +
    (since < 10 ? P.file10 : 0) +
    (edited ? P.edited : 0) +
    (paths.some((path) => TEST_FILE.test(path)) ? P.test : 0) +
    (action === "edit" ? P.isedit : 0)
  );
}

function passageWorth({ owner, names, isComment, isImports }: Passage, { interests }: Occasion): number {
  let worth = isComment ? P.com : isImports ? P.imp : 0;
  if (owner && interests.sinceSaid(owner) < Infinity) worth += P.own;
  if (owner && interests.sinceSaid(owner) < 8) worth += P.ownr;
  if (owner && interests.asked(owner)) worth += P.owna;
  if (names.some((name) => interests.asked(name))) worth += P.nask;
  if (names.some((name) => interests.sinceSaid(name) < 10)) worth += P.nm;
  return worth;
}
