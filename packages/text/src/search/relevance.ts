import { type Collection, rarity, termStrength } from "./bm25.js";
import { COMMON_WORDS } from "./common-words.js";
import { words } from "./words.js";

// Scores are built from evidence, in units of the best that an unrelated query reaches by chance. One unit scores
// 0.25, the default threshold. The constants come from `bench/recall/quality.ts`.

const SCORE_OF_CHANCE = 0.25;
/** A few texts cannot tell which words are common, so this many imagined ones are added, of which some hold each. */
const IMAGINED_TEXTS = 100;
const IMAGINED_HOLDERS = 40;
/** Part of a long query is better evidence than the same part of a short one. */
const LENGTH_BONUS = 0.25;
const DEFAULT_BASELINE = 0.2;
const EVIDENCE_PER_COSINE = 2;

/** The more texts there are, the better the best accident. It stays below a match of the whole query. */
const chance = ({ size }: Collection): number => Math.min(0.88, 0.42 + 0.088 * Math.log(Math.max(1, size)));

/** 1 for a word that only one text holds, and less for commoner ones. */
export function termWeight(term: string, { holding, size }: Collection): number {
  const holders = holding(term) + (COMMON_WORDS.has(term) ? IMAGINED_HOLDERS : 0);
  return rarity(holders, size + IMAGINED_TEXTS) / rarity(1, size + IMAGINED_TEXTS);
}

/** How close each text's embedding is to the query's. A text with none is judged by its words alone. */
export interface Meanings {
  readonly cosines: readonly (number | undefined)[];
  /** The cosine that unrelated texts reach. */
  readonly baseline?: number;
}

/** BM25 on a scale from 0 to 1, for a short query among longer texts. Meaning can only raise a score. */
export function relevance(
  query: string,
  texts: readonly string[],
  collection: Collection,
  meanings?: Meanings,
): number[] {
  const weights = new Map(words(query).map((term) => [term, termWeight(term, collection)]));
  const baseline = meanings?.baseline ?? DEFAULT_BASELINE;
  return texts.map((text, index) => {
    const byWords = wordEvidence(weights, words(text), collection.meanLength);
    const byMeaning = (EVIDENCE_PER_COSINE * Math.max(0, (meanings?.cosines[index] ?? -1) - baseline)) / (1 - baseline);
    // Cubes let the stronger kind decide, so that two weak signs do not add up to a match.
    const evidence = Math.cbrt(byWords ** 3 + byMeaning ** 3) / chance(collection);
    return 1 - (1 - SCORE_OF_CHANCE) ** (evidence ** 2);
  });
}

function wordEvidence(weights: ReadonlyMap<string, number>, terms: readonly string[], meanLength: number): number {
  const counts = new Map<string, number>();
  for (const term of terms) if (weights.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  let [whole, matched, bm25] = [0, 0, 0];
  for (const [term, weight] of weights) {
    const count = counts.get(term) ?? 0;
    whole += weight;
    matched += count > 0 ? weight : 0;
    bm25 += weight * termStrength(count, terms.length, meanLength);
  }
  // However long a text is, holding the whole query makes it a match.
  return whole === 0 ? 0 : Math.max(matched, bm25 * Math.max(1, whole) ** LENGTH_BONUS) / whole;
}
