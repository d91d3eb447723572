import { randomBytes } from "node:crypto";
import { RbError, type Records, type RunRecord, type TranscriptMessage } from "@rb/types";
import { readRecord } from "./read-record.js";

/** All that another process needs to carry a run on. */
export interface RunState {
  readonly record: RunRecord;
  /** The messages that the provider holds, which later requests will not bring again. */
  readonly thread: readonly TranscriptMessage[];
}

/** What has changed since the line before. `calls` replaces the record's entries from `from` on. */
interface Line extends RunRecord {
  readonly from: number;
  readonly thread?: { readonly from: number; readonly messages: readonly TranscriptMessage[] };
  /** A write that timed out may still have happened, so a process must know its own lines. */
  readonly writer: string;
}

/** One run's lines in a `Records`, and how far this process has followed them. */
export class StoredRecord {
  readonly key: string;
  readonly #records: Records;
  readonly #writer = randomBytes(6).toString("base64url");
  #position = 0;
  #calls: RunRecord["calls"] = [];
  #thread: readonly TranscriptMessage[] = [];
  #unnamed: string[] = [];
  /** Two requests of one run may overlap, but their reads and writes must not. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(records: Records, key: string) {
    this.#records = records;
    this.key = key;
  }

  /** The run's state, if another process has added to it since this one last looked. */
  readNew(): Promise<RunState | undefined> {
    return this.#inTurn(() => this.#readNew());
  }

  /** Stores what is new in `state`. If another process got there first, stores nothing and gives that one's state. */
  save(state: RunState, names: readonly string[]): Promise<RunState | undefined> {
    this.#unnamed.push(...names);
    return this.#inTurn(async () => {
      if (await this.#append(state)) return undefined;
      const position = this.#position;
      const theirs = await this.#readNew();
      if (theirs) return theirs;
      // Nothing stands where the next line belongs, so the record was pruned.
      if (this.#position === position) [this.#position, this.#calls, this.#thread] = [0, [], []];
      if (await this.#append(state)) return undefined;
      throw new RbError("Another process is writing the same record.");
    });
  }

  async #readNew(): Promise<RunState | undefined> {
    const texts = await this.#records.read(this.key, this.#position);
    if (texts.length === 0) return undefined;
    const lines = texts.map((text): Line => JSON.parse(text));
    const records = lines.map(readRecord);
    const [calls, thread] = [[...this.#calls], [...this.#thread]];
    lines.forEach((line, index) => {
      replaceFrom(calls, line.from, records[index]?.calls ?? []);
      if (line.thread) replaceFrom(thread, line.thread.from, line.thread.messages);
    });
    [this.#position, this.#calls, this.#thread] = [this.#position + lines.length, calls, thread];
    const newest = records.at(-1);
    const isOwn = lines.every(({ writer }) => writer === this.#writer);
    return newest && !isOwn ? { record: { ...newest, calls }, thread } : undefined;
  }

  async #append({ record, thread }: RunState): Promise<boolean> {
    const [from, threadFrom] = [sharedLength(this.#calls, record.calls), sharedLength(this.#thread, thread)];
    const line: Line = {
      ...record,
      calls: record.calls.slice(from),
      from,
      ...(threadFrom < thread.length && { thread: { from: threadFrom, messages: thread.slice(threadFrom) } }),
      writer: this.#writer,
    };
    const names = [...this.#unnamed];
    if (!(await this.#records.append(this.key, this.#position, JSON.stringify(line), names, record.runId)))
      return false;
    this.#position++;
    this.#calls = record.calls;
    if (line.thread) this.#thread = thread;
    this.#unnamed.splice(0, names.length);
    return true;
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}

function sharedLength<Item>(stored: readonly Item[], own: readonly Item[]): number {
  let length = 0;
  while (length < stored.length && stored[length] === own[length]) length++;
  return length;
}

function replaceFrom<Item>(list: Item[], from: number, items: readonly Item[]): void {
  list.length = Math.min(list.length, from);
  for (const item of items) list.push(item);
}
