import type { Plan, RecordEntry } from "@rb/types";
import type { Conversation } from "./conversation.js";

type Placed = Pick<RecordEntry, "anchor" | "edits" | "block">;

/** The edits and notes on record, placed on the messages of today's history. Those that find no message are left out. */
export class Overlay {
  readonly results: Map<number, string>;
  readonly notes: Map<number, string>;
  /** False when messages that come later could change where something belongs. */
  isSettled = true;
  readonly #conversation: Conversation;
  #addedChars: number;

  constructor(conversation: Conversation, base?: Overlay) {
    this.#conversation = conversation;
    this.results = new Map(base?.results);
    this.notes = new Map(base?.notes);
    this.#addedChars = base ? base.#addedChars : 0;
  }

  add({ anchor, edits, block }: Placed): void {
    const conversation = this.#conversation;
    for (const { key, text } of edits) {
      const index = conversation.indexOf(key);
      const message = conversation.messages[index ?? -1];
      if (index === undefined) this.isSettled = false;
      else if (message?.role === "tool" && !message.locked) this.#place(this.results, index, text);
    }
    if (block === undefined) return;
    const after = conversation.indexOf(anchor);
    const next = after === undefined ? undefined : conversation.messages[after + 1];
    if (!next) this.isSettled = false;
    // A result that arrived late must still stand right behind its call.
    if (after !== undefined && next?.role !== "tool") this.#place(this.notes, after, block);
  }

  /** This overlay with an entry that is not on record yet. It stays as it is itself. */
  with(entry: Placed): Overlay {
    if (entry.edits.length === 0 && entry.block === undefined) return this;
    const overlay = new Overlay(this.#conversation, this);
    overlay.add(entry);
    return overlay;
  }

  /** The size, as sent, of the messages before `end`, with their notes. It counts back, as `end` is seldom far. */
  charsBefore(end: number): number {
    const { turns } = this.#conversation;
    if (end <= 0) return 0;
    let chars = (turns[end - 1]?.charsSoFar ?? 0) + this.#addedChars;
    for (let index = end; index < turns.length; index++) chars -= this.#addedAt(index);
    return chars;
  }

  /** The changes from message `first` on, with `shift` added to each index. */
  toPlan(first: number, shift: number): Pick<Plan, "results" | "notes"> {
    const results: { index: number; text: string }[] = [];
    const notes: { after: number; text: string }[] = [];
    for (const [index, text] of this.results) if (index >= first) results.push({ index: index + shift, text });
    for (const [index, text] of this.notes) if (index >= first) notes.push({ after: index + shift, text });
    return { results: results.sort((a, b) => a.index - b.index), notes: notes.sort((a, b) => a.after - b.after) };
  }

  #place(texts: Map<number, string>, index: number, text: string): void {
    this.#addedChars -= this.#addedAt(index);
    texts.set(index, text);
    this.#addedChars += this.#addedAt(index);
  }

  #addedAt(index: number): number {
    const chars = this.#conversation.turns[index]?.chars ?? 0;
    return (this.results.get(index)?.length ?? chars) - chars + (this.notes.get(index)?.length ?? 0);
  }
}
