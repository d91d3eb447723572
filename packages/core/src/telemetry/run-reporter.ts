import { errorLines, tail } from "@rb/text";
import { isSecretField } from "@rb/text/internal";
import {
  type Arm,
  type AssistantMessage,
  MAX_STEP_TEXT_CHARS,
  type RunInfo,
  type StepReport,
  type ToolMessage,
} from "@rb/types";
import { inputText } from "@rb/types/internal";
import type { RunOptions } from "../options/run-options.js";
import type { Redactor } from "./redactor.js";
import type { TelemetryQueue } from "./telemetry-queue.js";

/** The texts of one list share this much, so that an event always fits in a request. */
const MAX_LIST_CHARS = 400_000;
const VERDICT_CHARS = 2000;

const shareOf = (list: readonly unknown[]) => Math.min(MAX_STEP_TEXT_CHARS, Math.floor(MAX_LIST_CHARS / list.length));

export type UnansweredStep = Omit<StepReport, "thought" | "actions">;

/** Turns one run's life into telemetry events. Every text that leaves goes through the redactor here. */
export class RunReporter {
  readonly #queue: TelemetryQueue;
  readonly #redact: Redactor;
  readonly #runId: string;
  /** A step whose reply the caller did not give. The next request shows it. */
  #held: UnansweredStep | undefined;

  constructor(queue: TelemetryQueue, redact: Redactor, runId: string) {
    this.#queue = queue;
    this.#redact = redact;
    this.#runId = runId;
  }

  start(options: RunOptions, arm: Arm | null): void {
    const {
      agentName,
      task,
      model,
      framework,
      codebaseId,
      orgId,
      projectId,
      taskProfile = "coding",
      experiment,
    } = options;
    const masked = JSON.stringify(options.metadata ?? {}, (field, value: unknown) => {
      if (typeof value !== "string") return value;
      return isSecretField(field) ? "[REDACTED]" : this.#redact(value);
    });
    const run: RunInfo = {
      ...{ runId: this.#runId, agentName, model, framework, codebaseId, orgId, projectId, taskProfile },
      task: task && this.#redact(task),
      metadata: {
        ...(JSON.parse(masked) as Record<string, unknown>),
        ...(experiment && { experiment_id: experiment.experimentId, assignment_unit: experiment.unitId, arm }),
        ...(experiment?.onFraction !== undefined && { on_fraction: experiment.onFraction }),
      },
    };
    this.#queue.push({ kind: "start", runId: this.#runId, run });
  }

  step(step: UnansweredStep, reply: AssistantMessage | undefined): void {
    this.release();
    this.#held = step;
    if (reply) this.release(reply);
    else this.#queue.hold(this);
  }

  /** Sends the held step, if there is one. */
  release(reply?: AssistantMessage): void {
    const step = this.#held;
    if (!step) return;
    this.#held = undefined;
    this.#queue.unhold(this);
    const redact = this.#redact;
    const calls = reply?.toolCalls ?? [];
    this.#queue.push({
      kind: "step",
      runId: this.#runId,
      step: {
        ...step,
        thought: redact([reply?.reasoning, reply?.text].filter(Boolean).join("\n\n")),
        actions: calls.map((call) => ({
          id: call.id,
          name: call.name,
          input: redact(inputText(call), shareOf(calls)),
        })),
        notes: step.notes.map((note) => ({ ...note, text: redact(note.text) })),
        edits: step.edits.map((edit) => ({ ...edit, text: redact(edit.text, shareOf(step.edits)) })),
        firings: step.firings.map((firing) => ({
          ...firing,
          advice: redact(firing.advice),
          evidence: firing.evidence.map(({ call, summary }) => ({ call, summary: redact(summary) })),
        })),
      },
    });
  }

  results(step: number, messages: readonly ToolMessage[]): void {
    if (messages.length === 0) return;
    const results = messages.map(({ callId, text, isError }) => ({
      callId,
      text: this.#redact(text, shareOf(messages)),
      isError: isError || errorLines(tail(text, VERDICT_CHARS)).length > 0,
    }));
    this.#queue.push({ kind: "results", runId: this.#runId, step, results });
  }

  finish(outcome: string, implied: boolean): void {
    this.release();
    // The kind of ending is no secret, and reports need it even when all text is dropped.
    const [, kind = "", reason = ""] = /^(\w{0,32}(?=:|$))?:? ?(.*)$/s.exec(outcome) ?? [];
    const masked = [kind, this.#redact(reason, 500)].filter(Boolean).join(": ");
    this.#queue.push({ kind: "finish", runId: this.#runId, outcome: masked || "completed", implied });
  }
}
