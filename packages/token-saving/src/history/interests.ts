import type { AssistantMessage } from "@rb/types";
import { actionOf } from "../output/action-of.js";
import { wordsIn } from "../output/names-in.js";

const FILE_NAME = /\b[\w-]{1,80}\.[A-Za-z]{1,4}\b/g;
/** Only this much of a message is read, so that a huge one stays cheap. */
const READ_CHARS = 100_000;
const BRIEFING_CALLS = 3;

const baseName = (path: string): string => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

/** The strings in a call's arguments. */
export function argumentText(input: unknown, depth = 0): string {
  if (typeof input === "string") return input.slice(0, READ_CHARS);
  if (typeof input !== "object" || input === null || depth > 4) return "";
  return Object.values(input)
    .slice(0, 200)
    .map((value) => argumentText(value, depth + 1))
    .join("\n")
    .slice(0, READ_CHARS);
}

/** What the user and the agent have talked about so far, and how lately. */
export class Interests {
  /** How many replies there have been. */
  now = 0;
  readonly #asked = new Set<string>();
  readonly #briefed = new Set<string>();
  readonly #said = new Map<string, number>();
  readonly #files = new Map<string, number>();
  readonly #edited = new Set<string>();

  addPrompt(text: string): void {
    for (const word of wordsIn(text.slice(0, READ_CHARS))) this.#asked.add(word);
  }

  /** A task often comes as a document or a ticket, which the agent reads first. */
  addDocument(text: string): void {
    if (this.now <= BRIEFING_CALLS) for (const word of wordsIn(text.slice(0, READ_CHARS))) this.#briefed.add(word);
  }

  /** Whether the word stands in a message that is never shortened. */
  isSpoken(word: string): boolean {
    return this.#said.has(word) || this.#asked.has(word);
  }

  /** `written` is the text of the reply's calls. */
  addReply({ text, reasoning = "", toolCalls }: AssistantMessage, written: string): void {
    this.now++;
    const thought = `${text}\n${reasoning}`.slice(0, READ_CHARS);
    for (const word of wordsIn(`${thought}\n${written}`)) this.#said.set(word, this.now);
    for (const name of thought.match(FILE_NAME) ?? []) this.#files.set(name, this.now);
    for (const { kind, paths } of toolCalls.flatMap((call) => actionOf(call).parts)) {
      for (const name of paths.map(baseName)) {
        this.#files.set(name, this.now);
        if (kind === "edit") this.#edited.add(name);
      }
    }
  }

  /** Whether the task has the word. */
  asked(word: string): boolean {
    return this.#asked.has(word) || this.#briefed.has(word);
  }

  /** How many calls ago the agent last used the word. */
  sinceSaid(word: string): number {
    return this.now - (this.#said.get(word) ?? -Infinity);
  }

  sinceNamed(path: string): number {
    return this.now - (this.#files.get(baseName(path)) ?? -Infinity);
  }

  hasEdited(path: string): boolean {
    return this.#edited.has(baseName(path));
  }
}
