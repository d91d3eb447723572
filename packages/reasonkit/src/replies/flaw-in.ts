import { codeBlocks } from "./code-blocks.js";
import { looksCutShort } from "./looks-cut-short.js";

const LOOP_LINES = 4;

/** What is visibly wrong with a reply in prose, whatever it says. */
export function flawIn(reply: string): "looks cut short" | "repeats itself" | undefined {
  if (looksCutShort(reply)) return "looks cut short";
  const lastLines = reply
    .split("\n")
    .filter((line) => line.trim())
    .slice(-LOOP_LINES);
  const loops = lastLines.length === LOOP_LINES && new Set(lastLines).size === 1 && codeBlocks(reply).length === 0;
  return loops ? "repeats itself" : undefined;
}
