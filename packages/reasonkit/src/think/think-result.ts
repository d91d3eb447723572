import type { CallRecord } from "../calls/call-options.js";

export interface ThinkStep {
  /** `tool.step`, and `tool#2.step` where a chain uses a tool again. */
  step_id: string;
  success: boolean;
  /** The step's artifact. Null if it failed. */
  output: Record<string, unknown> | null;
  /** The model's own report. Null if it gave none. */
  confidence: number | null;
  duration_ms: number;
  error: string | null;
}

/** Plain JSON. */
export interface ThinkResult {
  version: 1;
  /** The profile, or the tools joined by `+`. */
  protocol_id: string;
  /** Every step that ran succeeded, and `confidence` reached the profile's minimum. */
  success: boolean;
  /** From the last tool that finished. Null if none gave one. */
  answer: string | null;
  /** What the model said of `answer`, from 0 to 1. It is no measure of accuracy. */
  confidence: number | null;
  confidence_source: "model_self_report";
  /** Each tool's artifact, by the tool's id. */
  data: Record<string, Record<string, unknown>>;
  steps: ThinkStep[];
  duration_ms: number;
  /** Why `success` is false. */
  error: string | null;
  calls: CallRecord[];
  /** Repairs, skipped tools and rejected quotes. */
  notes: string[];
}
