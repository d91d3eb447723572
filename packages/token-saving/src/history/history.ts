import { isDeepStrictEqual } from "node:util";
import type { AssistantMessage, TranscriptMessage } from "@rb/types";
import { keyOf, wordKeys } from "../output/word-keys.js";
import { callOf } from "./call-of.js";
import { Copies } from "./copies.js";
import { argumentText, Interests } from "./interests.js";
import { Result } from "./result.js";

const WORDS_READ_CHARS = 250_000;
const LONG_WORD_CHARS = 6;

/** What the model can see of one conversation. Each message is read once, when it first appears. */
export class History {
  readonly results: Result[] = [];
  readonly interests = new Interests();
  readonly copies = new Copies();
  readonly #messages: TranscriptMessage[] = [];
  /** The size of each message as it is sent, in characters. */
  readonly sizes: number[] = [];
  /** For each word, how often results show it. A result counts from the moment that its text is settled. */
  readonly #shownBy = new Map<number, number>();

  /** Takes in the new messages. False when `messages` is not a continuation, so that a new `History` is needed. */
  extend(messages: readonly TranscriptMessage[]): boolean {
    if (messages.length < this.#messages.length) return false;
    for (let index = 0; index < this.#messages.length; index++) {
      const known = this.#messages[index] as TranscriptMessage;
      const message = messages[index] as TranscriptMessage;
      if (message === known) continue;
      if (message.role === "system" && known.role === "system") this.sizes[index] = message.text.length;
      else if (!isDeepStrictEqual(message, known)) return false;
      this.#messages[index] = message;
    }
    for (const message of messages.slice(this.#messages.length)) this.#add(message);
    return true;
  }

  /** Puts `text` in the place of a result. */
  show(result: Result, text: string): void {
    if (text === result.text && result.words) return;
    this.withdraw(result);
    if (text !== result.text) result.show(text);
    this.sizes[result.index] = text.length;
    result.words = wordKeys(text.slice(0, WORDS_READ_CHARS), LONG_WORD_CHARS);
    for (const word of result.words) this.#shownBy.set(word, (this.#shownBy.get(word) ?? 0) + 1);
  }

  /** Stops counting on a result's words, because its text is about to be decided. */
  withdraw(result: Result): void {
    for (const word of result.words ?? []) this.#shownBy.set(word, (this.#shownBy.get(word) ?? 1) - 1);
    result.words = undefined;
  }

  /** Whether every copy that the result's markers point at is in view. */
  keepsClaims(result: Result): boolean {
    return result.claims.every((claim) => this.copies.resolve(result, claim));
  }

  /** Whether a long word stands anywhere in the request. */
  shows(word: string): boolean {
    const key = keyOf(word);
    return Boolean(this.#shownBy.get(key)) || this.interests.isSpoken(key);
  }

  #add(message: TranscriptMessage): void {
    const index = this.#messages.push(message) - 1;
    this.sizes.push(message.text.length);
    if (message.role === "user") this.interests.addPrompt(message.text);
    else if (message.role === "assistant") this.#addReply(message, index);
    else if (message.role === "tool") {
      const result = new Result(message, callOf(this.#messages, index), index, this.interests.now);
      this.results.push(result);
      this.copies.add(result);
      if (result.output.kind === "text") this.interests.addDocument(message.text);
    }
  }

  #addReply(message: AssistantMessage, index: number): void {
    const written = message.toolCalls.map(({ input }) => argumentText(input)).join("\n");
    this.interests.addReply(message, written);
    this.sizes[index] = message.text.length + (message.reasoning?.length ?? 0) + written.length;
    const lines = written.split("\n").map((line) => ({ body: line.trimEnd(), number: 0, path: "" }));
    this.copies.add({ index, turn: this.interests.now, output: { lines } });
  }
}
