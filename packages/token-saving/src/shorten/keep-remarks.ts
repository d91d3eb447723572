import type { History } from "../history/history.js";
import { namesIn, wordsIn } from "../output/names-in.js";
import type { Output } from "../output/parse-output.js";

const LONG_WORD = /[A-Za-z_]\w{5,}/g;

/**
 * Adds to `kept` the comment lines that say most that the request says nowhere else. An index of identifiers can stand
 * in for code, but not for its author's remarks.
 */
export function keepRemarks(
  { lines, prose, kind }: Output,
  kept: Uint8Array,
  history: History,
  density: number,
  budget: number,
): void {
  if (kind !== "code" || kept.every(Boolean)) return;
  const shown = wordsIn(lines.flatMap(({ body }, index) => (kept[index] ? body : [])).join("\n"));
  const newWords = (index: number): number => {
    const body = lines[index]?.body.slice(0, 200) ?? "";
    const words = body.match(LONG_WORD)?.filter((word) => !shown.has(word) && !history.shows(word)) ?? [];
    if (words.length === 0) return 0;
    const names = namesIn(body, false);
    return new Set(words.filter((word) => !names.includes(word))).size / (40 + (lines[index]?.text.length ?? 0));
  };
  const remarks = lines.flatMap((_, index) => (prose[index] && !kept[index] ? { index, worth: newWords(index) } : []));
  let left = budget;
  for (const { index, worth } of remarks.sort((a, b) => b.worth - a.worth)) {
    if (left <= 0 || worth < density) return;
    if (newWords(index) < density) continue;
    const { text = "" } = lines[index] ?? {};
    kept[index] = 1;
    left -= text.length;
    for (const word of wordsIn(text)) shown.add(word);
  }
}
