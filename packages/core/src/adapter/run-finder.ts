import { hashText } from "@rb/text/internal";
import type { AssistantMessage, TranscriptMessage } from "@rb/types";
import type { RunOptions } from "../options/run-options.js";
import type { ReasonBlocks } from "../reason-blocks.js";
import type { SteeringSession } from "../session/steering-session.js";
import { runToDrop } from "./run-to-drop.js";

/** Shorter ids, such as `call_0`, are counters that every conversation repeats. */
const UNIQUE_ID_CHARS = 16;

export interface FoundRun {
  readonly session: SteeringSession;
  /** The keys of its replies and of its server-side threads. */
  readonly known: Set<string>;
  /** What its next request should end with. Cleared when a request claims it, so that twins get a run each. */
  expects?: string | undefined;
}

/** A framework joins and trims a reply's text in its own way, so white space does not count. */
export function replyKey({ text, toolCalls }: AssistantMessage, asked: TranscriptMessage | undefined): string {
  const id = toolCalls[0]?.id ?? "";
  return id.length >= UNIQUE_ID_CHARS ? id : hashText(`${asked?.text}\0${id}\0${text.replace(/\s+/g, "")}`);
}

/** Names a request that got no reply, so that its retry finds the same run. */
export const requestKey = (messages: readonly TranscriptMessage[]): string =>
  hashText(`${messages.length}\0${messages.at(-1)?.text}`);

function* replyKeys(messages: readonly TranscriptMessage[]): Generator<string> {
  for (let index = messages.length - 1; index >= 0; index--) {
    const message = messages[index];
    if (message?.role === "assistant") yield replyKey(message, messages[index - 1]);
  }
}

/**
 * A model wrapper is meant for one conversation, but agents get kept in module variables and sub-agents inherit
 * models. Requests carry no run id, so this tells conversations apart by the replies in their history.
 */
export class RunFinder {
  /** The most recently used last. */
  readonly #runs = new Set<FoundRun>();
  readonly #rb: ReasonBlocks;
  readonly #options: RunOptions;
  #unused: FoundRun | undefined;
  #latest: FoundRun;

  constructor(rb: ReasonBlocks, options: RunOptions) {
    this.#rb = rb;
    this.#options = options;
    this.#latest = { session: rb.session(options), known: new Set() };
    this.#unused = this.#latest;
  }

  /** The run that made the newest request. */
  get latest(): SteeringSession {
    return this.#latest.session;
  }

  get sessions(): SteeringSession[] {
    return Array.from(this.#runs, ({ session }) => session);
  }

  find(messages: readonly TranscriptMessage[], threadId: string | undefined): FoundRun {
    const run = this.#first(messages) ?? this.#known(messages, threadId) ?? this.#another();
    run.expects = undefined;
    if (threadId) run.known.add(threadId);
    this.#latest = run;
    this.#runs.delete(run);
    this.#runs.add(run);
    return run;
  }

  #first(messages: readonly TranscriptMessage[]): FoundRun | undefined {
    const run = this.#unused;
    this.#unused = undefined;
    // In any other history, the replies may be examples that every conversation opens with.
    if (run && this.#options.resume) for (const key of replyKeys(messages)) run.known.add(key);
    return this.#options.runId === undefined ? run : this.#latest;
  }

  #known(messages: readonly TranscriptMessage[], threadId: string | undefined): FoundRun | undefined {
    const runs = [...this.#runs].reverse();
    const expecting = (key: string) => runs.find(({ expects }) => expects === key);
    const knowing = (key: string) => expecting(key) ?? runs.find(({ known }) => known.has(key));
    for (const key of replyKeys(messages)) {
      const run = knowing(key);
      if (run) return run;
    }
    if (threadId) return knowing(threadId);
    // A stream that was stopped leaves a part of a reply, which no run knows, behind the request that failed.
    const reply = messages.findLastIndex(({ role }) => role === "assistant");
    return expecting(requestKey(messages)) ?? (reply > 0 ? expecting(requestKey(messages.slice(0, reply))) : undefined);
  }

  #another(): FoundRun {
    const idle = runToDrop([...this.#runs], ({ session }) => session);
    if (idle) this.#runs.delete(idle);
    return { session: this.#rb.session({ ...this.#options, resume: undefined }), known: new Set() };
  }
}
