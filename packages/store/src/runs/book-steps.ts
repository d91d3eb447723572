import type { Queries } from "../database/dialect.js";
import { addToSpend } from "../spend/add-to-spend.js";
import type { NewStep } from "./new-step.js";
import { addToModels } from "./run-models.js";

/** Adds steps to the sums that are kept outside their runs' own rows. The runs are locked. */
export async function bookSteps(trx: Queries, steps: readonly NewStep[]): Promise<void> {
  await addToModels(trx, steps);
  await addToSpend(trx, steps);
}
