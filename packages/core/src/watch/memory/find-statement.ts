import { words } from "@rb/text";
import { excerpt } from "./excerpt.js";
import { fingerprint } from "./fingerprint.js";
import type { WatchedStep } from "./watched-step.js";

const OPENER = /^(?:(?:so|now|but|ok|no|actually|wait|therefore),? )+/i;
/** The clearest form first: "X is Y", and then "the X returns Y". */
const FORMS = [
  /^[^,:;?]{3,80}? (?:is|are|was|does|do|has|exists?)(?:n't)?\b[^,:;?]{0,80}$/i,
  /^(?:the|this|that|`)[^,:;?]{3,80}? \w+s\b[^,:;?]{0,80}$/i,
];
const NOT_A_FACT = /^(?:I|we|let|you|please|here|it)\b|\b(?:if|whether|might|may|maybe|should|could)\b/i;
const NEGATION = /n't\b| not\b| never\b/gi;
const OPPOSITES: Readonly<Record<string, string>> = {
  absent: "present",
  disabled: "enabled",
  false: "true",
  incorrect: "correct",
  ineligible: "eligible",
  invalid: "valid",
  missing: "present",
  unavailable: "available",
  wrong: "correct",
};
const OPPOSITE = new RegExp(String.raw`\b(?:${Object.keys(OPPOSITES).join("|")})\b`, "g");

/** The first sentence that states a fact outright, under a key that its denial shares. */
export function findStatement(sentences: readonly string[]): WatchedStep["statement"] {
  const facts = sentences.map((text) => text.replace(OPENER, "")).filter((text) => !NOT_A_FACT.test(text));
  const sentence = FORMS.map((form) => facts.find((text) => form.test(text))).find(Boolean);
  if (!sentence) return undefined;
  const plain = sentence.replace(OPPOSITE, (word) => `not ${OPPOSITES[word]}`);
  const terms = words(plain.replace(NEGATION, ""));
  if (terms.length < 2) return undefined;
  const denies = (plain.match(NEGATION)?.length ?? 0) % 2 === 1;
  return { key: fingerprint(terms.join(" ")), denies, quote: excerpt(sentence, 100) };
}
