import { words } from "./words.js";

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** What BM25 needs to know of all the texts, when only some of them are scored. */
export interface Collection {
  readonly size: number;
  readonly meanLength: number;
  /** The number of texts that hold a term. */
  readonly holding: (term: string) => number;
}

export const rarity = (holding: number, size: number): number => Math.log(1 + (size - holding + 0.5) / (holding + 0.5));

/** How much `count` uses of a term say about a text: 1 for one use in a text of mean length, and never over 2.2. */
export const termStrength = (count: number, length: number, meanLength: number): number =>
  (count * (SATURATION + 1)) /
  (count + SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / (meanLength || 1)));

/** The BM25 score of each text. It orders texts well, but has no scale: use `rankTexts` with a threshold. */
export function bm25(query: string, texts: readonly string[]): number[] {
  const wanted = new Set(words(query));
  const holding = new Map<string, number>();
  const documents = texts.map((text) => {
    const terms = words(text);
    const counts = new Map<string, number>();
    for (const term of terms) if (wanted.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const term of counts.keys()) holding.set(term, (holding.get(term) ?? 0) + 1);
    return { counts, length: terms.length };
  });
  const meanLength = documents.reduce((sum, { length }) => sum + length, 0) / texts.length;
  return documents.map(({ counts, length }) => {
    let score = 0;
    for (const [term, count] of counts) {
      score += rarity(holding.get(term) ?? 0, texts.length) * termStrength(count, length, meanLength);
    }
    return score;
  });
}
