import type { Passage } from "../output/split-passages.js";
import { BUDGETS } from "./budgets.js";
import type { Occasion, Selection } from "./selection.js";

const TEST_FILE = /(?:^|\/)(?:tests?[_/]|__tests__\/)|[._](?:test|spec)\.\w+$/;
/** Of a long read, at least this much is shown, however little it promises. */
const FLOOR_CHARS = 1800;
const SIGNATURE_CHARS = 600;
/** The size at which a passage of no particular worth stops fitting. */
const SCALE_CHARS = { bold: 825, gentle: 1900 };
const COMPLETED_SHARE = { bold: 0.65, gentle: 0.5 };
const COMPLETED_CHARS = 12_000;
const OUTLINE_BAR = 1.25;

/**
 * Keeps the passages that the agent is likely to quote. A passage's worth is roughly the log of those odds, and the
 * weights come from recorded runs.
 */
export function selectCode(selection: Selection, occasion: Occasion): void {
  const { output, age, isTight, isFree, isGone, isGentle } = occasion;
  if (isTight) return;
  const file = fileWorth(occasion);
  if (age > 0) {
    const bar = OUTLINE_BAR + 0.15 * Math.log(age) + 0.2 * Math.log(output.chars / BUDGETS.code.fresh);
    for (const passage of output.structure().passages) {
      let from = passage.from;
      while (from < passage.to && isGone?.(from)) from++;
      if (from < passage.to && file + passageWorth(passage, occasion) >= bar) selection.keep(from, passage.to);
    }
    return;
  }
  const newChars = output.lines.reduce((sum, { text }, index) => sum + (isFree(index) ? 0 : text.length + 1), 0);
  if (newChars <= BUDGETS.code.fresh) return void selection.keep(0, output.lines.length);
  const { passages, defined } = output.structure();
  const ranked = passages.map((passage) => ({ passage, worth: file + passageWorth(passage, occasion) }));
  const manner = isGentle ? "gentle" : "bold";
  let spent = 0;
  for (const { passage, worth } of ranked.sort((a, b) => b.worth - a.worth)) {
    // The more is kept already, the more a passage must promise.
    const bar = 1.2 * Math.log(spent / SCALE_CHARS[manner]);
    if (spent < FLOOR_CHARS || worth >= bar || isFree(passage.from)) spent += selection.keep(passage.from, passage.to);
  }
  // Once this much stays, the gaps save little, and they would stop the agent from rewriting the file as a whole.
  if (spent >= newChars * (COMPLETED_SHARE[manner] + (output.isRange ? 0.1 : 0)) && newChars <= COMPLETED_CHARS)
    selection.keep(0, output.lines.length);
  selection.fill(defined.keys(), SIGNATURE_CHARS);
}

const weigh = (holds: boolean, weight: number): number => (holds ? weight : 0);

function fileWorth({ output: { paths, action, isRange }, interests, age }: Occasion): number {
  const sinceNamed = Math.min(...paths.map((path) => interests.sinceNamed(path)));
  const [isEdited, isTest] = [
    paths.some((path) => interests.hasEdited(path)),
    paths.some((path) => TEST_FILE.test(path)),
  ];
  return (
    weigh(isRange, 0.5) +
    weigh(sinceNamed < 3, 0.2) +
    weigh(sinceNamed < 10, 0.4) +
    // An agent that has gone back to the file since then has a newer view of the part that it wants.
    weigh(sinceNamed < age, -0.7) +
    weigh(isEdited, -0.3) +
    weigh(isTest, -1.2) +
    weigh(action === "edit", -1.2)
  );
}

function passageWorth({ owner, outer, names, isComment, isImports }: Passage, { interests }: Occasion): number {
  const sinceSaid = interests.sinceSaid(owner);
  const hasAskedName = names.some((name) => interests.asked(name));
  const hasSaidName = names.some((name) => interests.sinceSaid(name) < 10);
  return (
    weigh(isComment, -1.5) +
    weigh(isImports && !isComment, 1) +
    weigh(sinceSaid < Infinity, 1) +
    weigh(sinceSaid < 8, 0.5) +
    weigh(interests.asked(owner), 0.6) +
    weigh(interests.asked(outer), 0.4) +
    weigh(hasAskedName, 0.6) +
    weigh(hasSaidName, 0.3)
  );
}
