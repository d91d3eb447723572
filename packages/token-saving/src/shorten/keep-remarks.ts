import type { History } from "../history/history.js";
import { longWordsIn, namesIn } from "../output/names-in.js";
import type { Output } from "../output/parse-output.js";

const OPENS_SENTENCE = /^[\s#/*"':r-]*[A-Z]/;
const LEGAL = /licen[sc]e|copyright|warrant/i;
const NEW_WORDS_PER_CHAR = 0.009;
const BUDGET_CHARS = 3000;
/** A kept line splits a gap, and so costs a marker too. */
const OVERHEAD_CHARS = 40;

/**
 * Adds to `kept` the comment lines that say most that the request says nowhere else. An index of identifiers can stand
 * in for code, but not for its author's remarks. Only the start of a sentence can be read alone.
 */
export function keepRemarks({ lines, structure }: Output, kept: Uint8Array, history: History): void {
  if (!kept.includes(0)) return;
  const { prose } = structure();
  const cut = lines.flatMap((line, index) =>
    prose[index] && !kept[index] && OPENS_SENTENCE.test(line.body) && !LEGAL.test(line.body) ? { index, ...line } : [],
  );
  if (cut.length === 0) return;
  const shown = new Set(
    longWordsIn(
      lines
        .filter((_, index) => kept[index])
        .map(({ body }) => body)
        .join("\n"),
    ),
  );
  const remarks = cut.map(({ index, body, text }) => {
    const names = namesIn(body.slice(0, 200), false);
    const words = [...new Set(longWordsIn(body.slice(0, 200)))].filter(
      (word) => !history.shows(word) && !names.includes(word),
    );
    const news = (): number => words.filter((word) => !shown.has(word)).length / (OVERHEAD_CHARS + text.length);
    return { index, words, chars: text.length, news, worth: news() };
  });
  let left = BUDGET_CHARS;
  for (const { index, words, chars, news } of remarks.sort((a, b) => b.worth - a.worth)) {
    if (left <= 0 || news() < NEW_WORDS_PER_CHAR) continue;
    kept[index] = 1;
    left -= chars;
    for (const word of words) shown.add(word);
  }
}
