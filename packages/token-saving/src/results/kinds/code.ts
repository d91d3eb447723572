import { type Kind, mostly } from "../kind.js";
import { isDeclaration, withoutLineNumber } from "../source-lines.js";

const STATEMENT = /[{};:,)>]\s*$|^\s*(?:\/[/*]|#|\* |(?:import|return|from|package)\b)| :?= /;
const DIFF_HEADER = /^(?:diff --git |@@ -\d)/;

/** Source code or a diff. The start stays in one piece, so that the agent can read on; of the rest, its declarations. */
export const code: Kind = {
  matches: (sample, { wasAskedFor }) =>
    wasAskedFor &&
    (sample.some((line) => DIFF_HEADER.test(line)) ||
      mostly(sample, (line) => STATEMENT.test(withoutLineNumber(line).slice(-300)), 0.5)),
  context: [5, 40],
  endShare: 0.05,
  judge: (lines) => ({
    ranks: lines.map((line) => {
      if (line.startsWith("diff --git ")) return "essential";
      return isDeclaration(withoutLineNumber(line)) ? "outline" : "ordinary";
    }),
  }),
};
