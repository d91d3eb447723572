import { clipMiddle } from "@rb/text";

/** Past this, the word count is long full, and the two ends stand for the densities. */
const SAMPLE_CHARS = 8000;
const FULL_WORDS = 500;
const FULL_ENTITIES = 10;
/** A density signal is full when one word in ten is of its kind. */
const FULL_DENSITY = 0.1;

const HEDGE =
  /\b(?:maybe|perhaps|might|possibly|probably|seems?|unsure|unclear|uncertain|confus\w+|hmm+|wait|actually|however|reconsider|not sure|could be|i (?:think|guess|wonder))\b/gi;
const ERROR_WORD =
  /(?:error|exception)s?\b|\b(?:fail\w*|traceback|bugs?|broken|crash\w*|wrong|incorrect|invalid|unexpected\w*|cannot)\b/gi;
const ENTITY = /`[^`\n]{1,200}`|"[^"\n]{1,200}"|\B'[^'\n]{1,200}'\B|\b[a-z_][\w-]{0,80}(?:[./][a-z_][\w-]{0,80})+/gi;

/**
 * How hard a step looks from its text alone, from 0 to 1: hedging, length, error words and the number of things named.
 * Empty text scores 0.5.
 */
export function scoreStep(text: string): number {
  const sample = clipMiddle(text, SAMPLE_CHARS);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const wordCount = count(/\S+/g);
  if (wordCount === 0) return 0.5;
  const raw =
    0.3 * Math.min(1, count(HEDGE) / wordCount / FULL_DENSITY) +
    0.25 * Math.min(1, wordCount / FULL_WORDS) +
    0.25 * Math.min(1, count(ERROR_WORD) / wordCount / FULL_DENSITY) +
    0.2 * Math.min(1, count(ENTITY) / FULL_ENTITIES);
  return 1 / (1 + Math.exp(-6 * (raw - 0.5)));
}
