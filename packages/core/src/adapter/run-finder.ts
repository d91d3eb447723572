import { randomUUID } from "node:crypto";
import { RbError, type Records, type RunRecord, type TranscriptMessage } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import type { RunOptions } from "../options/run-options.js";
import type { ReasonBlocks } from "../reason-blocks.js";
import { memoryRecords } from "../record/memory-records.js";
import { type RunState, StoredRecord } from "../record/stored-record.js";
import type { SteeringSession } from "../session/steering-session.js";
import { LiveRun, storedName } from "./live-run.js";
import { RecentRuns } from "./recent-runs.js";
import { replyKey, replyNames, requestKey } from "./run-names.js";

/** A history is looked up by this many of its newest replies. */
const NAMES_ASKED = 64;

/** What a caller knows of the conversation that a request belongs to. With none of it, the history tells. */
export interface RunAddress {
  /** Whose request it is. Runs and their records never cross scopes. */
  readonly scope?: string | undefined;
  /** The caller's own id for the conversation. */
  readonly conversation?: string | undefined;
  /** Options for the run if it is not in memory, over the driver's own. */
  readonly run?: RunOptions | undefined;
}

interface Sought extends RunAddress {
  readonly messages: readonly TranscriptMessage[];
  readonly threadId: string | undefined;
}

/** Finds the run of each request: in memory, else in the record store, else it opens one. */
export class RunFinder {
  /** The run that made the newest request. */
  latest: SteeringSession;
  readonly hasOneRun: boolean;
  /** By their keys in the record store. */
  readonly #live = new RecentRuns<string, LiveRun>();
  readonly #rb: ReasonBlocks;
  readonly #options: RunOptions;
  readonly #records: Records | undefined;
  #only: Promise<LiveRun> | undefined;
  /** Made before any request, so that its id can be read and a bad option throws at once. */
  #unused: SteeringSession | undefined;

  constructor(rb: ReasonBlocks, options: RunOptions, oneConversation: boolean) {
    this.#rb = rb;
    this.#options = options;
    this.hasOneRun = oneConversation || options.runId !== undefined;
    this.#records = rb.records ?? (this.hasOneRun ? undefined : memoryRecords());
    this.latest = rb.session(options);
    this.#unused = this.latest;
  }

