import { STOP_WORDS } from "@rb/text/internal";
import type { TranscriptMessage } from "@rb/types";
import { argumentText } from "../calls/argument-text.js";

/** What the user and the agent are talking about, the latest first. */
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
  const said = [...prompts, ...replies.slice(0, 1)].map((message) =>
    remembered(saidTerms, message, () => message.text),
  );
  const written = replies.map((reply) =>
    remembered(writtenTerms, reply, () => `${reply.text}\n${argumentText(reply.toolCalls.map(({ input }) => input))}`),
  );
  const distinct = (terms: string[]): string[] => [...new Set(terms)].slice(0, MAX_TERMS);
  return {
    names: distinct([...said, ...written].flatMap(({ names }) => names)),
    words: distinct(said.flatMap(({ words }) => words)),
  };
}

// Each message is read again for the results of the next several calls.
const saidTerms = new WeakMap<TranscriptMessage, NamedTerms>();
const writtenTerms = new WeakMap<TranscriptMessage, NamedTerms>();

function remembered(known: typeof saidTerms, message: TranscriptMessage, textOf: () => string): NamedTerms {
  let terms = known.get(message);
  if (terms) return terms;
  const all = [...new Set(termsIn(textOf()))];
  const plain = (some: string[]) => some.filter((term) => !STOP_WORDS.has(term.toLowerCase()));
  terms = { names: plain(all.filter((term) => NAME.test(term))), words: plain(all.filter((term) => !NAME.test(term))) };
  known.set(message, terms);
  return terms;
}

function termsIn(text: string): string[] {
  // A long prompt has its question at one end or the other.
  const ends = text.length > MAX_CHARS ? `${text.slice(-MAX_CHARS / 2)}\n${text.slice(0, MAX_CHARS / 2)}` : text;
  const spaced = (ends.replace(UNSPACED, " ").match(TERM) ?? []).filter(({ length }) => length >= 4);
  return [...spaced, ...(ends.match(UNSPACED) ?? [])];
}
