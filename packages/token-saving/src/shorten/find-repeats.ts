import type { Copies, Copy } from "../history/copies.js";
import type { Result } from "../history/result.js";
import type { Line } from "../output/read-lines.js";

const NUMBERED_REREAD_CHARS = 3000;

/**
 * For each line, the earlier copy that a marker could point at instead. The two ends of a run stay, to show where it
 * belongs, and so do errors: a failure that comes back is news.
 */
export function findRepeats({ output, index: before }: Result, copies: Copies): (Copy | undefined)[] {
  const { lines, chars } = output;
  const repeats = new Array<Copy | undefined>(lines.length).fill(undefined);
  for (let from = 0; from < lines.length; from++) {
    const copy = copies.longest(lines, from, before);
    if (!copy || copy.length < 3) continue;
    // An agent that reads a short passage again, now with line numbers, is after the numbers.
    const gainsNumbers = (lines[from] as Line).number > 0 && copy.source.output.lines[copy.start]?.number === 0;
    let last = from + copy.length - 1;
    while (last > from && !(lines[last] as Line).body) last--;
    if (!gainsNumbers || chars > NUMBERED_REREAD_CHARS) {
      for (let index = from + 1; index < last; index++) if (!(lines[index] as Line).isError) repeats[index] = copy;
    }
    from = last;
  }
  return repeats;
}
