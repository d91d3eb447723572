import type { Plan, RecordEntry } from "@rb/types";
import type { Conversation } from "./conversation.js";

type Placed = Pick<RecordEntry, "anchor" | "edits" | "block">;

/** The edits and notes on record, placed on the messages of today's history. Those that find no message are left out. */
export class Overlay {
  readonly results = new Map<number, string>();
  readonly notes = new Map<number, string>();
  readonly #conversation: Conversation;

  constructor(conversation: Conversation, entries: readonly Placed[]) {
    this.#conversation = conversation;
    for (const entry of entries) this.add(entry);
  }

  add({ anchor, edits, block }: Placed): void {
    const conversation = this.#conversation;
    for (const { key, text } of edits) {
      const index = conversation.indexOf(key);
      const message = conversation.messages[index ?? -1];
      if (index !== undefined && message?.role === "tool" && !message.locked) this.results.set(index, text);
    }
    if (block === undefined) return;
    const after = conversation.indexOf(anchor);
    // A result that arrived late must still stand right behind its call.
    if (after !== undefined && conversation.messages[after + 1]?.role !== "tool") this.notes.set(after, block);
  }

  /** The size, as sent, of the messages before `end`, with their notes. */
  charsBefore(end: number): number {
    const { turns } = this.#conversation;
    let chars = turns[end - 1]?.charsSoFar ?? 0;
    for (const [index, text] of this.results) if (index < end) chars += text.length - (turns[index]?.chars ?? 0);
    for (const [index, text] of this.notes) if (index < end) chars += text.length;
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
}
