import { type Collection, rarity, termStrength } from "./bm25.js";
import { words } from "./words.js";

export const termWeight = (term: string, { holding, size }: Collection): number => rarity(holding(term), size + 30);

/** BM25 on a scale from 0 to 1, for a short query among longer texts. */
export function relevance(query: string, texts: readonly string[], collection: Collection): number[] {
  const weights = new Map(words(query).map((term) => [term, termWeight(term, collection)]));
  const whole = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  return texts.map((text) => {
    const terms = words(text);
    const counts = new Map<string, number>();
    for (const term of terms) if (weights.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
    let score = 0;
    for (const [term, count] of counts) {
      score += (weights.get(term) ?? 0) * termStrength(count, terms.length, collection.meanLength);
    }
    return Math.tanh(score / (whole || 1));
  });
}

export const hybridScore = (lexical: number, cosine: number, baseline = 0.2): number =>
  (lexical + Math.min(1, Math.max(0, (cosine - baseline) / (1 - baseline)))) / 2;
