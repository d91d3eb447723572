import { messageOf } from "@rb/types/internal";
import type { ModelFunction } from "../calls/call-options.js";
import { Caller, type Failure, type Outcome } from "../calls/caller.js";
import { composePrompt, type Material } from "../calls/compose-prompt.js";
import { ModelCallError } from "../errors.js";
import type { EnhanceSettings } from "./enhance-options.js";
import type { Findings, Mode, StoppedReason, Trace } from "./trace.js";

/** The state of one call to an enhanced function. */
export class Run extends Caller {
  mode: Mode | null = null;
  findings: Findings = { goal: "", assumptions: [], questions: [] };
  readonly reviews: Trace["reviews"] = [];
  readonly codeVersions: string[] = [];

  constructor(
    readonly fn: ModelFunction,
    readonly request: string,
    readonly settings: EnhanceSettings,
    readonly earlierText?: string,
  ) {
    super(settings);
  }

  /** Every stage sees the whole request, and what the classifier found in it. */
  prompt(task: string, material: Material = {}): string {
    const { goal, assumptions, questions } = this.findings;
    const context = { request: this.request, goal, doubtful_assumptions: assumptions, open_questions: questions };
    return composePrompt({ ...context, ...material }, task);
  }

  write(stage: string, task: string, material?: Material): Promise<Outcome> {
    return this.ask(this.fn, stage, this.prompt(task, material));
  }

  /** For a stage with nothing to fall back on. */
  async writeOrThrow(stage: string, task: string): Promise<string> {
    const outcome = await this.write(stage, task);
    if ("text" in outcome) return outcome.text;
    throw new ModelCallError(stage, outcome.cause, this.trace());
  }

  noteFailure(stage: string, { cause }: Failure): void {
    this.note(`The ${stage} stage gave nothing: ${messageOf(cause)}.`);
  }

  trace(stoppedReason: StoppedReason | null = null): Trace {
    const { mode, calls, notes, findings, reviews, codeVersions } = this;
    return { version: 1, mode, stoppedReason, calls, callCount: calls.length, notes, findings, reviews, codeVersions };
  }
}
