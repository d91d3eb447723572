import { STOP_WORDS } from "@rb/text/internal";
import type { TranscriptMessage } from "@rb/types";
import { argumentText } from "../calls/argument-text.js";

/** What the user and the agent are talking about, in lower case, the latest first. */
export interface NamedTerms {
  /** Ids, numbers and names from code. */
  readonly names: readonly string[];
  /** The user's and the agent's plain words. */
  readonly words: readonly string[];
}

const REPLIES = 6;
const PROMPTS = 3;
/** How far back the user's messages are looked for, so that a long run stays cheap. */
const MAX_MESSAGES = 400;
const MAX_CHARS = 6000;
const MAX_TERMS = 100;
const TERM = /[\p{L}\p{N}](?:[\p{L}\p{N}_@.-]{0,78}[\p{L}\p{N}])?/gu;
const UNSPACED = /\p{scx=Han}{2,8}|\p{sc=Katakana}{3,12}/gu;
const NAME = /\d|\p{Ll}\p{Lu}|[_@.]/u;

/** The terms that the result at `index` may be expected to mention. */
export function namedTerms(messages: readonly TranscriptMessage[], index: number): NamedTerms {
  const before = messages.slice(Math.max(0, index - MAX_MESSAGES), index).reverse();
  const prompts = before.filter(({ role }) => role === "user").slice(0, PROMPTS);
  const replies = before.flatMap((message) => (message.role === "assistant" ? message : [])).slice(0, REPLIES);
  const said = [...prompts, ...replies.slice(0, 1)].flatMap(({ text }) => termsIn(text));
  const written = replies.flatMap(({ text, toolCalls }) =>
    termsIn(`${text}\n${argumentText(toolCalls.map(({ input }) => input))}`),
  );
  const distinct = (terms: string[]): string[] =>
    [...new Set(terms.map((term) => term.toLowerCase()))].filter((term) => !STOP_WORDS.has(term)).slice(0, MAX_TERMS);
  return {
    names: distinct([...said, ...written].filter((term) => NAME.test(term))),
    words: distinct(said.filter((term) => !NAME.test(term))),
  };
}

function termsIn(text: string): string[] {
  // A long prompt has its question at one end or the other.
  const ends = text.length > MAX_CHARS ? `${text.slice(-MAX_CHARS / 2)}\n${text.slice(0, MAX_CHARS / 2)}` : text;
  const spaced = (ends.replace(UNSPACED, " ").match(TERM) ?? []).filter(({ length }) => length >= 4);
  return [...spaced, ...(ends.match(UNSPACED) ?? [])];
}
