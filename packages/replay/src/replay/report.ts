import type { StepLogEntry } from "@rb/core";
import { head, maskSecrets } from "@rb/text";
import { taskTitle } from "@rb/text/internal";
import { knownAgent } from "../agents/known-agents.js";
import { type Audit, addAudits, auditOf } from "../audit/audit.js";
import type { AuditedCall } from "../audit/auditor.js";
import { sum } from "../audit/bill.js";
import type { Format, RecordedRun } from "../recorded-run.js";

/** US dollars. A figure is null when a price is unknown. */
export interface ReplayCost {
  /** The recorded usage at list prices or, where there is none, the recorded requests under an ideal prompt cache. */
  readonly cachingAlone: number | null;
  /** `cachingAlone`, less what rb's changes save, plus the restores that they would cause. It is always an estimate. */
  readonly withRb: number | null;
}

/** What one run cost, and what rb would have done to it. Calls are counted from 0. */
export interface RunReport extends Audit {
  readonly id: string;
  readonly format: Format;
  readonly file: string;
  readonly part: string | null;
  readonly agent: string | null;
  /** The agent's name for `rb wrap`, if it has one. */
  readonly client: string | null;
  /** The line of the task that names it, with secrets masked. */
  readonly title: string | null;
  /** The times of the first and the last call, in milliseconds since 1970. */
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  /** The model of the first call that names one. */
  readonly model: string | null;
  readonly outcome: string | null;
  readonly calls: number;
  readonly toolCalls: number;
  /** The first call at which rb would say that the agent repeats itself or gets nowhere. */
  readonly stuckAt: number | null;
  readonly stuckReason: string | null;
  readonly notes: readonly { readonly call: number; readonly source: string; readonly text: string }[];
  /** How many times a tool result was shortened. */
  readonly shortened: number;
  /** The size of all requests together. */
  readonly inputChars: { readonly recorded: number; readonly withRb: number };
  /** Signed thinking kept rb from changing anything already sent. */
  readonly bound: boolean;
  /** Some call has no recorded usage, so its tokens were worked out from characters. */
  readonly usageEstimated: boolean;
  /** `cost.cachingAlone` is not wholly the recorded bill: usage is missing or incomplete, or is priced as another model's. */
  readonly costEstimated: boolean;
  readonly cost: ReplayCost;
}

export interface ReplayTotals extends Audit {
  readonly runs: number;
  readonly calls: number;
  readonly toolCalls: number;
  readonly stuckRuns: number;
  readonly notes: number;
  readonly shortened: number;
  readonly inputChars: RunReport["inputChars"];
  readonly costEstimated: boolean;
  /** Runs that `cost` leaves out, because their price is unknown. */
  readonly unpricedRuns: number;
  readonly cost: ReplayCost;
}

const TITLE_CHARS = 120;
const MASKED_TASK_CHARS = 4000;

/** Null if there is nothing to add, or any part is unknown. */
function sumKnown(amounts: readonly (number | null)[]): number | null {
  return amounts.length > 0 && amounts.every((amount) => amount !== null) ? sum(amounts, (amount) => amount) : null;
}

function reasonOf({ injectionSources, interventionTexts, firings }: StepLogEntry): string | null {
  const told = firings.find(({ name }) => injectionSources.some((source) => source.endsWith(`:${name}`)));
  return told?.advice ?? interventionTexts[0] ?? null;
}

export function reportOn(
  run: RecordedRun,
  steps: readonly StepLogEntry[],
  audited: readonly AuditedCall[],
  bound: boolean,
): RunReport {
  const stuck = steps.find((step) => step.stuck);
  const cachingAlone = sumKnown(audited.map(({ cost }) => cost?.total ?? null));
  const saved = sumKnown(audited.map(({ savedUsd }) => savedUsd));
  const audits = audited.map(auditOf);
  const agent = knownAgent(run.agent);
  const priced = cachingAlone !== null && saved !== null;
  return {
    id: run.id,
    format: run.format,
    file: run.file,
    part: run.part ?? null,
    agent: agent?.name ?? run.agent ?? null,
    client: agent?.client ?? null,
    title: taskTitle(maskSecrets(head(run.task ?? "", MASKED_TASK_CHARS)), TITLE_CHARS) || null,
    startedAt: run.calls.find(({ time }) => time)?.time ?? null,
    endedAt: run.calls.findLast(({ time }) => time)?.time ?? null,
    model: run.calls.find(({ model }) => model)?.model ?? null,
    outcome: run.outcome ?? null,
    calls: run.calls.length,
    toolCalls: sum(run.calls, ({ reply }) => reply.toolCalls.length),
    stuckAt: stuck?.step ?? null,
    stuckReason: stuck ? reasonOf(stuck) : null,
    notes: steps.flatMap(({ step: call, injectionSources, interventionTexts }) =>
      injectionSources.map((source, index) => ({ call, source, text: interventionTexts[index] ?? "" })),
    ),
    shortened: sum(steps, ({ edits }) => edits.length),
    inputChars: {
      recorded: sum(steps, ({ originalContextChars }) => originalContextChars),
      withRb: sum(steps, ({ contextChars }) => contextChars),
    },
    bound,
    usageEstimated: run.calls.some(({ usage }) => !usage),
    costEstimated: audited.some(({ usageEstimated }) => usageEstimated),
    cost: priced ? { cachingAlone, withRb: Math.max(0, cachingAlone - saved) } : { cachingAlone: null, withRb: null },
    ...addAudits(audits, priced ? audits : []),
    copiedCalls: run.copiedCalls ?? 0,
    folds: steps.filter(({ fold }) => fold).length,
  };
}

/**
 * Adds up reports. Runs with no known price are left out of every dollar figure.
 *
 * @example
 * const { cost, bill } = totalOf(reports);
 * console.log(cost.cachingAlone, bill?.context[0]); // 12.4 { part: "results", tool: "Read", usd: 3.1 }
 */
export function totalOf(runs: readonly RunReport[]): ReplayTotals {
  const priced = runs.filter(({ cost }) => cost.withRb !== null);
  const total = (figure: keyof ReplayCost) => sumKnown(priced.map(({ cost }) => cost[figure]));
  return {
    runs: runs.length,
    calls: sum(runs, ({ calls }) => calls),
    toolCalls: sum(runs, ({ toolCalls }) => toolCalls),
    stuckRuns: runs.filter(({ stuckAt }) => stuckAt !== null).length,
    notes: sum(runs, ({ notes }) => notes.length),
    shortened: sum(runs, ({ shortened }) => shortened),
    inputChars: {
      recorded: sum(runs, ({ inputChars }) => inputChars.recorded),
      withRb: sum(runs, ({ inputChars }) => inputChars.withRb),
    },
    costEstimated: priced.some(({ costEstimated }) => costEstimated),
    unpricedRuns: runs.length - priced.length,
    cost: { cachingAlone: total("cachingAlone"), withRb: total("withRb") },
    ...addAudits(runs, priced),
  };
}
