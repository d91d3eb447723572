import type { Copies, Copy } from "../history/copies.js";
import type { Result } from "../history/result.js";
import { isDiffHeader, type Line } from "../output/read-lines.js";

const NUMBERED_REREAD_CHARS = 3000;
const CLOSE_LOOK_CHARS = 700;
const FAR_TURNS = 8;

/**
 * For each line, the earlier copy that a marker could point at instead. The two ends of a run stay, to show where it
 * belongs, and so do a diff's file names and errors: a failure that comes back is news.
 */
export function findRepeats({ output, index: before, turn }: Result, copies: Copies): (Copy | undefined)[] {
  const { lines, chars } = output;
  const repeats = new Array<Copy | undefined>(lines.length).fill(undefined);
  for (let from = 0; from < lines.length; from++) {
    const copy = copies.longest(lines, from, before);
    if (!copy || copy.length < 3) continue;
    // An agent that reads a short passage again, now with line numbers, is after the numbers.
    const gainsNumbers = (lines[from] as Line).number > 0 && copy.source.output.lines[copy.start]?.number === 0;
    let last = from + copy.length - 1;
    while (last > from && !(lines[last] as Line).body) last--;
    // One that asks again for a few lines from long ago has lost sight of them.
    const isCloseLook =
      output.action === "read" && output.isRange && chars <= CLOSE_LOOK_CHARS && turn - copy.source.turn > FAR_TURNS;
    if (!isCloseLook && (!gainsNumbers || chars > NUMBERED_REREAD_CHARS)) {
      for (let index = from + 1; index < last; index++) {
        const line = lines[index] as Line;
        if (!line.isError && !isDiffHeader(line)) repeats[index] = copy;
      }
    }
    from = last;
  }
  return repeats;
}
