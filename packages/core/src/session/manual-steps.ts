import type { FsmState, NoteReport, Transcript, TranscriptMessage, Usage } from "@rb/types";
import { renderBlock } from "../guidance/place-notes.js";
import type { Call } from "./call-runner.js";
import type { StepLogEntry } from "./step-log.js";

/** What the agent did since the last model call. */
export interface StepInput {
  /** The model's last reply. Null before the first call. */
  thought: string | null;
  action?: string | null;
  actionInput?: unknown;
  observation?: string | null;
  isError?: boolean;
}

export interface StepDecision {
  readonly state: FsmState;
  /** The guidance for this call. */
  readonly pending: readonly NoteReport[];
  /** The model to call, when it is not the agent's own. */
  readonly modelOverride: string | null;
  /** `pending` as one block, or "". Add it after the newest tool results and leave it there, to keep the cache. */
  readonly renderedInjectionText: string;
  readonly entry: StepLogEntry;
  /** `base` with the block at its end. A system prompt that changes costs the cache, and breaks signed thinking. */
  composeSystemPrompt(base: string): string;
}

export interface StepResult {
  modelId?: string;
  tokens?: number;
  usage?: Usage;
  toolCalls?: readonly string[];
  latencyMs?: number;
  /** The result of this step's action, if the next `beginStep` will not bring it. */
  observation?: string | null;
}

/** Builds a transcript for a harness that reports steps and keeps its messages to itself. */
export class ManualSteps {
  readonly calls = new WeakMap<StepDecision, Call>();
  observation: string | null | undefined;
  readonly #messages: TranscriptMessage[];
  /** How many of the messages were in a call that has ended. */
  #settled = 1;

  constructor(task = "") {
    this.#messages = [{ role: "user", text: task }];
  }

  /** A step that was begun and never ended is being tried again, so this one takes its place. */
  transcriptFor(
    { thought, action, actionInput, observation = this.observation, isError }: StepInput,
    call: number,
  ): Transcript {
    const id = `step-${call}-${this.#settled}`;
    const added: TranscriptMessage[] = [];
    if (thought !== null || action) {
      added.push({
        role: "assistant",
        text: thought ?? "",
        toolCalls: action ? [{ id, name: action, input: actionInput ?? {} }] : [],
      });
      const text = observation ?? "";
      // The harness owns its messages, so no edit could be applied to them.
      added.push(action ? { role: "tool", callId: id, text, isError, locked: true } : { role: "user", text });
    }
    this.#messages.splice(this.#settled, Number.POSITIVE_INFINITY, ...added);
    return { messages: [...this.#messages] };
  }

  settle(observation: string | null | undefined): void {
    this.#settled = this.#messages.length;
    this.observation = observation;
  }

  decisionFor(call: Call): StepDecision {
    const { step: entry, plan } = call;
    const notes = entry.injectionSources.map((source, i) => ({ source, text: entry.interventionTexts[i] ?? "" }));
    const pending = entry.applied ? notes : [];
    const block = renderBlock(pending);
    const decision: StepDecision = {
      state: entry.fsmState,
      pending,
      modelOverride: plan.model ?? null,
      renderedInjectionText: block,
      entry,
      composeSystemPrompt: (base) => [base, plan.systemSuffix ?? block].filter(Boolean).join("\n\n"),
    };
    this.calls.set(decision, call);
    return decision;
  }
}
