import { randomUUID } from "node:crypto";
import { makeReadOutputTool } from "@rb/token-saving";
import {
  type Arm,
  type FsmState,
  RbError,
  type RunRecord,
  type Tool,
  type Transcript,
  type TranscriptMessage,
} from "@rb/types";
import { messageOf, RUN_RECORD_VERSION } from "@rb/types/internal";
import { assignArm } from "../assign-arm.js";
import type { RunOptions } from "../options/run-options.js";
import { unplannedCall } from "../planning/unplanned-call.js";
import { readRecord } from "../record/read-record.js";
import { RunReporter } from "../telemetry/run-reporter.js";
import { type Call, type CallOptions, CallRunner } from "./call-runner.js";
import { EarlyCuts } from "./early-cuts.js";
import { ManualSteps, type StepDecision, type StepInput, type StepResult } from "./manual-steps.js";
import { RunLedger } from "./run-ledger.js";
import { errorName, RunLifecycle } from "./run-lifecycle.js";
import type { RunStats } from "./run-stats.js";
import { DEFAULT_CLOSE_MS, type Services } from "./services.js";
import type { CallResult } from "./settle-call.js";
import type { StepLogEntry } from "./step-log.js";

/** One run: one conversation of one agent. Make it with `rb.session()`. Nothing here throws into the agent. */
export class SteeringSession implements AsyncDisposable {
  readonly runId: string;
  /** Null outside an experiment. */
  readonly arm: Arm | null;
  /** rb's own tools, to register before the first call: `read_output`, over this run's newest request. */
  readonly tools: readonly Tool[];
  readonly #options: RunOptions;
  readonly #services: Services;
  readonly #ledger: RunLedger;
  readonly #lifecycle: RunLifecycle;
  readonly #calls: CallRunner;
  #manual: ManualSteps | undefined;
  #earlyCuts: EarlyCuts | undefined;
  /** Calls are planned one at a time, because they share what is known of the conversation. */
  #planning: Promise<unknown> = Promise.resolve();

