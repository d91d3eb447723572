import { clientFor } from "@rb/client/internal";
import { maskSecrets } from "@rb/text";
import type { Records } from "@rb/types";
import { guardListener, messageOf, parseOptions, runIdSchema } from "@rb/types/internal";
import { z } from "zod";
import { checkReasonBlocksOptions, type ReasonBlocksOptions } from "./options/reason-blocks-options.js";
import { checkRunOptions, type RunOptions } from "./options/run-options.js";
import { withDefaults } from "./options/steering-options.js";
import { PatternSource } from "./patterns/pattern-source.js";
import { PriceBook } from "./prices/price-book.js";
import { promptRecords } from "./record/prompt-records.js";
import { DEFAULT_CLOSE_MS, type Services } from "./session/services.js";
import { SteeringSession } from "./session/steering-session.js";
import { makeRedactor } from "./telemetry/redactor.js";
import { RunReporter } from "./telemetry/run-reporter.js";
import { TelemetryQueue } from "./telemetry/telemetry-queue.js";
import { scoreStep } from "./watch/difficulty/score-step.js";
import { watchPolicy } from "./watch/watch-policy.js";

const gradeSchema = z.object({ runId: runIdSchema, outcome: z.string().min(1) });

/** The settings, prices and backend that all runs in a process share. With no backend, nothing leaves the process. */
export class ReasonBlocks implements AsyncDisposable {
  /** The text-only difficulty of one thought, from 0 to 1. */
  static readonly scoreStep = scoreStep;

  /** For adapters: the `records` option. */
  readonly records: Records | undefined;
  /** For adapters: the `finishCheck` option. */
  readonly finishCheck: boolean;
  readonly #options: ReasonBlocksOptions;
  readonly #services: Services;

  constructor(options: ReasonBlocksOptions = {}) {
    checkReasonBlocksOptions(options);
    watchPolicy(options);
    const backend = clientFor(options) ?? options.backend;
    const { liveStreamingEnabled = true, traceContent = false, tracer } = options;
    const onError = guardListener(options.onError, (error) => maskSecrets(messageOf(error)));
    this.#options = { ...options };
    this.finishCheck = options.finishCheck ?? false;
    this.records = options.records && promptRecords(options.records);
    this.#services = {
      prices: new PriceBook(options.prices),
      patterns: backend && new PatternSource(backend.patterns, onError),
      queue: backend && liveStreamingEnabled ? new TelemetryQueue(backend.telemetry, onError) : undefined,
      redact: makeRedactor(options.redact, onError),
      tracer,
      traceContent,
      onError,
    };
  }

  /** Telemetry events that were lost because the backend failed or could not keep up. */
  get droppedEvents(): number {
    return this.#services.queue?.dropped ?? 0;
  }

  session(options: RunOptions = {}): SteeringSession {
    this.checkRunOptions(options);
    return new SteeringSession(withDefaults(options, this.#options), this.#services);
  }

  /** Throws an `OptionError` that names the first bad option. For adapters, which open their sessions later. */
  checkRunOptions(options: RunOptions): void {
    checkRunOptions(options);
    watchPolicy(withDefaults(options, this.#options));
  }

  /** Grades a run, then or days later: `success`, `failure` or `failure: reason`. Resolves as `flush` does. */
  reportOutcome(runId: string, outcome: string): Promise<boolean> {
    parseOptions(gradeSchema, { runId, outcome });
    const { queue, redact } = this.#services;
    if (queue) new RunReporter(queue, redact, runId).finish(outcome, false);
    return this.flush();
  }

  /** For adapters: passes a fault that they got round to `onError`. It never throws. */
  reportError(error: unknown): void {
    this.#services.onError(error);
  }

  /** Waits for the telemetry so far. False when some of it was dropped, or is still unsent after `timeoutMs`. */
  async flush({ timeoutMs = DEFAULT_CLOSE_MS }: { timeoutMs?: number } = {}): Promise<boolean> {
    const dropped = this.droppedEvents;
    const drained = (await this.#services.queue?.drain(timeoutMs)) ?? true;
    return drained && this.droppedEvents === dropped;
  }

  /** Call this before the process exits. It finishes no run, because one may only be paused. */
  async close(options?: { timeoutMs?: number }): Promise<void> {
    this.#services.queue?.releaseHeld();
    await this.flush(options);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
