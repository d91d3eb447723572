import type { Effort, Plan, RecordEntry } from "@rb/types";
import { renderBlock } from "../guidance/place-notes.js";
import type { Conversation } from "./conversation.js";

type Changes = Pick<Plan, "results" | "notes" | "leftOut" | "withoutThinking" | "efforts">;

const joined = (...texts: (string | undefined)[]): string => texts.filter((text) => text !== undefined).join("\n\n");

const sortedSets = new WeakMap<ReadonlySet<number>, readonly number[]>();

/** For a set that only grows. */
function sorted(indexes: ReadonlySet<number>): readonly number[] {
  const known = sortedSets.get(indexes);
  const list = known?.length === indexes.size ? known : [...indexes].sort((a, b) => a - b);
  sortedSets.set(indexes, list);
  return list;
}

const changesNothing = ({ edits, block, fold, withoutThinking, effort }: RecordEntry): boolean =>
  edits.length === 0 && block === undefined && !fold && !withoutThinking && !effort;

/** The changes on record, placed on the messages of today's history. Those that find no message are left out. */
export class Overlay {
  readonly results: Map<number, string>;
  /** The results whose text is a fold's account. */
  readonly accounts: Set<number>;
  readonly leftOut: Set<number>;
  readonly withoutThinking: Set<number>;
  /** The standing rules that follow a message. They must outlast a fold of it. */
  readonly standingRules: Map<number, string>;
  /** The change of effort that follows a message. A fold of the message takes it away. */
  readonly efforts: Map<number, Effort>;
  /** False when messages that come later could change where something belongs. */
  isSettled = true;
  /** Guidance that follows a message as the user's turn, and guidance at the end of a result. */
  readonly #notes: Map<number, string>;
  readonly #endings: Map<number, string>;
  readonly #conversation: Conversation;
  readonly #canFold: boolean;
  #addedChars: number;
  /** Most calls change nothing, and get the lists of the call before. */
  #plan: { first: number; shift: number; revision: number; changes: Changes } | undefined;

  /** With `keepsFolds`, it shares the sets of `base` that only a fold changes, which are the large ones. */
  constructor(conversation: Conversation, canFold: boolean, base?: Overlay, keepsFolds = false) {
    this.#conversation = conversation;
    this.#canFold = canFold;
    this.results = new Map(base?.results);
    const shared = keepsFolds ? base : undefined;
    this.accounts = shared?.accounts ?? new Set(base?.accounts);
    this.leftOut = shared?.leftOut ?? new Set(base?.leftOut);
    this.withoutThinking = shared?.withoutThinking ?? new Set(base?.withoutThinking);
    this.standingRules = new Map(base?.standingRules);
    this.efforts = new Map(base?.efforts);
    this.#notes = new Map(base ? base.#notes : []);
    this.#endings = new Map(base ? base.#endings : []);
    this.#addedChars = base ? base.#addedChars : 0;
  }

