import type { ContextCost, TranscriptMessage } from "@rb/types";
import { charsOf } from "../record/conversation.js";

/** One part of the context. The same part is always the same object, so that it can be a key. */
export type Source = Omit<ContextCost, "usd">;
export type Sizes = Map<Source, number>;

/** What rb has made of a history. */
export interface Cuts {
  readonly results: ReadonlyMap<number, string>;
  readonly leftOut: ReadonlySet<number>;
}

export const SOURCES = {
  system: { part: "prompt" },
  user: { part: "user" },
  assistant: { part: "replies" },
  arguments: { part: "arguments" },
  thinking: { part: "thinking" },
  otherTools: { part: "results" },
  rb: { part: "rb" },
  otherCalls: { part: "other_calls" },
  unknown: { part: "unknown" },
} as const satisfies Record<string, Source>;

/** Each step's report lists every tool so far, so later ones share a line. */
const MAX_TOOLS = 40;
const MAX_TOOL_NAME_CHARS = 100;

export const addTo = (sizes: Sizes, source: Source, amount: number): Sizes =>
  sizes.set(source, (sizes.get(source) ?? 0) + amount);

export function totalOf(sizes: Sizes): number {
  let total = 0;
  for (const size of sizes.values()) total += size;
  return total;
}

/** The characters of a growing history, by where they came from. Each message is measured once. */
export class ContextSizes {
  readonly #tools = new Map<string, Source>();
  readonly #toolOfCall = new Map<string, Source>();
  #sources: Source[] = [];
  #whole: Sizes = new Map();
  #removed: { netChange: number; sizes: Sizes } | undefined;

  /** Takes in the newest history, and gives what it added. */
  update(messages: readonly TranscriptMessage[], rewritten: boolean): Sizes {
    const before = this.#whole;
    const startsAgain = rewritten || messages.length < this.#sources.length;
    if (startsAgain) [this.#sources, this.#removed] = [[], undefined];
    this.#whole = new Map(startsAgain ? [] : before);
    for (const message of messages.slice(this.#sources.length)) {
      this.#sources.push(this.#sourceOf(message));
      this.#count(this.#whole, message, this.#sources.length - 1);
    }
    return new Map([...this.#whole].map(([source, chars]) => [source, Math.max(0, chars - (before.get(source) ?? 0))]));
  }

  get whole(): Sizes {
    return new Map(this.#whole);
  }

  /** The sizes with rb's cuts, in a request of `sentChars`. Whatever is not the history's own is rb's. */
  asSent(messages: readonly TranscriptMessage[], cuts: Cuts, sentChars: number): Sizes {
    const netChange = sentChars - totalOf(this.#whole);
    if (this.#removed?.netChange !== netChange) this.#removed = { netChange, sizes: this.#removedBy(cuts, messages) };
    const sizes = this.whole;
    for (const [source, chars] of this.#removed.sizes) addTo(sizes, source, -chars);
    return addTo(sizes, SOURCES.rb, Math.max(0, sentChars - totalOf(sizes)));
  }

  #removedBy({ results, leftOut }: Cuts, messages: readonly TranscriptMessage[]): Sizes {
    const removed: Sizes = new Map();
    for (const index of leftOut) if (messages[index]) this.#count(removed, messages[index], index);
    for (const [index, text] of results) {
      const [source, original] = [this.#sources[index], messages[index]?.text ?? ""];
      if (source && !leftOut.has(index)) addTo(removed, source, Math.max(0, original.length - text.length));
    }
    return removed;
  }

  #count(sizes: Sizes, message: TranscriptMessage, index: number): void {
    addTo(sizes, this.#sources[index] ?? SOURCES.unknown, message.text.length);
    if (message.role === "assistant") addTo(sizes, SOURCES.arguments, charsOf(message) - message.text.length);
  }

  #sourceOf(message: TranscriptMessage): Source {
    if (message.role === "tool") return this.#toolOfCall.get(message.callId) ?? SOURCES.otherTools;
    if (message.role === "assistant")
      for (const { id, name } of message.toolCalls) this.#toolOfCall.set(id, this.#toolNamed(name));
    return SOURCES[message.role];
  }

  #toolNamed(name: string): Source {
    const tool = name.slice(0, MAX_TOOL_NAME_CHARS).toWellFormed();
    if (tool && !this.#tools.has(tool) && this.#tools.size < MAX_TOOLS)
      this.#tools.set(tool, { part: "results", tool });
    return this.#tools.get(tool) ?? SOURCES.otherTools;
  }
}
