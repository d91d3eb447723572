import type { Arm, AssistantMessage, Plan, RecordEntry, RunRecord, Transcript, TranscriptMessage } from "@rb/types";
import { RUN_RECORD_VERSION } from "@rb/types/internal";
import { callAsSent, callWithoutRb } from "../billing/metered-call.js";
import { SpendMeter } from "../billing/spend-meter.js";
import type { RunOptions } from "../options/run-options.js";
import { CallPlanner } from "../planning/call-planner.js";
import type { Choice } from "../planning/choice.js";
import { type Decision, decisionOf } from "../planning/decision.js";
import { type Situation, situationOf } from "../planning/situation.js";
import { Conversation } from "../record/conversation.js";
import { joinThread } from "../record/join-thread.js";
import { RecordIndex } from "../record/record-index.js";
import { endCallSpan, failCallSpan, startCallSpan } from "../telemetry/call-span.js";
import type { RunReporter } from "../telemetry/run-reporter.js";
import type { Span } from "../telemetry/tracer.js";
import type { FinishFinding } from "../watch/finish-check.js";
import { type RunLedger, wasAnswered } from "./run-ledger.js";
import { statsOfCall } from "./run-stats.js";
import type { Services } from "./services.js";
import { type CallResult, settleCall } from "./settle-call.js";
import { openStep, type StepLogEntry, withFinding } from "./step-log.js";

export interface CallOptions {
  /** The record that the history itself carries, from `joinRecords`. It wins over the session's own. */
  record?: RunRecord;
  /** For a replay: when the call was made, in milliseconds since 1970. */
  time?: number;
  /** The cuts from `earlyCuts`, by call id. They go on record, and the plan has no others. */
  madeEdits?: ReadonlyMap<string, string>;
}

/** One planned model call. */
export interface Call {
  readonly plan: Plan;
  /** The call's entry in the step log. `endCall` completes it. */
  readonly step: StepLogEntry;
}

interface Attempt {
  readonly situation: Situation;
  decision: Decision;
  readonly form: string;
  /** The call was made at another time, so the clock says nothing of its latency. */
  readonly replayed: boolean;
  startedAt: number;
  span?: Span;
  stamp?: RunRecord;
  finding?: FinishFinding;
}

/** What a plan depends on besides the history. When a server has lost a thread, the same history comes in another form. */
const formOf = ({ messages, model, bound, continuesThread, readOutput, cacheMarks }: Transcript): string =>
  JSON.stringify([messages.length, model, bound, continuesThread, readOutput, cacheMarks]);

export interface Run {
  readonly runId: string;
  readonly arm: Arm | null;
  readonly options: RunOptions;
  readonly services: Services;
  readonly ledger: RunLedger;
  readonly reporter: RunReporter | undefined;
  /** Its calls get only the changes on record. */
  readonly aside: boolean;
}

/** Takes a run's calls from plan to commit. A retry reuses its plan, and an entry counts only once it has its reply. */
export class CallRunner {
  readonly conversation = new Conversation();
  readonly #run: Run;
  readonly #planner: CallPlanner;
  readonly #spend: SpendMeter;
  readonly #attempts = new WeakMap<Call, Attempt>();
  #record = new RecordIndex(this.conversation);
  #rewrites = 0;
  #pending: Call | undefined;
  /** The last answered request with its reply: what a provider that keeps the thread holds. */
  #answered: { messages: readonly TranscriptMessage[]; reply: CallResult["reply"] } | undefined;

  constructor(run: Run) {
    this.#run = run;
    this.#spend = new SpendMeter(run.services.prices);
    this.#planner = new CallPlanner(run.options, run.services, this.conversation);
  }

  /** What a provider that keeps the thread holds. */
  get held(): readonly TranscriptMessage[] {
    const { messages = [], reply } = this.#answered ?? {};
    return reply ? [...messages, reply] : messages;
  }

