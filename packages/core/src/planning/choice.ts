import type { SavingResult } from "@rb/token-saving";
import type { RecordEntry } from "@rb/types";
import type { Assessment } from "../watch/run-watcher.js";

/** What is new in one call, and why. */
export interface Choice {
  readonly entry: RecordEntry;
  readonly assessment: Omit<Assessment, "notes">;
  readonly skippedReason: string | null;
  readonly heldBack: readonly string[];
  readonly saving: SavingResult;
  /** Whether the request has `read_output` or, in shadow mode, would have it. */
  readonly canRestore: boolean;
}
