import type { StepLogEntry } from "@rb/core";
import type { Format, RecordedRun } from "../recorded-run.js";

/** US dollars. A figure is null when a price is unknown. */
export interface ReplayCost {
  /** The recorded usage at list prices or, where there is none, the recorded requests under an ideal prompt cache. */
  readonly cachingAlone: number | null;
  /** `cachingAlone`, less what rb's changes save under an ideal prompt cache. It is always an estimate. */
  readonly withRb: number | null;
}

/** What rb would have done to one run. Calls are counted from 0. */
export interface RunReport {
  readonly id: string;
  readonly format: Format;
  readonly file: string;
  readonly part: string | null;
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
  /** `cost.cachingAlone` is not wholly the recorded bill: usage is missing, or is priced as another model's. */
  readonly costEstimated: boolean;
  readonly cost: ReplayCost;
}

export interface ReplayTotals {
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

const sum = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

/** Null if there is nothing to add, or any part is unknown. */
function sumKnown(amounts: readonly (number | null)[]): number | null {
  return amounts.length > 0 && amounts.every((amount) => amount !== null) ? sum(amounts, (amount) => amount) : null;
}

function reasonOf({ injectionSources, interventionTexts, firings }: StepLogEntry): string | null {
  const told = firings.find(({ name }) => injectionSources.some((source) => source.endsWith(`:${name}`)));
  return told?.advice ?? interventionTexts[0] ?? null;
}

/** `billed` is what each call's recorded usage costs, where that is known. */
export function reportOn(
  run: RecordedRun,
  steps: readonly StepLogEntry[],
  billed: readonly (number | null)[],
  bound: boolean,
): RunReport {
  const stuck = steps.find((step) => step.stuck);
  // The recorded bill has cache misses that rb had no part in, so only the modelled difference is put down to rb.
  const cachingAlone = sumKnown(steps.map(({ cost, savedUsd }, call) => billed[call] ?? sumKnown([cost, savedUsd])));
  const saved = sumKnown(steps.map(({ savedUsd }) => savedUsd));
  const priced = cachingAlone !== null && saved !== null;
  return {
    id: run.id,
    format: run.format,
    file: run.file,
    part: run.part ?? null,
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
    costEstimated: billed.includes(null),
    cost: priced ? { cachingAlone, withRb: Math.max(0, cachingAlone - saved) } : { cachingAlone: null, withRb: null },
  };
}

/** Adds up reports. */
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
  };
}
