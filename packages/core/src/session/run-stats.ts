import type { SavingStats } from "@rb/token-saving";
import { isRestoreCall, READ_OUTPUT, savingStatsSchema } from "@rb/token-saving/internal";
import type { AssistantMessage } from "@rb/types";
import type { Decision } from "../planning/decision.js";
import type { StepLogEntry } from "./step-log.js";

/** Totals over the step log. In shadow mode, the counts are of what rb would have done. */
export interface RunStats extends SavingStats {
  calls: number;
  notes: number;
  /** How often old steps were put away, and how many in all. */
  folds: number;
  stepsFolded: number;
  /** US dollars. Null when any call's price is unknown. */
  costUsd: number | null;
  /** Against prompt caching alone, net of cache rewrites and of rb's own notes and calls. It may be negative. */
  savedUsd: number | null;
  /** What rb would have saved on the calls in shadow mode, where `savedUsd` is 0. */
  wouldSaveUsd: number | null;
  /** Calls whose dollars rest on an assumed price: that of a predecessor, for a model that has none listed. */
  assumedPriceCalls: number;
}

const NO_STATS: Readonly<RunStats> = {
  calls: 0,
  notes: 0,
  folds: 0,
  stepsFolded: 0,
  ...savingStatsSchema.parse({}),
  costUsd: 0,
  savedUsd: 0,
  wouldSaveUsd: 0,
  assumedPriceCalls: 0,
};

export function statsOfCall({ edits, fold, saving }: Decision, step: StepLogEntry, reply?: AssistantMessage): RunStats {
  const ofKind = (wanted: string) => edits.filter(({ kind }) => kind === wanted);
  const charsSaved = (some: typeof edits) => some.reduce((sum, edit) => sum + edit.charsSaved, 0);
  return {
    calls: 1,
    notes: step.injectionSources.length,
    compressions: ofKind("result").length,
    folds: fold ? 1 : 0,
    stepsFolded: fold?.steps ?? 0,
    charsSaved: charsSaved(ofKind("result")) + (fold?.charsSaved ?? 0),
    earlyExits: step.injectionSources.filter((source) => source === "early_exit").length,
    perplexityCompressions: ofKind("words").length,
    perplexityCharsSaved: charsSaved(ofKind("words")),
    perplexityCacheHits: saving.perplexityCacheHits,
    restores: (reply?.toolCalls.filter(isRestoreCall) ?? step.toolCalls.filter((name) => name === READ_OUTPUT)).length,
    costUsd: step.cost,
    savedUsd: step.savedUsd,
    wouldSaveUsd: step.wouldSaveUsd === undefined ? 0 : step.wouldSaveUsd,
    assumedPriceCalls: step.priceAssumed ? 1 : 0,
  };
}

/** Adds up the stats of calls, or of runs. */
export function sumStats(parts: Iterable<Readonly<RunStats>>): RunStats {
  const total: Record<keyof RunStats, number | null> = { ...NO_STATS };
  const names = Object.keys(total) as (keyof RunStats)[];
  for (const part of parts) {
    for (const name of names)
      total[name] = total[name] === null || part[name] === null ? null : total[name] + part[name];
  }
  return total as RunStats;
}
