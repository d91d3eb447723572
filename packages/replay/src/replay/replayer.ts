import { ReasonBlocks, type ReasonBlocksOptions, type RunOptions, type StepLogEntry } from "@rb/core";
import { bareModelId, PriceBook } from "@rb/core/internal";
import { hashText } from "@rb/text/internal";
import { type CacheMark, OptionError, RbError, type Transcript } from "@rb/types";
import { parseOptions } from "@rb/types/internal";
import { z } from "zod";
import type { RecordedCall, RecordedMessage, RecordedRun } from "../recorded-run.js";
import { applyPlan } from "./apply-plan.js";
import { type RunReport, reportOn } from "./report.js";

/** With a `backend` or an `apiKey`, each replayed run is stored as a live one would be. */
export interface ReplayOptions extends ReasonBlocksOptions {
  /** Plan and price every call as if this model had answered it. */
  priceAs?: string;
}

export interface ReplayedCall {
  readonly recorded: RecordedCall;
  /** What rb saw and did. */
  readonly step: StepLogEntry;
  /** The request that rb would have sent, with its notes as user messages. */
  sent(): RecordedMessage[];
}

/** A replay outruns any backend, so it waits for it well before the telemetry queue could fill. */
const CALLS_BETWEEN_FLUSHES = 25;
const FLUSH_MS = 120_000;

/** Drives recorded runs through the same session that steers a live agent. */
export class Replayer {
  readonly #rb: ReasonBlocks;
  readonly #prices: PriceBook;
  readonly #options: ReplayOptions;

  constructor(options: ReplayOptions = {}) {
    parseOptions(z.looseObject({ priceAs: z.string().optional() }), options);
    const { priceAs, ...steering } = options;
    this.#rb = new ReasonBlocks(steering);
    this.#prices = new PriceBook(options.prices);
    this.#options = { ...options };
    if (priceAs !== undefined && !this.#prices.price(priceAs)) {
      throw new OptionError("priceAs", `no price is known for "${priceAs}"`);
    }
  }

  /** Rejects if the backend loses any of the run. */
  async replay(run: RecordedRun, onCall?: (call: ReplayedCall) => void | Promise<void>): Promise<RunReport> {
    const { priceAs, backend, apiKey } = this.#options;
    const isStored = Boolean(backend ?? apiKey);
    const dropped = this.#rb.droppedEvents;
    const session = this.#rb.session(this.#runOptions(run));
    const view = viewOf(run, priceAs);
    const steps: StepLogEntry[] = [];
    // To a store, a time of 0 is unknown.
    let time = run.calls.find((call) => call.time !== undefined)?.time ?? 0;
    for (const recorded of run.calls) {
      time = recorded.time ?? time;
      const request = recorded.history.slice(0, recorded.length);
      const call = await session.beginCall(view(recorded, request), { time });
      session.endCall(call, { reply: recorded.reply, recordedUsage: recorded.usage });
      steps.push(call.step);
      await onCall?.({ recorded, step: call.step, sent: () => applyPlan(request, call.plan) });
      if (isStored && steps.length % CALLS_BETWEEN_FLUSHES === 0) await this.#flush(run, dropped);
    }
    // A session learns of results from the next request. The last ones had none, so one is begun and never sent.
    const last = run.calls.at(-1);
    if (isStored && last?.history.at(-1)?.role === "tool") await session.beginCall(view(last, last.history), { time });
    session.finish({ outcome: run.outcome });
    await this.#flush(run, dropped);
    return reportOn(
      run,
      steps,
      run.calls.map((call) => this.#billed(call)),
      run.calls.some((call) => view(call, []).bound),
    );
  }

  /** Another model would have cached other tokens, so a recorded bill holds only for its own model. */
  #billed({ model, usage }: RecordedCall): number | null {
    const { priceAs = model } = this.#options;
    if (!usage || !model || !priceAs || bareModelId(priceAs) !== bareModelId(model)) return null;
    return this.#prices.cost(priceAs, usage)?.total ?? null;
  }

  #runOptions({ id, agent, task, taskId, format, exitStatus, contextWindow }: RecordedRun): RunOptions {
    const { priceAs, contextWindow: ownWindow } = this.#options;
    return {
      runId: asRunId(id),
      agentName: agent,
      task: task ?? taskId,
      framework: format,
      contextWindow: ownWindow ?? (priceAs ? undefined : contextWindow),
      metadata: { replayed: true, task_id: taskId, exit_status: exitStatus },
    };
  }

  async #flush({ id }: RecordedRun, droppedBefore: number): Promise<void> {
    const stored = await this.#rb.flush({ timeoutMs: FLUSH_MS });
    if (!stored || this.#rb.droppedEvents > droppedBefore)
      throw new RbError(`Part of the run ${id} could not be stored.`);
  }
}

/** Only the newest Claude models check what precedes signed thinking. A model with no name may be one of them. */
const bindsHistory = (model = "claude") =>
  /claude/i.test(model) && !/claude-(?:[23]|\w+-4|\w+-5(?![-.]\d\b))/i.test(model);

/** Shows a recorded request to the session as its provider's adapter would. */
function viewOf({ calls }: RecordedRun, priceAs: string | undefined) {
  const keptForAnHour = calls.some(({ usage }) => usage?.cacheWrite1h);
  const ownMarks: CacheMark[] = keptForAnHour ? [{ at: "request", ttl: "1h" }] : [];
  const usualModel = calls.find(({ model }) => model)?.model;
  return ({ model: own = usualModel, bound }: RecordedCall, messages: readonly RecordedMessage[]): Transcript => {
    const model = priceAs ?? own;
    return {
      messages,
      model,
      bound: bound && bindsHistory(model),
      canFold: true,
      readOutput: "listed",
      ...(/claude/i.test(model ?? "") && { cacheMarks: ownMarks }),
    };
  };
}

/** A run id allows only some characters, and a hash keeps apart the ids that differed in others. */
function asRunId(id: string): string {
  const allowed = id.replace(/[^\w./:@-]/g, "_").slice(0, 200);
  return id && allowed === id ? id : `${allowed}-${hashText(id)}`;
}
