import type { StepReport } from "@rb/types";
import type { Queries } from "../database/dialect.js";
import type { RunRow } from "../database/schema.js";
import { addToSpend } from "../spend/add-to-spend.js";
import { addToModels } from "./run-models.js";

/** A step that has just been stored for the first time. */
export interface NewStep {
  readonly run: RunRow;
  readonly step: StepReport;
}

/** Adds steps to the sums that are kept outside their runs' own rows. The runs are locked. */
export async function bookSteps(trx: Queries, steps: readonly NewStep[]): Promise<void> {
  await addToModels(trx, steps);
  await addToSpend(trx, steps);
}
