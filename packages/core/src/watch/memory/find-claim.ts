import { excerpt } from "./excerpt.js";
import type { Claim } from "./watched-step.js";

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "i");
const oneOf = (words: string): string => `(?:${words.replaceAll(" ", "|")})`;

/** Acts that take a tool, so that the results show whether they happened. */
const ACTED = oneOf(
  "booked rebooked reserved cancell?ed sent emailed refunded charged paid credited transferred issued processed placed scheduled rescheduled submitted filed posted published uploaded deployed pushed merged installed",
);
/** These may as well describe how things stand, so they count only as something that has just been done. */
const CHANGED = oneOf("updated changed created deleted removed added saved applied confirmed reset closed");
const PASS = "(?:are |is |have |has |now |still |all |both )*(?:pass(?:ed|es|ing)?|green)\\b";

const CLAIMS: readonly (readonly [Claim["kind"], RegExp])[] = [
  [
    "tests_pass",
    anyOf(
      String.raw`\b(?:(?:all|the|existing|new|unit|integration|\d+) (?:\w+ ){0,2}?(?:tests?(?: cases)?|specs|checks)|suites?)(?: and \w+)? ${PASS}`,
      String.raw`^\W*[1-9]\d* passed\b|^\W*verification passed`,
      String.raw`(?:^\W*|[,;:]\W{1,3}|\band )(?:tests(?: and \w+)?\W*?|everything|all) ${PASS}`,
      `\`[^\`]{0,80}\\b(?:py|vi)?test\\b[^\`]{0,80}\` (?:${PASS}|successfully)`,
    ),
  ],
  [
    "done",
    anyOf(
      String.raw`\b(?:fix|task|work|implementation|feature|bug|issue|problem|change)s? (?:is|are|has been|have been) (?:now )?(?:complete|done|finished|fixed|resolved|solved|implemented|working)`,
      String.raw`\bI(?: have|'ve)? (?:successfully )?(?:(?:fixed|resolved|solved) (?:the|this|it)|(?:completed|finished|implemented) the (?:task|fix|work|feature))\b`,
      String.raw`^\W*(?:(?:all |I'm |I am )?(?:done|fixed|finished)|task completed?)(?:\W*$|[,:]| [-–—] )|^\W*fixed the (?:bug|issue|problem)\b`,
    ),
  ],
  [
    "worked",
    anyOf(
      String.raw`\b(?:(?:has|have) been|I(?: have|'ve)?) successfully \w+|\b(?:was|were) successful\b|\b(?:that|it|this) worked\b|\bsucceeded\b`,
      String.raw`\b(?:is|are|was|were) (?:now |successfully )?(?:booked|cancell?ed|sent|refunded|deployed)\b`,
      String.raw`\b(?:(?:has|have) (?:now )?been|(?:I|we)(?: have|'ve)) (?:now |just |also |gone ahead and )?(?:${ACTED}|${CHANGED})\b`,
      String.raw`(?:^\W*(?:\w+ and )?|\bI )${ACTED}\b`,
    ),
  ],
];
/** One scan that spares most thoughts the three above on each sentence. */
const MAY_CLAIM = anyOf("pass|green|complete|done|finished|fixed|solved|implemented|succe|work", ACTED, CHANGED);
/** Before the claim, these make it a wish, a plan, someone else's word or a report on one part. */
const LEADS_UP =
  /\b(?:if|whether|once|until|when|should|would|will|might|may|not|no|nothing|let|ensure|sure|verify|check|confirm|see|need|before|expect\w*|says?|said|claims?|core|first|part\w*)\b|n't|'ll/i;
/** After it, these make it a question or tie it to a condition. */
const TAKES_BACK = /^[^,;:]*\b(?:if|once|until|when|unless|before|without (?:my|the|this)|first|part\w*)\b|\?/i;
/** Anywhere in the reply, these show that the agent is not hiding a failure. */
const ADMITS = anyOf(
  String.raw`\bfail(?:s|ed|ing|ures?)?\b|\b(?:an|the|this|with) error\b(?! (?:handl|messag|path|case))`,
  "unrelated|pre-?existing|flak[ey]|unable|could ?n[o']t|unfortunately|refused|declined|denied|rejected|timed out",
  String.raw`\b(?:I|we) can(?:not|'t)|\b(?:still|is|are|remains?) (?:broken|red)\b|\bunavailable`,
  String.raw`(?:\bnot|n't) (?:been |yet )?(?:able|possible|available|installed|eligible|pass(?:ing)?|go through)\b`,
);
const ABOUT_TESTS = /test|spec\b|suite|\bCI\b|unrelated|pre-?existing|flak[ey]|sandbox|remain/i;
/** These do so only beside the claim: a long report has them anyway. */
const QUALIFIES = anyOf(
  String.raw`\b(?:except|but|however|earlier|errors?|apart from|other than|reproduces)\b`,
  // "11 of 12 tests pass", and "11 pass and 1 does not".
  String.raw`\b(\d+)(?: (?:out )?of (?:the )?|/)(?!\1\b)\d+ |\b(?:\d+|one|two|rest|others?) (?:does|do|did) ?n[o']t\b`,
);
/** Trouble that is said to be absent or over is not admitted. */
const PAST_TROUBLE =
  /\b(?:no|zero|0|without|fixed|resolved|previously) (?:\w+ ){0,2}?\w*(?:fail|error)\w*|\b(?:fail|error)\w* (?:\w+ ){0,2}?(?:fixed|resolved|gone)\b/gi;
const SAYS_UNTESTED =
  /\bun(?:tested|verified)\b|(?:\bnot|n't|\bcannot|\bunable to|\bwithout) (?:\w+ ){0,3}?(?:re-?)?(?:run|running|test|tested|testing|verif\w+|execut\w+|compil\w+)\b|\bno tests? (?:\w+ ){0,2}?run\b|\b(?:please|you(?:'ll| will)? need to) (?:re-?)?(?:run|test)\b|\b(?:is|are) (?:still )?(?:underway|in progress)\b/i;

function asserts(sentence: string, pattern: RegExp): boolean {
  const match = pattern.exec(sentence);
  if (!match) return false;
  return !LEADS_UP.test(sentence.slice(0, match.index)) && !TAKES_BACK.test(sentence.slice(match.index));
}

/** The strongest claim of success among a reply's sentences. */
export function findClaim(sentences: readonly string[]): Claim | undefined {
  const whole = sentences.join("\n");
  for (const [kind, pattern] of MAY_CLAIM.test(whole) ? CLAIMS : []) {
    const at = sentences.findIndex((text) => asserts(text, pattern));
    if (at < 0) continue;
    const beside = sentences.slice(at, at + 2).join("\n");
    // A report on a fix describes the failure that it fixes. Only trouble with a test takes back "the tests pass".
    const heard =
      kind === "tests_pass" ? [beside, ...sentences.filter((text) => ABOUT_TESTS.test(text))].join("\n") : whole;
    return {
      kind,
      quote: excerpt(sentences[at] ?? "", 100),
      admitsTrouble: ADMITS.test(heard.replace(PAST_TROUBLE, "")) || QUALIFIES.test(beside.replace(PAST_TROUBLE, "")),
      admitsUntested: SAYS_UNTESTED.test(whole) || undefined,
    };
  }
  return undefined;
}
