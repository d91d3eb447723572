import { describeAction } from "@rb/text";
import type { AssistantMessage } from "@rb/types";
import { wordsIn } from "../output/names-in.js";

const FILE_NAME = /\b[\w-]{1,80}\.[A-Za-z]{1,4}\b/g;
/** Only this much of a message is read, so that a huge one stays cheap. */
const READ_CHARS = 100_000;

export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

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
  readonly #said = new Map<string, number>();
  readonly #files = new Map<string, number>();
  readonly #edited = new Map<string, number>();

  addPrompt(text: string): void {
    for (const word of wordsIn(text.slice(0, READ_CHARS))) this.#asked.add(word);
  }

  addReply({ text, reasoning = "", toolCalls }: AssistantMessage): void {
    this.now++;
    const all = [text, reasoning, ...toolCalls.map(({ input }) => input)].map((part) => argumentText(part)).join("\n");
    for (const word of wordsIn(all)) this.#said.set(word, this.now);
    for (const name of all.match(FILE_NAME) ?? []) this.#files.set(name, this.now);
    for (const { kind, paths } of toolCalls.flatMap((call) => describeAction(call).parts)) {
      if (kind === "edit") for (const path of paths) this.#edited.set(baseName(path), this.now);
    }
  }

  /** Whether the user used the word. */
  asked(word: string): boolean {
    return this.#asked.has(word);
  }

  /** How many calls ago the agent last used the word. */
  sinceSaid(word: string): number {
    return this.now - (this.#said.get(word) ?? -Infinity);
  }

  sinceNamed(path: string): number {
    return this.now - (this.#files.get(baseName(path)) ?? -Infinity);
  }

  sinceEdited(path: string): number {
    return this.now - (this.#edited.get(baseName(path)) ?? -Infinity);
  }
}
