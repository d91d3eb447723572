import type { WatchedAction, WatchedStep } from "../memory/watched-step.js";
import type { WorkLog } from "../memory/work-log.js";

/** A monitor fires at this score. */
export const FIRES_AT = 0.6;

/** What a monitor sees of a run. */
export interface RunView extends WorkLog {
  /** The newest step. It belongs to the previous request when the user has just spoken. */
  readonly latest: WatchedStep;
  /** The step before `latest`. */
  readonly previous: WatchedStep | undefined;
  /** The whole text of the newest step. Of older steps, only digests are kept. */
  readonly latestText: { readonly thought: string; readonly results: readonly string[] };
  /** The last steps (up to 24) since the user's newest request, oldest first. */
  readonly steps: readonly WatchedStep[];
  /** The tool calls of `steps`, in order. */
  readonly actions: readonly WatchedAction[];
  /** The last tool calls before the user's newest request. */
  readonly earlierActions?: readonly WatchedAction[];
  /** Set when the system prompt or the user has told the agent not to run code or tests. */
  readonly mayNotRun?: boolean;
  /** How many steps there have been since the user's newest request. */
  readonly stepCount: number;
}

export interface MonitorVerdict {
  /** From 0 to 1. The monitor fires at 0.6. */
  readonly score: number;
  /** The note for the agent: the mistake and what shows it. Without one, a firing is only logged. */
  readonly advice?: string;
  /** The steps or actions that show it. */
  readonly evidence?: readonly { readonly call: number; readonly summary: string }[];
}

/** Looks for one kind of mistake. */
export interface Monitor {
  readonly name: string;
  /** Its share of the composite, unless `monitorWeights` names it. Default 0.1. */
  readonly weight?: number;
  /** Set when a firing means that the agent is repeating itself or getting nowhere. */
  readonly detectsLoop?: boolean;
  /** Called before each model call but the first. It must keep no state, so that a resumed run decides the same. */
  assess(run: RunView): MonitorVerdict;
}

/** The verdict of a monitor that sees nothing wrong. */
export const quiet: MonitorVerdict = Object.freeze({ score: 0 });

/** A score for `count` signs where `needed` are enough to fire: at most 0.4 short of that, and 1 at two more. */
export function scoreCount(count: number, needed: number): number {
  if (count >= needed) return Math.min(1, 0.7 + 0.15 * (count - needed));
  return count < 2 ? 0 : (0.4 * (count - 1)) / (needed - 2);
}

/** The verdict with the highest score; of equals, the first. */
export const strongest = (verdicts: readonly MonitorVerdict[]): MonitorVerdict =>
  verdicts.reduce((best, verdict) => (verdict.score > best.score ? verdict : best), quiet);
