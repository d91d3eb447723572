import type { StepReport } from "@rb/types";
import type { RunRow } from "../database/schema.js";

/** A step that has just been stored for the first time. */
export interface NewStep {
  readonly run: RunRow;
  readonly step: StepReport;
}
