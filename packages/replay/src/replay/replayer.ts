import { randomUUID } from "node:crypto";
import { ReasonBlocks, type ReasonBlocksOptions, type RunOptions, type StepLogEntry } from "@rb/core";
import { PriceBook, reportedCost } from "@rb/core/internal";
import { modelFacts } from "@rb/providers";
import { hashText } from "@rb/text/internal";
import { type CacheMark, OptionError, RbError, type StepReport, type Transcript } from "@rb/types";
import { parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { knownAgent } from "../agents/known-agents.js";
import { type AuditedCall, Auditor } from "../audit/auditor.js";
import { RestoreEstimator } from "../audit/restore-estimator.js";
import type { RecordedCall, RecordedMessage, RecordedRun } from "../recorded-run.js";
import { applyPlan } from "./apply-plan.js";
import { type RunReport, reportOn } from "./report.js";

/** With a `backend` or an `apiKey`, each run is stored, marked as a replay, in place of any earlier replay of it. */
export interface ReplayOptions extends ReasonBlocksOptions {
  /** Plan and price every call as if this model had answered it. */
  priceAs?: string;
}

export interface ReplayedCall {
  readonly recorded: RecordedCall;
  /** What rb saw and did. */
  readonly step: StepLogEntry;
  /** How many calls, from 0 to 1, the model would have made here to get back what rb cut. */
  readonly expectedRestores: number;
  /** The request that rb would have sent, with its notes as user messages. */
  sent(): RecordedMessage[];
}

/** A replay outruns any backend, so it waits for it well before the telemetry queue could fill. */
const CALLS_BETWEEN_FLUSHES = 25;
const FLUSH_MS = 120_000;

/**
 * Drives recorded runs through the same session that steers a live agent, and works out their bills.
 *
 * @example
 * for await (const run of readRuns("logs")) {
 *   const { cost } = await new Replayer().replay(run);
 *   console.log(run.id, cost.cachingAlone, cost.withRb);
 * }
 */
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
    const restores = new RestoreEstimator();
    const auditor = new Auditor(run, this.#prices, priceAs);
    // To a store, a time of 0 is unknown.
    let time = run.calls.find((call) => call.time !== undefined)?.time ?? 0;
    for (const recorded of run.calls) {
      time = recorded.time ?? time;
      const { reply, usage: recordedUsage } = recorded;
      const request = recorded.history.slice(0, recorded.length);
      const call = await session.beginCall(view(recorded, request), { time });
      const sent = () => applyPlan(request, call.plan);
      const cutsMore = call.step.applied && (call.step.edits.length > 0 || call.step.fold !== undefined);
      const restore = restores.next({ recorded: request, sent, reply, cutsMore });
      session.endCall(call, {
        reply,
        recordedUsage,
        restate: (step, withoutRb) => storedFigures(auditor.add(recorded, step, withoutRb, restore)),
      });
      steps.push(call.step);
      await onCall?.({ recorded, step: call.step, sent, expectedRestores: restore.calls });
      if (isStored && steps.length % CALLS_BETWEEN_FLUSHES === 0) await this.#flush(run, dropped);
    }
    // A session learns of results from the next request. The last ones had none, so one is begun and never sent.
    const last = run.calls.at(-1);
    if (isStored && last?.history.at(-1)?.role === "tool") await session.beginCall(view(last, last.history), { time });
    session.finish({ outcome: run.outcome });
    await this.#flush(run, dropped);
    const bound = run.calls.some((call) => view(call, []).bound);
    return reportOn(run, steps, auditor.calls, bound);
  }

  #runOptions({ id, file, agent, task, taskId, format, exitStatus, contextWindow }: RecordedRun): RunOptions {
    const { priceAs, contextWindow: ownWindow } = this.#options;
    return {
      runId: asRunId(id),
      agentName: knownAgent(agent)?.name ?? agent,
      task: task ?? taskId,
      framework: format,
      contextWindow: ownWindow ?? (priceAs ? undefined : contextWindow),
      // A new `replay_id` tells the store to replace what an earlier replay of this run left.
      metadata: {
        replayed: true,
        replay_id: randomUUID(),
        file,
        priced_as: priceAs ?? null,
        task_id: taskId,
        exit_status: exitStatus,
      },
    };
  }

  async #flush({ id }: RecordedRun, droppedBefore: number): Promise<void> {
    const stored = await this.#rb.flush({ timeoutMs: FLUSH_MS });
    if (!stored || this.#rb.droppedEvents > droppedBefore)
      throw new RbError(`Part of the run ${id} could not be stored.`);
  }
}

/** A stored replay has the recorded bill as its cost, and what rb would have saved of it. */
function storedFigures({ usage, usageEstimated, cost, spend, savedUsd }: AuditedCall): Partial<StepReport> {
  return { usage, usageEstimated, ...reportedCost(cost), spend, savedUsd };
}

/** Shows a recorded request to the session as its provider's adapter would. */
function viewOf({ calls }: RecordedRun, priceAs: string | undefined) {
  const keptForAnHour = calls.some(({ usage }) => usage?.cacheWrite1h);
  const ownMarks: CacheMark[] = keptForAnHour ? [{ at: "request", ttl: "1h" }] : [];
  // A recording does not list the tools, so those that it calls stand for them.
  const toolNames = [...new Set(calls.flatMap(({ reply }) => reply.toolCalls.map(({ name }) => name)))];
  const usualModel = calls.find(({ model }) => model)?.model;
  return ({ model: own = usualModel, bound }: RecordedCall, messages: readonly RecordedMessage[]): Transcript => {
    const model = priceAs ?? own;
    const { bindsHistory, needsCacheMarks } = modelFacts(model);
    return {
      messages,
      model,
      bound: bound && bindsHistory,
      canFold: true,
      toolNames,
      // A history that is bound from its start takes no new tool, so it must have had this one all along.
      readOutput: calls[0]?.bound ? "listed" : "added",
      ...(needsCacheMarks && { cacheMarks: ownMarks }),
    };
  };
}

/** A run id allows only some characters, and a hash keeps apart the ids that differed in others. */
function asRunId(id: string): string {
  const allowed = id.replace(/[^\w./:@-]/g, "_").slice(0, 200);
  return id && allowed === id ? id : `${allowed}-${hashText(id)}`;
}
