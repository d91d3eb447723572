const WORD = /[A-Za-z_]\w{2,79}/g;
const CODE_SHAPE = /_|[a-z][A-Z]|[A-Z]{2}|[A-Za-z]\d/;

/** The distinct words of a text that could be identifiers. */
export const wordsIn = (text: string): Set<string> => new Set(text.match(WORD));

/** Whether a word can only be an identifier, and not English. */
export const looksLikeCode = (word: string): boolean => CODE_SHAPE.test(word);

/**
 * The identifiers in a line. In prose and logs, those are the words shaped like one or used like one. Short ones are
 * easily guessed, and left out.
 */
export function namesIn(line: string, isCode: boolean): string[] {
  const names: string[] = [];
  for (const { 0: word, index } of line.matchAll(WORD)) {
    if (word.length < 6 || word.length > 60) continue;
    const [before, after] = [line[index - 1] ?? " ", line[index + word.length] ?? " "];
    if (
      isCode ||
      looksLikeCode(word) ||
      "./@'\"`".includes(before) ||
      "(=/[".includes(after) ||
      (after === "." && /\w/.test(line[index + word.length + 1] ?? ""))
    )
      names.push(word);
  }
  return names;
}
