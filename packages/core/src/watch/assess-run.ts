import { head } from "@rb/text";
import { type FiringReport, type FsmState, type NoteReport, RbError } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import { extendStreaks, nextState } from "./difficulty/difficulty-fsm.js";
import { stepDifficulty } from "./difficulty/step-difficulty.js";
import { fingerprint } from "./memory/fingerprint.js";
import { FIRES_AT, type Monitor, type RunView } from "./monitors/monitor.js";
import { gistOf, type Standing } from "./standing.js";
import type { WatchPolicy } from "./watch-policy.js";

const MAX_MONITOR_NOTES = 5;
const NOTE_GAP: Readonly<Record<FsmState, number>> = { INIT: 3, FAST: 5, NORMAL: 3, SLOW: 2, SKIP: 2, END: 3 };
const RULE_REST = 8;
/** An agent that has just been told of a loop needs some calls to act on it, before it hears the same with a higher count. */
const REMINDER_GAP = 6;
const MAX_ADVICE_CHARS = 1000;
const MAX_EVIDENCE = 8;

/** What the watcher makes of a run before a model call. */
export interface Assessment {
  readonly state: FsmState;
  /** Null when there is no step to score yet. */
  readonly difficulty: number | null;
  /** Each running monitor's score. */
  readonly scores: Record<string, number>;
  /** The weighted sum of `scores`, at most 1. */
  readonly composite: number;
  /** The monitors that fired, heaviest first, and then the rule that matched, as `rule:NAME`. */
  readonly firings: FiringReport[];
  /** The heaviest monitor that fired. */
  readonly failureType: string | null;
  /** What to tell the agent, after cooldowns and caps: at most one monitor's note and one rule's. */
  readonly notes: NoteReport[];
  /** One of `notes` says that the agent repeats itself or gets nowhere. */
  readonly stuck: boolean;
}

export interface AssessContext {
  /** When false, monitors score but give no notes. Rules still do. */
  readonly monitorNotes: boolean;
  onError(error: unknown): void;
}

const rounded = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 10_000) / 10_000;

/** Runs code that may be the user's. A fault is reported, and the result is undefined. */
function guarded<Result>(what: string, context: AssessContext, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (cause) {
    context.onError(new RbError(`${what} failed: ${messageOf(cause)}`, { cause }));
    return undefined;
  }
}

function checkedScore(score: unknown, returned: unknown = score): number {
  if (typeof score === "number" && !Number.isNaN(score)) return rounded(score);
  if (!(returned instanceof Promise)) throw new TypeError(`its score is ${String(score)}, not a number`);
  // Left alone, a rejection would end the process.
  returned.catch(() => {});
  throw new TypeError("it returned a promise, and must answer at once");
}

export function consult(monitor: Monitor, run: RunView, context: AssessContext): FiringReport {
  const { name } = monitor;
  const report = guarded(`Monitor "${name}"`, context, () => {
    const verdict = monitor.assess(run);
    const score = checkedScore(verdict?.score, verdict);
    if (score < FIRES_AT) return { name, score, advice: "", evidence: [] };
    const evidence = (verdict.evidence ?? [])
      .slice(-MAX_EVIDENCE)
      .map(({ call, summary }) => ({ call, summary: head(summary, 200) }));
    return { name, score, advice: head(verdict.advice ?? "", MAX_ADVICE_CHARS), evidence };
  });
  return report ?? { name, score: 0, advice: "", evidence: [] };
}

function matchRule(run: RunView, standing: Standing, policy: WatchPolicy, context: AssessContext) {
  for (const rule of policy.rules) {
    const source = `rule:${rule.name}`;
    if (standing.calls - (standing.ruleNotes[source] ?? -Infinity) <= RULE_REST) continue;
    const report = consult(rule, run, context);
    if (report.score >= FIRES_AT) return { monitor: rule, report: { ...report, name: source } };
  }
  return undefined;
}

/** Scores the newest step, moves the FSM, and picks the notes. It changes nothing. */
export function assessRun(
  run: RunView | undefined,
  standing: Standing,
  policy: WatchPolicy,
  context: AssessContext,
): Assessment {
  if (!run) {
    const scores = Object.fromEntries(policy.monitors.map(({ monitor }) => [monitor.name, 0]));
    return {
      state: standing.state,
      difficulty: null,
      scores,
      composite: 0,
      firings: [],
      failureType: null,
      notes: [],
      stuck: false,
    };
  }
  const consulted = policy.monitors.map((entry) => ({ report: consult(entry.monitor, run, context), ...entry }));
  const fired = consulted.filter(({ report }) => report.score >= FIRES_AT);
  const rule = matchRule(run, standing, policy, context);

  const { scoreFn, thresholds } = policy;
  const loopScore = Math.max(0, ...consulted.map(({ monitor, report }) => (monitor.detectsLoop ? report.score : 0)));
  const difficulty =
    (scoreFn && guarded("scoreFn", context, () => checkedScore(scoreFn(run.latestText.thought, run)))) ??
    rounded(stepDifficulty(run, loopScore, standing.calls - (standing.lastLoopAt ?? -Infinity)));
  const reached = nextState(
    standing.state,
    difficulty,
    extendStreaks(standing.streaks, difficulty, thresholds),
    thresholds,
  );
  // A loop is made of short, calm steps, which a text-only score takes for easy ones.
  const state = reached === "FAST" && (loopScore >= FIRES_AT || rule?.monitor.detectsLoop) ? "NORMAL" : reached;

  const last = standing.lastMonitorNote;
  const mayNote =
    context.monitorNotes &&
    standing.monitorNotes < MAX_MONITOR_NOTES &&
    (!last || standing.calls - last.at >= NOTE_GAP[state]);
  const isNews = (advice: string, { detectsLoop }: Monitor): boolean =>
    !last ||
    (fingerprint(advice) !== last.key &&
      (!detectsLoop || gistOf(advice) !== last.gist || standing.calls - last.at >= REMINDER_GAP));
  const speaker = mayNote
    ? fired.find(({ speaks, report, monitor }) => speaks && report.advice && isNews(report.advice, monitor))
    : undefined;
  return {
    state,
    difficulty,
    scores: Object.fromEntries(consulted.map(({ report }) => [report.name, report.score])),
    composite: rounded(consulted.reduce((sum, { weight, report }) => sum + weight * report.score, 0)),
    firings: [...fired, ...(rule ? [rule] : [])].map(({ report }) => report),
    failureType: fired[0]?.report.name ?? null,
    notes: [
      ...(speaker ? [{ source: `monitor:${speaker.report.name}`, text: speaker.report.advice }] : []),
      ...(rule ? [{ source: rule.report.name, text: rule.report.advice }] : []),
    ],
    stuck: Boolean(speaker?.monitor.detectsLoop || rule?.monitor.detectsLoop),
  };
}
