import type { Backend } from "@rb/types";
import type { StoredExperiments } from "./experiments/stored-experiments.js";
import type { StoredFindings } from "./findings/stored-findings.js";
import type { StoredKeys } from "./keys/stored-keys.js";
import type { StoredOriginals } from "./originals/stored-originals.js";
import type { StoredPatterns } from "./patterns/stored-patterns.js";
import type { StoredRecords } from "./records/stored-records.js";
import type { StoredRun } from "./runs/read-run.js";
import type { StoredRuns } from "./runs/stored-runs.js";
import type { Scope } from "./scope.js";

/** The store as one tenant sees it. */
export interface StoreView extends Backend {
  readonly patterns: StoredPatterns;
  readonly findings: StoredFindings;
  readonly runs: StoredRuns;
  readonly experiments: StoredExperiments;
  /** A run with its steps and their results, or null. */
  readRun(runId: string): Promise<StoredRun | null>;
}

export interface Store extends StoreView, AsyncDisposable {
  readonly keys: StoredKeys;
  readonly originals: StoredOriginals;
  readonly records: StoredRecords;
  /**
   * Deletes every tenant's runs that last changed before `time`, in milliseconds since 1970, and says how many. What
   * they taught stays.
   */
  pruneRuns(time: number, options?: { signal?: AbortSignal }): Promise<number>;
  /** A view that can neither see nor change another tenant's data, whatever its requests name. */
  scoped(scope: Scope): StoreView;
  /** Distils every finished run that is due, whichever process stored it. Finishing a run starts this by itself. */
  distill(): Promise<void>;
  /** Waits for writes and distillation, then closes the database. Closing again does nothing. */
  close(): Promise<void>;
}
