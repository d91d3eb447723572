const LONG_WORD = /[A-Za-z_]\w{5,79}/g;
const CODE_SHAPE = /_|[a-z][A-Z]|[A-Z]{2}|[A-Za-z]\d/;

/** The words of a text that could be identifiers and are too long to be guessed, with repeats. */
export const longWordsIn = (text: string): string[] => text.match(LONG_WORD) ?? [];

/** Whether a word can only be an identifier, and not English. */
export const looksLikeCode = (word: string): boolean => CODE_SHAPE.test(word);

/**
 * The identifiers in a line. In prose and logs, those are the words shaped like one or used like one. Short ones are
 * easily guessed, and left out.
 */
export function namesIn(line: string, isCode: boolean): string[] {
  if (isCode) return longWordsIn(line);
  const names: string[] = [];
  for (const { 0: word, index } of line.matchAll(LONG_WORD)) {
    const [before, after] = [line[index - 1] ?? " ", line[index + word.length] ?? " "];
    if (
      looksLikeCode(word) ||
      "./@'\"`".includes(before) ||
      "(=/[".includes(after) ||
      (after === "." && /\w/.test(line[index + word.length + 1] ?? ""))
    )
      names.push(word);
  }
  return names;
}
