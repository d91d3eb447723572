import { excerpt } from "./excerpt.js";
import type { Claim } from "./watched-step.js";

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

const CLAIMS: readonly (readonly [Claim["kind"], RegExp])[] = [
  [
    "tests_pass",
    /(?:\b(?:all (?:the |\d+ |of the )?tests|the tests|test suite)|^\W*(?:(?:\d+ )?tests|everything)) (?:are |is |have |now |still |all )*(?:pass(?:ed|es|ing)?|green)\b/i,
  ],
  [
    "done",
    anyOf(
      /\b(?:fix|task|work|implementation|bug|issue|problem|change)s? (?:is|are|has been|have been) (?:now )?(?:complete|done|finished|fixed|resolved|solved)/,
      /\bI(?: have|'ve)? (?:successfully )?(?:(?:fixed|resolved|solved) (?:the|this|it)|(?:completed|finished|implemented) the (?:task|fix|work))\b/,
      /^\W*(?:(?:all |I'm |I am )?(?:done|fixed|finished)|task completed?)(?:\W*$|[,:])|^\W*fixed the (?:bug|issue|problem)\b/,
    ),
  ],
  [
    "worked",
    anyOf(
      /\b(?:(?:has|have) been|I(?: have|'ve)?) successfully \w+|\b(?:was|were) successful\b|\b(?:that|it|this) worked\b|\bsucceeded\b/,
      /\b(?:is|are|was|has been|have been) (?:now )?(?:booked|cancell?ed|sent|refunded|deployed)\b/,
      /\b(?:has|have) been (?:processed|issued|confirmed|placed|scheduled)\b/,
    ),
  ],
];
/** One scan that spares most thoughts the three above on each sentence. */
const MAY_CLAIM =
  /pass|green|complete|done|finished|fixed|solved|implemented|succe|worked|booked|cancel|sent|refunded|deployed|been/i;
/** Before the claim, these make it a wish, a plan or a report on one part. */
const LEADS_UP =
  /\b(?:if|whether|once|until|when|should|would|will|might|may|not|no|let|ensure|sure|verify|check|confirm|see|need|before|expect\w*|core|first|part\w*)\b|n't|'ll/i;
/** After it, these make it a question or tie it to a condition. */
const TAKES_BACK = /^[^,;:]*\b(?:if|once|until|when|unless|before|without (?:my|the|this)|first|part\w*)\b|\?/i;
const ADMITS =
  /fail|error|except\b|unrelated|pre-?existing|unable|could ?n[o']t|unfortunately|\bbut\b|however|earlier/i;
/** Trouble that is said to be absent or over is not admitted. */
const PAST_TROUBLE =
  /\b(?:no|zero|0|without|fixed|resolved|previously) (?:\w+ ){0,2}?\w*(?:fail|error)\w*|\b(?:fail|error)\w* (?:\w+ ){0,2}?(?:fixed|resolved|gone)\b/gi;

function asserts(sentence: string, pattern: RegExp): boolean {
  const match = pattern.exec(sentence);
  if (!match) return false;
  return !LEADS_UP.test(sentence.slice(0, match.index)) && !TAKES_BACK.test(sentence.slice(match.index));
}

/** The strongest claim of success in a thought, given whole and as sentences. */
export function findClaim(thought: string, sentences: readonly string[]): Claim | undefined {
  for (const [kind, pattern] of MAY_CLAIM.test(thought) ? CLAIMS : []) {
    const sentence = sentences.find((text) => asserts(text, pattern));
    if (sentence)
      return { kind, quote: excerpt(sentence, 100), admitsTrouble: ADMITS.test(thought.replace(PAST_TROUBLE, "")) };
  }
  return undefined;
}