  /** Goes on from a record, and a thread, that another process has added to. */
  catchUp({ calls, unanswered }: RunRecord, held: readonly TranscriptMessage[]): void {
    Object.assign(this.#run.ledger, { entries: calls, unanswered });
    this.#pending = undefined;
    if (held.length > 0) this.#answered = { messages: held, reply: undefined };
  }

  async begin(transcript: Transcript, { record, time, madeEdits }: CallOptions): Promise<Call> {
    const { conversation } = this;
    const { ledger, options, arm } = this.#run;
    const thread = joinThread(transcript, () => this.held);
    const known = conversation.messages.length;
    const unchanged = conversation.update(thread.messages);

    const form = formOf(transcript);
    const pending = this.#pending;
    const attempt = pending && this.#attempts.get(pending);
    if (pending && attempt) {
      const isRetry = unchanged === known && unchanged === thread.messages.length && attempt.form === form;
      if (isRetry) return this.#startAttempt(pending, attempt);
      // A stream that was cut off can leave its reply in the history, and then what it was sent has been sent.
      if (wasAnswered(attempt.decision.entry, conversation)) this.end(pending, {}, false);
    }
    const leftOpen = ledger.settleUnanswered(conversation);
    if (record) ledger.adopt(record.calls, conversation);
    this.#reportResults();

    const changedAt = unchanged < known ? unchanged : Number.POSITIVE_INFINITY;
    this.#record = this.#record.of(ledger.entries, Boolean(transcript.canFold || transcript.continuesThread));
    const situation = situationOf(conversation, {
      transcript,
      thread,
      record: this.#record,
      rewrites: this.#rewrites,
      arm,
      past: ledger.entries,
      time: time ?? Date.now(),
      changedAt,
      madeEdits,
      isUpgrade: (record ?? (this.#answered ? undefined : options.resume))?.version === 1,
      options,
    });
    this.#rewrites = situation.rewrites;
    const decision = decisionOf(situation, await this.#choose(situation, pending ? undefined : leftOpen), options);
    const call = { plan: decision.plan, step: openStep(decision) };
    this.#pending = call;
    ledger.unanswered = decision.entry;
    return this.#startAttempt(call, { situation, decision, form, replayed: time !== undefined, startedAt: 0 });
  }

  /** Commits the call, once, and gives its stamp. Undefined for a call that this run did not plan. */
  end(call: Call, result: CallResult, stamped = true): RunRecord | undefined {
    const attempt = this.#attempts.get(call);
    if (!attempt || attempt.stamp) return attempt?.stamp;
    const { runId, arm, ledger, reporter, services } = this.#run;
    const { decision } = attempt;
    if (result.reply && this.#pending === call) this.checkFinish(result.reply);
    const checked = withFinding(call.step, attempt.finding);
    const latencyMs =
      result.latencyMs ?? (attempt.replayed ? undefined : Math.round(performance.now() - attempt.startedAt));
    const { step, entry, billed, report } = settleCall(
      decision,
      checked,
      Object.assign({}, result, { latencyMs }),
      services.prices,
    );
    attempt.stamp = { version: RUN_RECORD_VERSION, runId, arm, calls: [entry] };
    ledger.commit(entry, Object.assign(call.step, step), statsOfCall(decision, step, result.reply), stamped);
    if (this.#pending === call) this.#pending = undefined;
    this.#answered = { messages: decision.messages, reply: result.reply };

    const restated = result.restate?.(step, callWithoutRb(decision, billed));
    const spend = () => (step.usage ? { spend: this.#spend.add(callAsSent(decision, billed, step.usage)) } : {});
    this.#guarded(() => reporter?.step({ ...report(), ...(restated ?? spend()) }, result.reply));
    const content = services.traceContent ? { reply: result.reply, redact: services.redact } : undefined;
    this.#closeSpan(attempt, (span) => endCallSpan(span, step, content));
    return attempt.stamp;
  }

  /** Checks the reply to the call that is under way, and gives the note that sends the agent back, if one is due. */
  checkFinish(reply: AssistantMessage): string | undefined {
    const attempt = this.#pending && this.#attempts.get(this.#pending);
    if (attempt) attempt.finding ??= this.#planner.checkFinish(reply, attempt.decision);
    return attempt?.finding?.note;
  }

  dropRoute(call: Call): void {
    const attempt = this.#attempts.get(call);
    if (!attempt) return;
    const { route, ...entry } = attempt.decision.entry;
    if (route !== undefined) this.#planner.router.droppedRoutes.add(route);
    attempt.decision = { ...attempt.decision, entry };
  }

  dropEffort(call: Call, reason: string): boolean {
    return this.#revise(call, ({ decision }) => {
      const { assessment, skippedReason, heldBack, saving, canRestore } = decision;
      const { effort, ...entry } = decision.entry;
      if (effort === undefined || !decision.applied) return undefined;
      this.#planner.router.effortWasRefused = true;
      return { entry, assessment, skippedReason, saving, canRestore, heldBack: [...heldBack, reason] };
    });
  }

  /** Takes what is new out of the call's plan. */
  withdraw(call: Call, reason: string): void {
    this.#revise(call, ({ situation, decision: { entry, assessment } }) => {
      const choice = this.#planner.repeat(situation, [reason]);
      const { state, difficulty } = entry;
      return { ...choice, assessment, entry: { ...choice.entry, state, difficulty } };
    });
  }

  /** The run has made calls, but none of them for the first reply in this call's history. */
  hasNewHistory(call: Call): boolean {
    const { conversation } = this;
    const byAnchor = this.#attempts.get(call)?.situation.record.byAnchor;
    const firstReply = conversation.messages.findIndex(({ role }) => role === "assistant");
    return Boolean(byAnchor?.size) && !byAnchor?.has(conversation.keyAt(firstReply - 1));
  }

  /** Takes all signed thinking out of the call's plan, and out of later ones. False if there is none to take. */
  dropThinking(call: Call, reason: string): boolean {
    return this.#revise(call, ({ situation, decision }) => {
      const { entry, assessment, skippedReason, heldBack, saving, canRestore } = decision;
      const sent = situation.onRecord.with(entry);
      const replies = this.conversation.signedReplies().filter((index) => sent.keepsThinking(index));
      const isOnRecord = (index: number) => situation.record.byAnchor.has(this.conversation.keyAt(index - 1));
      if (!situation.applied || !situation.canFold || replies.every(isOnRecord)) return undefined;
      const withoutThinking = replies.map((index) => this.conversation.replyKeyAt(index));
      const kept = { assessment, skippedReason, saving, canRestore };
      return { ...kept, entry: { ...entry, withoutThinking }, heldBack: [...heldBack, reason] };
    });
  }

  fail(call: Call, errorName: string): void {
    const attempt = this.#attempts.get(call);
    if (attempt) this.#closeSpan(attempt, (span) => failCallSpan(span, errorName));
  }

  #choose(situation: Situation, leftOpen: RecordEntry | undefined): Choice | Promise<Choice> {
    if (this.#run.aside) return this.#planner.repeat(situation, []);
    const { anchor, call, shadow, madeEdits } = situation;
    const isRetry = leftOpen?.anchor === anchor && leftOpen.call === call && !leftOpen.shadow && !shadow && !madeEdits;
    return isRetry ? this.#planner.retry(situation, leftOpen) : this.#planner.choose(situation);
  }

  /** Only the newest call can be changed: the conversation has moved on from any other. */
  #revise(call: Call, choose: (attempt: Attempt) => Choice | undefined): boolean {
    const attempt = this.#pending === call ? this.#attempts.get(call) : undefined;
    const choice = attempt && choose(attempt);
    if (!attempt || !choice) return false;
    attempt.decision = decisionOf(attempt.situation, choice, this.#run.options);
    this.#run.ledger.unanswered = choice.entry;
    Object.assign(call, { plan: attempt.decision.plan, step: openStep(attempt.decision) });
    return true;
  }

  #startAttempt(call: Call, attempt: Attempt): Call {
    const { services, runId, options } = this.#run;
    this.#closeSpan(attempt, (span) => failCallSpan(span, "Retried"));
    this.#guarded(() => {
      attempt.span = services.tracer && startCallSpan(services.tracer, runId, options, call.step);
    });
    attempt.startedAt = performance.now();
    this.#attempts.set(call, attempt);
    return call;
  }

  /** The last step's results, and its reply if that was not given, first show in this request. */
  #reportResults(): void {
    const { reporter, ledger } = this.#run;
    const last = ledger.entries.at(-1);
    const { messages, turns } = this.conversation;
    const newest = turns.at(-1);
    if (!reporter || !last || !newest || newest.key === last.anchor) return;
    this.#guarded(() => {
      reporter.release(this.conversation.replyAt(turns.length - 1));
      reporter.results(
        last.call,
        messages.slice(newest.replyIndex + 1).filter((message) => message.role === "tool"),
      );
    });
  }

  #closeSpan(attempt: Attempt, close: (span: Span) => void): void {
    const { span } = attempt;
    attempt.span = undefined;
    if (span) this.#guarded(() => close(span));
  }

  /** Reporting must never cost a call its plan or its stamp. */
  #guarded(report: () => void): void {
    try {
      report();
    } catch (error) {
      this.#run.services.onError(error);
    }
  }
}
