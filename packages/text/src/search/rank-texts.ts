import { words } from "./words.js";

/** Keeps a match of one or two words from counting as a whole one. */
const DOUBT = 1.5;
/** The share of shared words that scores 0.7. */
const HALF_WAY = 0.4;

/**
 * How well each short text (a pattern's situation) is borne out by a long query (what an agent has just seen and said),
 * from 0 to 1. A score depends only on the query and that text, so a gate means the same in any library.
 */
export function rankTexts(query: string, texts: readonly string[]): number[] {
  const present = new Set(words(query));
  return texts.map((text) => {
    const terms = new Set(words(text));
    let shared = 0;
    for (const term of terms) if (present.has(term)) shared++;
    const share = shared / (Math.min(terms.size, Math.max(present.size, 8)) + DOUBT);
    return share < HALF_WAY ? (0.7 * share) / HALF_WAY : 0.7 + (0.3 * (share - HALF_WAY)) / (1 - HALF_WAY);
  });
}