  constructor(options: RunOptions, services: Services, { aside = false } = {}) {
    const resumed = options.resume && readRecord(options.resume);
    const { experiment } = options;
    this.runId = options.runId ?? resumed?.runId ?? randomUUID();
    this.arm =
      resumed?.arm ??
      (experiment ? assignArm(experiment.experimentId, experiment.unitId, experiment.onFraction, experiment) : null);
    this.#options = options;
    this.#services = services;
    this.#ledger = new RunLedger(resumed);
    const reporter = services.queue && new RunReporter(services.queue, services.redact, this.runId);
    this.#lifecycle = new RunLifecycle(reporter);
    this.#calls = new CallRunner({
      runId: this.runId,
      arm: this.arm,
      options,
      services,
      ledger: this.#ledger,
      reporter,
      aside,
    });
    this.tools = [makeReadOutputTool(() => this.messages)];
  }

  /** The run's state as JSON. Pass it as `resume` to carry on in another process. */
  get record(): RunRecord {
    const { entries, unanswered } = this.#ledger;
    return {
      version: RUN_RECORD_VERSION,
      runId: this.runId,
      arm: this.arm,
      calls: [...entries],
      ...(unanswered && { unanswered }),
    };
  }

  /** The calls that this session has seen answered. */
  get stepLog(): StepLogEntry[] {
    return this.#ledger.stepLog;
  }

  get stats(): RunStats {
    return this.#ledger.stats;
  }

  get state(): FsmState {
    return this.outcome === null ? (this.#ledger.entries.at(-1)?.state ?? "INIT") : "END";
  }

  /** Null while the run goes on. */
  get outcome(): string | null {
    return this.#lifecycle.outcome;
  }

  /** For adapters whose framework asks about each tool result before the request exists. */
  get earlyCuts(): EarlyCuts {
    this.#earlyCuts ??= new EarlyCuts(this.#options, this.#services, this.arm);
    return this.#earlyCuts;
  }

  /** Reports the run to the backend. The first call does this by itself. */
  start(): void {
    this.#lifecycle.start(this.#options, this.arm);
  }

  /** Plans one model call. It never rejects, and the same request gets the same plan until it is answered. */
  beginCall(transcript: Transcript, options: CallOptions = {}): Promise<Call> {
    const call = this.#planning
      .then(() => {
        this.#lifecycle.start(this.#options, this.arm, transcript);
        this.#lifecycle.carryOn();
        return this.#calls.begin(transcript, options);
      })
      .catch((error: unknown) => {
        this.#services.onError(error);
        return unplannedCall();
      });
    this.#planning = call;
    return call;
  }

  /** Commits a call with its reply. Gives a stamp: a record of this call alone, for `joinRecords`. */
  endCall(call: Call, result: CallResult = {}): RunRecord {
    try {
      const stamp = this.#calls.end(call, result);
      if (stamp) return stamp;
    } catch (error) {
      this.#services.onError(error);
    }
    return { version: RUN_RECORD_VERSION, runId: this.runId, arm: this.arm, calls: [] };
  }

  /**
   * Runs the finish check on a final reply before its call is ended, as with `endStep`, which is given no reply. Gives
   * the message that sends the agent back to work, or undefined when the reply may stand.
   */
  checkFinish(reply: string): string | undefined {
    return this.#calls.checkFinish({ role: "assistant", text: reply, toolCalls: [] });
  }

  /** The call got no reply. Nothing is committed, and unless another call follows, `finish()` reports the failure. */
  failCall(call: Call, error: unknown): void {
    this.#lifecycle.failure = errorName(error);
    this.#calls.fail(call, errorName(error));
  }

  /** The plan's model could not take the call, which goes to the agent's own. Reports why, and stops routing there. */
  dropRoute(call: Call, error: unknown): void {
    this.#services.onError(error);
    this.#calls.dropRoute(call);
  }

  /**
   * The provider refused the history's signed thinking. Changes the call's plan to leave it out, now and later, and
   * reports why. False when rb may not, or has every call on record and so is not the cause.
   */
  dropThinking(call: Call, error: unknown): boolean {
    // As after Claude Code's compaction, which keeps its last reply. The refusal would have come without rb too.
    const isRewritten = this.#calls.hasNewHistory(call);
    const cause = isRewritten
      ? "The agent has rewritten its history"
      : "rb has no record of some of its calls, so any changes that it made then are lost";
    const reason = `The provider refused the earlier thinking, so the conversation goes on without it. ${cause}: ${messageOf(error)}`;
    const dropped = this.#calls.dropThinking(call, reason);
    if (dropped && !isRewritten) this.#services.onError(new RbError(reason));
    return dropped;
  }

  /** The provider refused the call's change of effort. Takes it out, makes no more, and reports why. False if it had none. */
  dropEffort(call: Call, error: unknown): boolean {
    const reason = `The provider refused a change of effort, so this run keeps the effort that it has: ${messageOf(error)}`;
    const dropped = this.#calls.dropEffort(call, reason);
    if (dropped) this.#services.onError(new RbError(reason));
    return dropped;
  }

  /** The call's plan could not be stored. Changes it to hold only what was on record before, and reports why. */
  withdraw(call: Call, error: unknown): void {
    const reason = `The run's record could not be stored, so the request has only the changes on record: ${messageOf(error)}`;
    this.#services.onError(new RbError(reason));
    this.#calls.withdraw(call, reason);
  }

  /** The history of the newest request, as the caller has it. */
  get messages(): readonly TranscriptMessage[] {
    return this.#calls.conversation.messages;
  }

  /** The last answered request with its reply: what a provider that keeps the thread holds. */
  get thread(): readonly TranscriptMessage[] {
    return this.#calls.held;
  }

  /** Goes on from this run's record, and its thread, as another process left them. The step log stays. */
  catchUp(record: RunRecord, thread: readonly TranscriptMessage[] = []): void {
    this.#calls.catchUp(record, thread);
  }

  /** A copy for a request that is no step of the run, such as a summary of it. It adds no change and reports nothing. */
  aside(): SteeringSession {
    const options = { ...this.#options, resume: undefined, runId: this.runId, cacheMarks: false };
    const copy = new SteeringSession(
      options,
      { ...this.#services, queue: undefined, tracer: undefined },
      { aside: true },
    );
    copy.catchUp(this.record, this.thread);
    return copy;
  }

  /** For adapters: passes a fault that they got round to `onError`. */
  reportError(error: unknown): void {
    this.#services.onError(error);
  }

  /** For a harness of your own: scores the step before, and says what the next model call should be told. */
  async beginStep(step: StepInput): Promise<StepDecision> {
    this.#manual ??= new ManualSteps(this.#options.task);
    const transcript = this.#manual.transcriptFor(step, this.#ledger.entries.length);
    return this.#manual.decisionFor(await this.beginCall(transcript, { madeEdits: new Map() }));
  }

  endStep(decision: StepDecision, { observation, ...result }: StepResult = {}): void {
    const call = this.#manual?.calls.get(decision);
    if (!call) {
      this.#services.onError(new RbError("endStep was given a decision from another session."));
      return;
    }
    this.#manual?.settle(observation);
    this.endCall(call, result);
  }

  /** Ends the run. With no outcome it is `completed`, which is not `success`: only you can grade a run. */
  finish({ outcome }: { outcome?: string } = {}): void {
    this.start();
    this.#lifecycle.finish(outcome);
  }

  markFailure(reason?: string): void {
    this.finish({ outcome: reason ? `failure: ${reason}` : "failure" });
  }

  /** Ends the run because `error` escaped from it, as `failure: <ErrorName>`. */
  abort(error: unknown): void {
    this.#lifecycle.carryOn();
    this.#lifecycle.failure = errorName(error);
    this.finish();
  }

  /** Runs `work` and closes the session. Unlike `await using`, it sees an exception, records it and throws it on. */
  async run<Result>(work: (session: this) => Result | Promise<Result>): Promise<Result> {
    try {
      return await work(this);
    } catch (error) {
      this.abort(error);
      throw error;
    } finally {
      await this.close();
    }
  }

  /** Finishes the run, and waits until its telemetry is stored. For a run that is only paused, use `rb.flush()`. */
  async close({ timeoutMs = DEFAULT_CLOSE_MS }: { timeoutMs?: number } = {}): Promise<void> {
    this.finish();
    await this.#services.queue?.drain(timeoutMs);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
