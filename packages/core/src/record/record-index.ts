import type { RecordEntry } from "@rb/types";
import { TokenMeter } from "../billing/token-meter.js";
import type { Conversation } from "./conversation.js";
import { Overlay } from "./overlay.js";

/** What planning asks of a run's record. It is only a cache, so that each entry is read once and not on every call. */
export class RecordIndex {
  /** The sources of the notes that the run has had. */
  readonly told = new Set<string>();
  /** The newest entry for each anchor. */
  readonly byAnchor = new Map<string, RecordEntry>();
  /** The entries that were not made in shadow mode, and their changes. */
  readonly sentEntries: RecordEntry[] = [];
  readonly sentOverlay: Overlay;
  /** The changes of every entry, sent or not. */
  readonly wholeOverlay: Overlay;
  readonly meter: TokenMeter;
  readonly #canFold: boolean;
  readonly #conversation: Conversation;
  readonly #revision: number;
  #entries: readonly RecordEntry[] = [];

  constructor(conversation: Conversation, canFold = false) {
    this.#canFold = canFold;
    this.meter = new TokenMeter(conversation);
    this.#conversation = conversation;
    this.#revision = conversation.revision;
    this.sentOverlay = new Overlay(conversation, canFold);
    this.wholeOverlay = new Overlay(conversation, canFold);
  }

  /** The index of `past`: this one, if the record and the history have only grown. */
  of(past: readonly RecordEntry[], canFold: boolean): RecordIndex {
    const onlyGrew =
      this.#revision === this.#conversation.revision &&
      this.#canFold === canFold &&
      this.wholeOverlay.isSettled &&
      this.#entries.every((entry, position) => entry === past[position]);
    const index = onlyGrew ? this : new RecordIndex(this.#conversation, canFold);
    for (const entry of past.slice(index.#entries.length)) index.#add(entry);
    index.#entries = past;
    return index;
  }

  #add(entry: RecordEntry): void {
    for (const { source } of entry.notes) this.told.add(source);
    this.byAnchor.set(entry.anchor, entry);
    this.meter.add(entry);
    this.wholeOverlay.add(entry);
    if (entry.shadow) return;
    this.sentEntries.push(entry);
    this.sentOverlay.add(entry);
  }
}
