import type { Arm, Transcript } from "@rb/types";
import type { RunOptions } from "../options/run-options.js";
import type { RunReporter } from "../telemetry/run-reporter.js";
import { taskIn } from "./task-in.js";

export const errorName = (error: unknown): string => (error instanceof Error ? error.name : "Error");

/** A run's start and its outcome. The user's own word on the outcome wins over what rb can tell. */
export class RunLifecycle {
  outcome: string | null = null;
  /** The newest call failed, and none has been made since. */
  failure: string | undefined;
  readonly #reporter: RunReporter | undefined;
  #started = false;
  #graded = false;

  constructor(reporter: RunReporter | undefined) {
    this.#reporter = reporter;
  }

  start(options: RunOptions, arm: Arm | null, first?: Transcript): void {
    if (this.#started) return;
    this.#started = true;
    const { task = first && taskIn(first.messages), model = first?.model } = options;
    this.#reporter?.start({ ...options, task, model }, arm);
  }

  /** A further call, such as a user's next turn, takes up a run that had merely ended. */
  carryOn(): void {
    this.failure = undefined;
    if (!this.#graded) this.outcome = null;
  }

  finish(outcome: string | undefined): void {
    this.#reporter?.release();
    if (outcome === undefined ? this.outcome !== null : this.#graded && outcome === this.outcome) return;
    this.#graded = outcome !== undefined;
    this.outcome = outcome ?? (this.failure ? `failure: ${this.failure}` : "completed");
    this.#reporter?.finish(this.outcome, !this.#graded);
  }
}
