import type { FsmState } from "../record.js";
import type { Spend } from "../spend.js";
import type { Usage } from "../usage.js";

/** The longest text that a step carries. The SDK shortens longer ones before sending. */
export const MAX_STEP_TEXT_CHARS = 64_000;

export interface RunInfo {
  readonly runId: string;
  readonly agentName?: string;
  readonly task?: string;
  readonly model?: string;
  readonly framework?: string;
  readonly codebaseId?: string;
  readonly orgId?: string;
  readonly projectId?: string;
  readonly taskProfile?: string;
  /** JSON. An experiment is named by `experiment_id`, `arm` and `assignment_unit`. */
  readonly metadata?: Readonly<Record<string, unknown>>;
}

/** A monitor or rule that fired, and why. */
export interface FiringReport {
  readonly name: string;
  readonly score: number;
  readonly advice: string;
  /** The model calls that show it. */
  readonly evidence: readonly { readonly call: number; readonly summary: string }[];
}

export interface NoteReport {
  /** `monitor:NAME`, `rule:NAME`, `e1`, `e2`, `e3`, `early_exit`, `token_budget` or `review_cache`. */
  readonly source: string;
  readonly text: string;
  readonly patternId?: string;
}

/** A tool result that a call shortened. Its original is in the `results` event of `resultOfStep`. */
export interface EditReport {
  readonly callId: string;
  readonly resultOfStep: number;
  readonly originalChars: number;
  readonly shortenedChars: number;
  readonly text: string;
}

/** Old steps that a call put away. Their accounts are among the call's `edits`. */
export interface FoldReport {
  /** How many steps the accounts stand for. */
  readonly steps: number;
  /** The tool calls whose results now hold the accounts. */
  readonly accountCallIds: readonly string[];
  /** How much shorter the request became. */
  readonly charsSaved: number;
  /** How many replies go without their signed thinking from now on. */
  readonly thinkingDropped: number;
  readonly reason: "pays" | "cache_expired" | "window_full";
}

/** One model call: what rb saw and did before it, and what the model answered. */
export interface StepReport {
  /** The index of the call, from 0. */
  readonly step: number;
  /** Milliseconds since 1970. */
  readonly timestamp: number;
  readonly fsmState: FsmState;
  readonly difficulty: number | null;
  readonly scores: Readonly<Record<string, number>>;
  readonly composite: number;
  readonly firings: readonly FiringReport[];
  readonly failureType: string | null;
  /** Whether rb takes the agent to be repeating itself or getting nowhere. */
  readonly stuck: boolean;
  readonly notes: readonly NoteReport[];
  readonly edits: readonly EditReport[];
  readonly fold?: FoldReport;
  /** False in shadow mode and in the `off` arm, where the request was sent unchanged. */
  readonly applied: boolean;
  /** What rb chose not to do on this call, and why. */
  readonly heldBack: readonly string[];
  readonly modelId: string | null;
  readonly thought: string;
  /** `input` is JSON, or the text of a free-form call. */
  readonly actions: readonly { readonly id: string; readonly name: string; readonly input: string }[];
  /** The size of the request as sent, and as it would have been without rb. */
  readonly contextChars: number;
  readonly originalContextChars: number;
  readonly usage: Usage | null;
  /** Whether `usage` was worked out from sizes, because the provider gave none. */
  readonly usageEstimated: boolean;
  /** US dollars. Null when the price is unknown. */
  readonly cost: {
    readonly total: number;
    readonly fresh: number;
    readonly cacheRead: number;
    readonly cacheWrite: number;
    readonly output: number;
  } | null;
  /** Set when the model has no listed price, and `cost` rests on a similar model's. */
  readonly priceAssumed?: true;
  /** Against prompt caching alone, net of rb's own costs. It may be negative. Null when the price is unknown. */
  readonly savedUsd: number | null;
  /** Absent when the price is unknown, and from a harness that does not show rb its requests. */
  readonly spend?: Spend;
  readonly latencyMs: number | null;
}

export interface ResultReport {
  readonly callId: string;
  readonly text: string;
  readonly isError: boolean;
}

/** A step's results come in an event of their own, because they exist only after the step is reported. */
export type TelemetryEvent =
  | { readonly kind: "start"; readonly runId: string; readonly run: RunInfo }
  | { readonly kind: "step"; readonly runId: string; readonly step: StepReport }
  | {
      readonly kind: "results";
      readonly runId: string;
      readonly step: number;
      readonly results: readonly ResultReport[];
    }
  /** An `implied` outcome is rb's own guess (the run ended, or threw), and never replaces one that the user gave. */
  | { readonly kind: "finish"; readonly runId: string; readonly outcome: string; readonly implied: boolean };

export interface Telemetry {
  /**
   * Stores a batch, in order. Sending an event twice stores it once, and an event whose run never started is kept.
   * Finishing a run makes it due for distillation. An error with a `refusedEvents` count says that the rest were stored.
   */
  send(events: readonly TelemetryEvent[]): Promise<void>;
}
