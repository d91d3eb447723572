import { isErrorLine } from "@rb/text";
import type { Kind } from "../kind.js";
import { withoutLineNumber } from "../source-lines.js";

/** A document, or anything else. It keeps its start, its headings and the passages that the task names. */
export const prose: Kind = {
  matches: () => true,
  context: [1, 3],
  endShare: 0.15,
  judge: (lines) => ({
    ranks: lines.map((line) => {
      if (/^#{1,4} \S/.test(withoutLineNumber(line))) return "outline";
      return isErrorLine(line) ? "failing" : "ordinary";
    }),
  }),
};
