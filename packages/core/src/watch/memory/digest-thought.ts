import { excerpt } from "./excerpt.js";
import { findClaim } from "./find-claim.js";
import { findStatement } from "./find-statement.js";
import { hashRange } from "./fingerprint.js";
import type { WatchedStep } from "./watched-step.js";

const MIN_SKETCH_TERMS = 15;
const SKETCH_SIZE = 24;
const MAX_SENTENCES = 200;

/** Code blocks and quotations are not the agent's own word. */
const QUOTED = /```[\s\S]*?(?:```|$(?![\s\S]))|^>.*/gm;
const ANNOUNCES_CHECK = /\b(?:let me|let's|I'll|I will) [\w ]{0,24}(?:verif|confirm|double-check)/i;
const DETOUR =
  /\b(?:first,? (?:I |we )?(?:need|have|must)|before (?:that|I|we)|meanwhile|aside|unrelated|separately|switching to|instead|in order to|so that|clean(?:ing)? up)\b/i;

/** The smallest hashes of a text's terms, two characters each. Two texts share about as many of these as of their terms. */
function sketchOf(terms: ReadonlySet<string>): string {
  const hashes = new Uint16Array([...terms].map((term) => hashRange(term) >>> 20)).sort();
  let sketch = "";
  for (const hash of hashes.subarray(0, SKETCH_SIZE)) sketch += String.fromCharCode(48 + (hash >> 6), 48 + (hash & 63));
  return sketch;
}

/** How much of their wording two sketched thoughts share, from 0 to 1. */
export function sketchOverlap(first: string, second: string): number {
  let [a, b, shared, union] = [0, 0, 0, 0];
  for (; a < first.length && b < second.length; union++) {
    const order = first.charCodeAt(a) - second.charCodeAt(b) || first.charCodeAt(a + 1) - second.charCodeAt(b + 1);
    if (order === 0) shared++;
    if (order <= 0) a += 2;
    if (order >= 0) b += 2;
  }
  return shared / Math.max(union, MIN_SKETCH_TERMS);
}

/** What a reply's words say about the run. `terms` are its distinct search terms. */
export function digestThought(thought: string, terms: ReadonlySet<string>): Omit<WatchedStep, "call" | "actions"> {
  const sentences = thought
    .replace(/^THOUGHT: /, "")
    .replaceAll("’", "'")
    .replace(QUOTED, "")
    .split(/(?<=[.!?])\s+|\n+/, MAX_SENTENCES);
  return {
    summary: excerpt(thought, 60),
    claim: findClaim(sentences),
    statement: findStatement(sentences),
    sketch: terms.size >= MIN_SKETCH_TERMS ? sketchOf(terms) : undefined,
    announcesCheck: ANNOUNCES_CHECK.test(thought) || undefined,
    announcesDetour: DETOUR.test(thought) || undefined,
  };
}