  add(entry: RecordEntry): void {
    if (!changesNothing(entry)) this.#plan = undefined;
    for (const { key, text } of entry.edits) {
      const index = this.#editable(key);
      if (index !== undefined) this.#change(index, () => this.results.set(index, text));
    }
    this.#addBlock(entry);
    this.#addEffort(entry);
    if (!this.#canFold) return;
    if (entry.fold) this.#addFold(entry.fold);
    this.#dropThinking(entry.withoutThinking ?? []);
  }

  /** This overlay with an entry that is not on record yet. It stays as it is itself. */
  with(entry: RecordEntry): Overlay {
    if (changesNothing(entry)) return this;
    const overlay = new Overlay(this.#conversation, this.#canFold, this, !entry.fold && !entry.withoutThinking);
    overlay.add(entry);
    return overlay;
  }

  /** Whether the reply at `index` is sent with the thinking that it has. */
  keepsThinking(index: number): boolean {
    return !this.leftOut.has(index) && !this.withoutThinking.has(index);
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
  toPlan(first: number, shift: number): Changes {
    const { revision } = this.#conversation;
    const known = this.#plan;
    if (known?.first === first && known.shift === shift && known.revision === revision) return known.changes;
    this.#plan = { first, shift, revision, changes: this.#changesFrom(first, shift) };
    return this.#plan.changes;
  }

  #changesFrom(first: number, shift: number): Changes {
    const { messages } = this.#conversation;
    const inView = (indexes: Iterable<number>) =>
      [...indexes].filter((index) => index >= first && !this.leftOut.has(index)).sort((a, b) => a - b);
    const edited = this.#endings.size > 0 ? new Set([...this.results.keys(), ...this.#endings.keys()]) : this.results;
    const leftOut =
      first === 0 && shift === 0
        ? sorted(this.leftOut)
        : sorted(this.leftOut).flatMap((index) => (index >= first ? index + shift : []));
    const withoutThinking = inView(this.withoutThinking).map((index) => index + shift);
    const efforts = inView(this.efforts.keys()).map((index) => ({
      after: index + shift,
      effort: this.efforts.get(index) as Effort,
    }));
    return {
      results: inView(edited.keys()).map((index) => {
        const [text = "", ending] = [this.results.get(index) ?? messages[index]?.text, this.#endings.get(index)];
        return { index: index + shift, text: ending === undefined ? text : joined(text, ending) };
      }),
      notes: inView(this.#notes.keys()).map((index) => ({ after: index + shift, text: this.#notes.get(index) ?? "" })),
      ...(leftOut.length > 0 && { leftOut }),
      ...(withoutThinking.length > 0 && { withoutThinking }),
      ...(efforts.length > 0 && { efforts }),
    };
  }

  #addBlock({ anchor, block, blockInResult, notes }: RecordEntry): void {
    if (block === undefined) return;
    const after = blockInResult ? this.#editable(anchor) : this.#find(anchor);
    if (after === undefined) return;
    const next = this.#conversation.messages[after + 1];
    if (!next) this.isSettled = false;
    // A result that arrived late must still stand right behind its call.
    if (next?.role === "tool" && !blockInResult) return;
    this.#change(after, () => (blockInResult ? this.#endings : this.#notes).set(after, block));
    const rules = renderBlock(notes.filter(({ source }) => source === "e3"));
    if (rules) this.standingRules.set(after, rules);
  }

  #addEffort({ anchor, effort }: RecordEntry): void {
    const after = effort && this.#find(anchor);
    if (effort && after !== undefined) this.efforts.set(after, effort);
  }

  #addFold({ until, accounts, withoutThinking }: NonNullable<RecordEntry["fold"]>): void {
    // In a history that was wound back to before the fold, its accounts would tell of steps that never happened.
    if (this.#find(until) === undefined) return;
    for (const { key, text, results, standingRules } of accounts) {
      const index = this.#editable(key);
      if (index === undefined) continue;
      this.accounts.add(index);
      this.#change(index, () => {
        this.results.set(index, text);
        if (!standingRules) return;
        this.#endings.set(index, joined(this.#endings.get(index), standingRules));
        this.standingRules.set(index, joined(this.standingRules.get(index), standingRules));
      });
      const named = results.flatMap((result) => this.#find(result) ?? []);
      for (const step of this.#conversation.wholeSteps(named))
        for (const part of step) this.#change(part, () => this.leftOut.add(part));
    }
    this.#dropThinking(withoutThinking);
  }

  #dropThinking(keys: readonly string[]): void {
    for (const key of keys) {
      const reply = this.#conversation.turns[this.#find(key) ?? -1]?.replyIndex ?? -1;
      if (reply >= 0) this.withoutThinking.add(reply);
    }
  }

  #find(key: string): number | undefined {
    const index = this.#conversation.indexOf(key);
    if (index === undefined) this.isSettled = false;
    return index;
  }

  #editable(key: string): number | undefined {
    const index = this.#find(key);
    const message = this.#conversation.messages[index ?? -1];
    return message?.role === "tool" && !message.locked ? index : undefined;
  }

  #change(index: number, change: () => void): void {
    this.#addedChars -= this.#addedAt(index);
    change();
    this.#addedChars += this.#addedAt(index);
  }

  #addedAt(index: number): number {
    const chars = this.#conversation.turns[index]?.chars ?? 0;
    if (this.leftOut.has(index)) return -chars;
    const guidance = (this.#notes.get(index)?.length ?? 0) + (this.#endings.get(index)?.length ?? 0);
    return (this.results.get(index)?.length ?? chars) - chars + guidance;
  }
}
