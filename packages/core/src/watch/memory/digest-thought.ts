import { words } from "@rb/text";
import { excerpt } from "./excerpt.js";
import { fingerprint, hashRange } from "./fingerprint.js";
import type { Claim, WatchedStep } from "./watched-step.js";

const MIN_SKETCH_TERMS = 15;
const SKETCH_SIZE = 24;

const CLAIMS: readonly (readonly [Claim["kind"], RegExp])[] = [
  [
    "tests_pass",
    /\b(?:all (?:the |\d+ |of the )?tests|the tests|^\W*tests|test suite) (?:are |is |have |now |still )*(?:pass(?:ed|es|ing)?|green)\b/i,
  ],
  [
    "done",
    /\b(?:fix|task|work|implementation|bug|issue|problem|change)s? (?:is|are|has been|have been) (?:now )?(?:complete|done|finished|fixed|resolved|solved)|\bI(?: have|'ve)? (?:successfully )?(?:fixed|resolved|solved) (?:the|this|it)\b|^\W*(?:all )?(?:done|fixed)\W*$/i,
  ],
  [
    "worked",
    /\b(?:has|have) been successfully \w+|\b(?:was|were) successful\b|\bI(?: have|'ve)? successfully \w+|\b(?:that|it|this) worked\b|\b(?:is|are|has been|have been) (?:now )?(?:booked|cancell?ed|sent|refunded|deployed)\b/i,
  ],
];
/** One scan that spares most thoughts the three above on each sentence. */
const MAY_CLAIM = /pass|green|complete|done|finished|fixed|solved|success|worked|booked|cancel|sent|refunded|deployed/i;
/** A wish, a plan, a question or a report on one part claims nothing about the whole. */
const NOT_ASSERTED =
  /\b(?:if|whether|once|until|when|should|would|will|might|may|not|no|let|ensure|sure|verify|check|confirm|see|need|before|expect\w*|core|first|part\w*)\b|n't|'ll|\?/i;
const ADMITS =
  /fail|error|except\b|unrelated|pre-?existing|unable|could ?n[o']t|unfortunately|\bbut\b|however|earlier/i;
const STATEMENT =
  /^(?:(?:so|now|but|ok|actually|wait|therefore),? )?(?:the|this|that|`)[^,:;?]{3,80}? (?:is|are|was|does|do|has|exists?)(?:n't)?\b[^,:;?]{0,80}$/i;
const NEGATION = /n't\b| not\b| never\b/gi;
const ANNOUNCES_CHECK = /\b(?:let me|let's|I'll|I will) [\w ]{0,24}(?:verif|confirm|double-check)/i;
const DETOUR =
  /\b(?:first|before (?:that|I|we)|meanwhile|aside|unrelated|separately|switch\w*|instead|in order to|so that|clean(?:ing)? up)\b/i;

function statementIn(sentences: readonly string[]): WatchedStep["statement"] {
  const sentence = sentences.find(
    (text) => STATEMENT.test(text) && !/\b(?:if|whether|might|may|maybe|should|could)\b/i.test(text),
  );
  if (!sentence) return undefined;
  const affirmed = sentence.replace(NEGATION, "");
  const terms = words(affirmed.replace(/^(?:actually|wait|therefore|ok),? /i, ""));
  if (terms.length < 2) return undefined;
  return { key: fingerprint(terms.join(" ")), denies: affirmed !== sentence, quote: excerpt(sentence, 100) };
}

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
  const sentences = thought.replace(/^THOUGHT: /, "").split(/(?<=[.!?])\s+|\n+/, 40);
  const statement = statementIn(sentences);
  const claim = claimIn(sentences, thought);
  return {
    summary: excerpt(thought, 60),
    ...(claim && { claim }),
    ...(statement && { statement }),
    ...(terms.size >= MIN_SKETCH_TERMS && { sketch: sketchOf(terms) }),
    ...(ANNOUNCES_CHECK.test(thought) && { announcesCheck: true }),
    ...(DETOUR.test(thought) && { announcesDetour: true }),
  };
}

function claimIn(sentences: readonly string[], thought: string): Claim | undefined {
  for (const [kind, pattern] of MAY_CLAIM.test(thought) ? CLAIMS : []) {
    const sentence = sentences.find((text) => pattern.test(text) && !NOT_ASSERTED.test(text));
    if (sentence) return { kind, quote: excerpt(sentence, 100), admitsTrouble: ADMITS.test(thought) };
  }
  return undefined;
}
