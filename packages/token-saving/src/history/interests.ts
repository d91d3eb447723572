import type { AssistantMessage } from "@rb/types";
import { actionOf } from "../output/action-of.js";
import { wordKeys } from "../output/word-keys.js";

const FILE_NAME = /\b[\w-]{1,80}\.[A-Za-z]{1,4}\b/g;
/** Only this much of a message is read, so that a huge one stays cheap. */
const READ_CHARS = 100_000;
const BRIEFING_CALLS = 3;

const keysIn = (text: string): number[] => wordKeys(text.slice(0, READ_CHARS), 3);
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

/** What the user and the agent have talked about so far, and how lately. Words are given by their keys. */
export class Interests {
  /** How many replies there have been. */
  now = 0;
  readonly #asked = new Set<number>();
  readonly #briefed = new Set<number>();
  readonly #said = new Map<number, number>();
  readonly #files = new Map<string, number>();
  readonly #edited = new Set<string>();

  addPrompt(text: string): void {
    for (const key of keysIn(text)) this.#asked.add(key);
  }

  /** A task often comes as a document or a ticket, which the agent reads first. */
  addDocument(text: string): void {
    if (this.now <= BRIEFING_CALLS) for (const key of keysIn(text)) this.#briefed.add(key);
  }

  /** Whether the word stands in a message that is never shortened. */
  isSpoken(key: number): boolean {
    return this.#said.has(key) || this.#asked.has(key);
  }

  /** `written` is the text of the reply's calls. */
  addReply({ text, reasoning = "", toolCalls }: AssistantMessage, written: string): void {
    this.now++;
    const thought = `${text}\n${reasoning}`.slice(0, READ_CHARS);
    for (const part of [thought, written]) for (const key of keysIn(part)) this.#said.set(key, this.now);
    for (const name of thought.match(FILE_NAME) ?? []) this.#files.set(name, this.now);
    for (const { kind, paths } of toolCalls.flatMap((call) => actionOf(call).parts)) {
      for (const name of paths.map(baseName)) {
        this.#files.set(name, this.now);
        if (kind === "edit") this.#edited.add(name);
      }
    }
  }

  /** Whether the task has the word. */
  asked(key: number): boolean {
    return this.#asked.has(key) || this.#briefed.has(key);
  }

  /** How many calls ago the agent last used the word. */
  sinceSaid(key: number): number {
    return this.now - (this.#said.get(key) ?? -Infinity);
  }

  sinceNamed(path: string): number {
    return this.now - (this.#files.get(baseName(path)) ?? -Infinity);
  }

  hasEdited(path: string): boolean {
    return this.#edited.has(baseName(path));
  }
}
