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
/** Accidents share words, but seldom their order. A text's weight lies between these, by the pairs that it holds. */
const WORDS_SCATTERED = 0.9;
const WORDS_IN_ORDER = 1.35;
const DEFAULT_BASELINE = 0.2;
const EVIDENCE_PER_COSINE = 2;
/** The weight of words and of meaning in their sum. */
const WEIGHT_TOGETHER = 0.65;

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

/** BM25 on a scale from 0 to 1, for a short query among longer texts. Meaning may raise a score, or lower it. */
export function relevance(
  query: string,
  texts: readonly string[],
  collection: Collection,
  meanings?: Meanings,
): number[] {
  const terms = words(query);
  const wanted: Query = {
    weights: new Map(terms.map((term) => [term, termWeight(term, collection)])),
    pairs: new Set(terms.slice(1).map((term, index) => `${terms[index]} ${term}`)),
  };
  const baseline = meanings?.baseline ?? DEFAULT_BASELINE;
  return texts.map((text, index) => {
    const { byWords, holdsAll } = wordEvidence(wanted, words(text), collection.meanLength);
    const cosine = meanings?.cosines[index];
    const byMeaning = (EVIDENCE_PER_COSINE * Math.max(0, (cosine ?? -1) - baseline)) / (1 - baseline);
    // Some of the query's words in a text on another subject are an accident. All of them are not.
    const wordsAlone = holdsAll || cosine === undefined ? byWords : 0;
    const evidence = Math.max(wordsAlone, byMeaning, WEIGHT_TOGETHER * (byWords + byMeaning)) / chance(collection);
    return 1 - (1 - SCORE_OF_CHANCE) ** (evidence ** 2);
  });
}

interface Query {
  readonly weights: ReadonlyMap<string, number>;
  /** Each two terms that follow one another. */
  readonly pairs: ReadonlySet<string>;
}

function wordEvidence({ weights, pairs }: Query, terms: readonly string[], meanLength: number) {
  const counts = new Map<string, number>();
  const pairsHeld = new Set<string>();
  for (const [index, term] of terms.entries()) {
    if (!weights.has(term)) continue;
    counts.set(term, (counts.get(term) ?? 0) + 1);
    const pair = `${terms[index - 1] ?? ""} ${term}`;
    if (pairs.has(pair)) pairsHeld.add(pair);
  }
  let [whole, matched, bm25] = [0, 0, 0];
  for (const [term, weight] of weights) {
    const count = counts.get(term) ?? 0;
    whole += weight;
    matched += count > 0 ? weight : 0;
    bm25 += weight * termStrength(count, terms.length, meanLength);
  }
  if (whole === 0) return { byWords: 0, holdsAll: false };
  const order = WORDS_SCATTERED + ((WORDS_IN_ORDER - WORDS_SCATTERED) * pairsHeld.size) / Math.max(1, pairs.size);
  const strength = order * Math.max(matched, bm25 * Math.max(1, whole) ** LENGTH_BONUS);
  // However long a text is, holding the whole query makes it a match.
  return { byWords: Math.max(matched, strength) / whole, holdsAll: counts.size === weights.size };
}
