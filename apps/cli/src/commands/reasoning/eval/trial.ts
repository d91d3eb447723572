import type { CallOptions, ModelFunction, Trace } from "@rb/reasonkit";

export const ARMS = ["plain", "enhanced", "resampled"] as const;
export type Arm = (typeof ARMS)[number];
export type ByArm<Value> = Record<Arm, Value>;

export const byArm = <Value>(make: (arm: Arm) => Value): ByArm<Value> => ({
  plain: make("plain"),
  enhanced: make("enhanced"),
  resampled: make("resampled"),
});

/** What every trial works with. */
export interface Bench {
  model: ModelFunction;
  judge: ModelFunction;
  options: CallOptions;
}

/** One run of one task in all three arms. */
export interface Trial {
  kind: "open" | "code";
  prompt: string;
  answers: ByArm<string>;
  calls: ByArm<number>;
  /** RQI out of 40, or 1 for code that passes every hidden test. Null if the judge could not be read. */
  scores: ByArm<number> | null;
  /** For an open task, the four parts of each RQI. */
  criteria?: ByArm<Record<string, number>>;
  /** The pipeline surfaced an assumption, a question or an issue. */
  caught: boolean;
  notes: string[];
}

export const caughtSomething = ({ findings, reviews }: Trace): boolean =>
  [findings.assumptions, findings.questions, ...reviews].some((found) => found?.length);