  /** The most recently used first. */
  get runs(): LiveRun[] {
    return [...this.#live.values()];
  }

  async find(sought: Sought): Promise<LiveRun> {
    const isOnly = this.hasOneRun && !sought.scope && !sought.conversation && !sought.run;
    if (isOnly) this.#only ??= this.#claim(sought);
    const run = await ((isOnly && this.#only) || this.#claim(sought));
    await run.catchUp().catch(this.#reportUnread);
    run.learn(sought.threadId);
    this.latest = run.session;
    return run;
  }

  /** A copy of the run whose history a side request shares. No run is joined, advanced or let go. */
  async aside(sought: Sought): Promise<LiveRun> {
    const options = this.#optionsFor(sought);
    const sharesHistory = sought.threadId || sought.messages.some(({ role }) => role === "assistant");
    const key = sharesHistory ? await this.#keyOf(sought, this.#scopeOf(sought)) : undefined;
    const live = key === undefined ? undefined : this.#live.peek(key);
    await live?.catchUp().catch(this.#reportUnread);
    const state = live || key === undefined ? undefined : await this.#stored(key)?.readNew().catch(this.#reportUnread);
    const session = live?.session ?? this.#open(options, state);
    if (!live && !state && sought.conversation)
      session.catchUp({ ...session.record, calls: await this.#inherited(sought) });
    return new LiveRun(session.aside());
  }

  reportError(error: unknown): void {
    this.#rb.reportError(error);
  }

  async #claim(sought: Sought): Promise<LiveRun> {
    const scope = this.#scopeOf(sought);
    const resumes = this.#unused && this.#options.resume;
    // Nothing is awaited on the usual way here, so that two requests cannot claim one run.
    const found = this.#keyOf(sought, scope);
    const key = typeof found === "object" ? await found : found;
    const run = this.#live.get(key ?? "") ?? (await this.#load(key, sought, scope));
    run.expects = undefined;
    // In any other history, the replies may be examples that every conversation opens with.
    if (resumes) for (const name of replyNames(sought.messages, NAMES_ASKED)) run.learn(name);
    return run;
  }

  #keyOf(sought: Sought, scope: string): string | undefined | Promise<string | undefined> {
    const { conversation, messages, threadId } = sought;
    if (conversation) return storedName(scope, `conversation ${conversation}`);
    const [newest = threadId] = replyNames(messages, 1);
    if (newest === undefined) return this.#expecting(scope, requestKey(messages));
    return this.#knowing(scope, newest) ?? this.#lookUp(sought, scope);
  }

  async #lookUp({ messages, threadId }: Sought, scope: string): Promise<string | undefined> {
    const names = [...replyNames(messages, NAMES_ASKED), ...(threadId ? [threadId] : [])];
    const stored = await this.#records?.find(names.map((name) => storedName(scope, name))).catch(this.#reportUnread);
    const known = names.reduce((key, name) => key ?? this.#knowing(scope, name), stored);
    if (known) return known;
    const at = messages.findLastIndex(({ role }) => role === "assistant");
    const reply = messages[at];
    const keys = [requestKey(messages)];
    // The history's start was trimmed, or a stream that was stopped has left a part of a reply that no run knows.
    if (reply?.role === "assistant") keys.push(replyKey(reply, messages[at - 1]), requestKey(messages.slice(0, at)));
    return keys.reduce<string | undefined>((found, key) => found ?? this.#expecting(scope, key), undefined);
  }

  #knowing(scope: string, name: string): string | undefined {
    return (
      this.#first(scope, ({ expects }) => expects?.name === name) ?? this.#first(scope, (run) => run.names.has(name))
    );
  }

  #expecting(scope: string, key: string): string | undefined {
    return this.#first(scope, ({ expects }) => expects?.key === key);
  }

  #first(scope: string, matches: (run: LiveRun) => boolean): string | undefined {
    for (const [key, run] of this.#live.entries()) if (run.scope === scope && matches(run)) return key;
    return undefined;
  }

  async #load(known: string | undefined, sought: Sought, scope: string): Promise<LiveRun> {
    const key = known ?? randomUUID();
    const stored = this.#stored(key);
    const state = known === undefined ? undefined : await stored?.readNew().catch(this.#reportUnread);
    const inherited = !state && sought.conversation ? await this.#inherited(sought) : [];
    const loadedMeanwhile = this.#live.get(key);
    if (loadedMeanwhile) return loadedMeanwhile;
    const unused = state || sought.run ? undefined : this.#unused;
    const resume = this.#unused && this.#options.resume;
    this.#unused = undefined;
    const session = unused ?? this.#open({ ...this.#optionsFor(sought), resume }, state);
    if (inherited.length > 0) session.catchUp({ ...session.record, calls: inherited });
    const run = new LiveRun(session, scope, stored);
    run.caller = sought.scope;
    this.#live.keep(key, run);
    return run;
  }

  /** A fork has a new id and another run's history, which it must send as that run did. The cost stays that run's. */
  async #inherited(sought: Sought): Promise<RunRecord["calls"]> {
    const hasReplies = sought.messages.some(({ role }) => role === "assistant");
    const key = hasReplies ? await this.#lookUp(sought, this.#scopeOf(sought)) : undefined;
    if (key === undefined) return [];
    const stored = await this.#stored(key)?.readNew().catch(this.#reportUnread);
    const record = stored?.record ?? this.#live.peek(key)?.session.record;
    return (record?.calls ?? []).map(({ costUsd: _theirs, ...entry }) => entry);
  }

  #stored(key: string): StoredRecord | undefined {
    return this.#records && new StoredRecord(this.#records, key);
  }

  #open(options: RunOptions, state: RunState | undefined): SteeringSession {
    if (!state) return this.#rb.session(options);
    const session = this.#rb.session({ ...options, resume: { ...state.record, calls: [] } });
    session.catchUp(state.record, state.thread);
    return session;
  }

  #optionsFor({ run }: RunAddress): RunOptions {
    return { ...this.#options, resume: undefined, ...run };
  }

  /** Runs that the user has told apart never become one, even with the same history. */
  #scopeOf(address: RunAddress): string {
    const { orgId, projectId, runId, experiment } = this.#optionsFor(address);
    return JSON.stringify([address.scope ?? "", orgId, projectId, runId, experiment?.experimentId, experiment?.unitId]);
  }

  readonly #reportUnread = (cause: unknown): undefined => {
    this.#rb.reportError(new RbError(`A run's record could not be read: ${messageOf(cause)}`, { cause }));
    return undefined;
  };
}
