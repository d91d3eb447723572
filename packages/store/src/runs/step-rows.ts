import { maskSecrets } from "@rb/text";
import type { ResultReport } from "@rb/types";
import { pace } from "@rb/types/internal";
import type { Insertable } from "kysely";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import { insertRows } from "../database/insert-rows.js";
import type { Schema } from "../database/schema.js";
import { storedCallId } from "../masked-json.js";

/** Few enough that one statement does not hold up a server. */
const ROWS_AT_ONCE = 100;

export const resultRows = (step: number, results: readonly ResultReport[]) =>
  results.map(({ callId, text, isError }, position) => ({
    step,
    call_id: storedCallId(callId),
    position,
    is_error: Number(isError),
    text: maskSecrets(text),
  }));

export type ResultRows = ReturnType<typeof resultRows>;

/** Stores the rows that are not there already, and gives the run and step of each. */
export async function insertNew<Table extends "steps" | "results">(
  trx: Queries,
  table: Table,
  rows: readonly Insertable<Schema[Table]>[],
): Promise<{ run: number; step: number }[]> {
  const added: { run: number; step: number }[] = [];
  for (const batch of inBatches(rows as readonly Insertable<Schema["steps" | "results"]>[], ROWS_AT_ONCE)) {
    if (rows.length > ROWS_AT_ONCE) await pace();
    const inserting = insertRows(trx, table as "steps" | "results", batch)
      .onConflict((conflict) => conflict.doNothing())
      .returning(["run", "step"]);
    added.push(...(await inserting.execute()));
  }
  return added;
}
