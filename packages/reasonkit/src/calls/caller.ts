import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@rb/types/internal";
import { stripThinking } from "../replies/strip-thinking.js";
import type { CallOptions, CallRecord, ModelFunction, StageEvent } from "./call-options.js";
import { collectReply } from "./collect-reply.js";
import { withoutTags } from "./compose-prompt.js";
import { callContext } from "./current-call.js";

export type Failure = { failure: "error" | "blank" | "budget"; cause: unknown };
/** A reply without its thinking, which is never blank, or why there is none. */
export type Outcome = { text: string } | Failure;

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 5000;

/** Makes one run's model calls, within its limits, and keeps the record of them. Only an abort makes it throw. */
export class Caller {
  readonly calls: CallRecord[] = [];
  readonly notes: string[] = [];
  readonly #options: CallOptions;
  #listener: CallOptions["onStage"];

  constructor(options: CallOptions) {
    this.#options = options;
    this.#listener = options.onStage;
  }

  get callsLeft(): number {
    return (this.#options.maxCalls ?? Number.POSITIVE_INFINITY) - this.calls.length;
  }

  note(note: string): void {
    this.notes.push(note);
    this.#emit({ type: "note", note });
  }

  /** `reserve` is the number of calls that retries must leave for later stages. */
  async ask(fn: ModelFunction, stage: string, prompt: string, reserve = 0): Promise<Outcome> {
    const { retries = 0, maxCalls, signal } = this.#options;
    let outcome: Outcome = { failure: "budget", cause: new Error(`maxCalls (${maxCalls}) is used up`) };
    for (let attempt = 1; this.callsLeft > reserve; attempt++) {
      outcome = await this.#attempt(fn, stage, prompt, attempt);
      if ("text" in outcome || attempt > retries) break;
      if (outcome.failure === "error" && this.callsLeft > reserve) {
        await sleep(Math.min(FIRST_PAUSE_MS * 2 ** (attempt - 1), LONGEST_PAUSE_MS), undefined, { signal });
      }
    }
    return outcome;
  }

  /** Runs the user's code, and stops waiting for it at a time-out or an abort. */
  async bounded<Result>(stage: string, work: (signal: AbortSignal) => Result | Promise<Result>): Promise<Result> {
    const { timeoutMs, signal: runSignal } = this.#options;
    runSignal?.throwIfAborted();
    const timeout = new AbortController();
    const signal = runSignal ? AbortSignal.any([runSignal, timeout.signal]) : timeout.signal;
    const expire = () => timeout.abort(new DOMException(`timed out after ${timeoutMs} ms`, "TimeoutError"));
    const timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs);
    let giveUp = () => {};
    try {
      return await new Promise<Result>((resolve, reject) => {
        giveUp = () => reject(signal.reason);
        signal.addEventListener("abort", giveUp);
        Promise.resolve(callContext.run({ stage, signal }, work, signal)).then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
    }
  }

  async #attempt(fn: ModelFunction, stage: string, prompt: string, attempt: number): Promise<Outcome> {
    this.#options.signal?.throwIfAborted();
    const record: CallRecord = { stage, prompt, response: "", attempt, durationMs: 0 };
    this.calls.push(record);
    this.#emit({ type: "start", stage, attempt });
    const started = performance.now();
    let outcome: Outcome;
    try {
      await this.bounded(stage, (signal) => collectReply(fn(prompt), record, signal));
      const spoken = stripThinking(record.response, prompt);
      const text = withoutTags(spoken, prompt);
      if (text !== spoken) this.note(`The ${stage} reply copied the prompt's tags, which were removed.`);
      const onlyHeld = spoken.trim() ? "a copy of the prompt" : "thinking";
      const blank = record.response.trim() ? `the reply held only ${onlyHeld}` : "the reply was blank";
      outcome = text.trim() ? { text } : { failure: "blank", cause: new Error(blank) };
    } catch (cause) {
      outcome = { failure: "error", cause };
    }
    record.durationMs = Math.round(performance.now() - started);
    if ("failure" in outcome) record.error = messageOf(outcome.cause);
    this.#emit({ type: "end", ...record });
    this.#options.signal?.throwIfAborted();
    return outcome;
  }

  #emit(event: StageEvent): void {
    if (this.#options.verbose && event.type !== "start") {
      const line = event.type === "note" ? event.note : `${event.stage}: ${event.error ?? `${event.durationMs} ms`}`;
      console.error(`[reasonkit] ${line.replace(/\p{Cc}+/gu, " ")}`);
    }
    const drop = (error: unknown) => {
      this.#listener = undefined;
      this.note(`onStage threw, and was not called again: ${messageOf(error)}`);
    };
    try {
      Promise.resolve(this.#listener?.(event)).catch(drop);
    } catch (error) {
      drop(error);
    }
  }
}
