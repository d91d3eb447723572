import type { CallRecord } from "../calls/call-options.js";

export const MODES = ["decision", "code", "direct"] as const;
export type Mode = (typeof MODES)[number];

export type StoppedReason = "no_issues" | "no_improvement" | "max_cycles" | "needs_clarification" | "budget";

/** What the classifier saw in the prompt. */
export interface Findings {
  goal: string;
  assumptions: string[];
  questions: string[];
}

/** Everything that one run did, as plain JSON. */
export interface Trace {
  version: 1;
  /** Null if the run ended before it had one. */
  mode: Mode | null;
  /** Null if the run ended in an error. */
  stoppedReason: StoppedReason | null;
  calls: CallRecord[];
  callCount: number;
  /** Whatever did not go to plan, and what was done about it. */
  notes: string[];
  findings: Findings;
  /** The issues that each check found, in order. Null is a check with no readable result. */
  reviews: (string[] | null)[];
  /** In code mode, each version in the order written. */
  codeVersions: string[];
}

export interface EnhanceResult {
  answer: string;
  mode: Mode;
  stoppedReason: StoppedReason;
  /** What is still known to be wrong with `answer`, or that it could not be checked. */
  openIssues: string[];
  trace: Trace;
}

/** How a path ends. */
export type Ending = Pick<EnhanceResult, "answer" | "stoppedReason" | "openIssues">;
