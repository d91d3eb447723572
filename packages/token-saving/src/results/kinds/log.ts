import { isErrorLine } from "@rb/text";
import { isVerdictLine, passMark, withoutNoise } from "@rb/text/internal";
import { type Kind, mostly, type Rank } from "../kind.js";
import { familiesOf, looksLogged } from "../log-families.js";

/** An error's values and its place stand just before or after it. */
const ERROR_CONTEXT = [-2, -1, 1, 2, 3, 4, 5, 6];
/** Errors that only repeat an earlier one still count as errors this near the end. */
const LAST_ERRORS = 10;
/** Past so many errors that differ only in their numbers, the rest give way to errors of another wording. */
const MAX_ALIKE = 20;

/** What a command prints as it works. Errors, verdicts and unusual lines stay; long runs of routine ones go. */
export const log: Kind = {
  matches: (sample, { ranCommand, wasAskedFor }) => (ranCommand && !wasAskedFor) || mostly(sample, looksLogged, 0.3),
  endShare: 0.7,
  judge(lines, origin) {
    const families = familiesOf(lines, origin.ranCommand || origin.wasAskedFor);
    const ranks = families.map((family): Rank => {
      if (!family) return "unusual";
      return family.routine === undefined ? "ordinary" : "routine";
    });
    const errors = lines.flatMap((line, index) => (isErrorLine(line) ? index : []));
    const seen = new Set<string>();
    const alike = new Map<string, number>();
    for (const index of errors) ranks[index] = "ordinary";
    errors.forEach((index, nth) => {
      const error = withoutNoise((lines[index] as string).slice(0, 400));
      const isLast = nth >= errors.length - LAST_ERRORS;
      if (seen.has(error) && !isLast) return;
      seen.add(error);
      const wording = error.replace(/\d+/g, "0");
      const count = (alike.get(wording) ?? 0) + 1;
      alike.set(wording, count);
      ranks[index] = isLast || count <= MAX_ALIKE ? "failing" : "unusual";
      for (const near of ERROR_CONTEXT.map((offset) => index + offset))
        if (ranks[near] === "ordinary" || (ranks[near] === "routine" && Math.abs(near - index) === 1))
          ranks[near] = "unusual";
    });
    lines.forEach((line, index) => {
      if (ranks[index] !== "routine" && isVerdictLine(line)) ranks[index] = "essential";
      // What one test prints stands between the lines that name it and say how it ended.
      if (families[index] || !/^\s/.test(line) || passMark(line)) return;
      for (const near of [index - 1, index + 1])
        if (ranks[near] === "routine" && passMark(lines[near] as string)) ranks[near] = "unusual";
    });
    return {
      ranks,
      describe(from, to) {
        if (ranks.slice(from, to).some((rank) => rank !== "routine")) return undefined;
        const alike = [...new Set(families.slice(from, to).flatMap((family) => family?.routine ?? []))];
        return `${to - from} lines, ${alike.length > 4 ? "all routine" : `each ${alike.join(" or ")}`}`;
      },
    };
  },
};
