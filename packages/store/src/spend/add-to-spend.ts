import { sql } from "kysely";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import { insertRows } from "../database/insert-rows.js";
import type { NewStep } from "../runs/new-step.js";
import { modelKey } from "../runs/run-models.js";
import { DAY_MS, SPEND_SUMS } from "./tables.js";

const KEY = ["run", "day", "model"] as const;
const PART_KEY = [...KEY, "part", "name"] as const;
const PART_SUMS = ["calls", "usd"] as const;

/** One row for each key, since an upsert may not meet a row twice. */
function summed<Row extends Record<Sum, number>, Sum extends string>(
  rows: readonly Row[],
  key: readonly (keyof Row)[],
  sums: readonly Sum[],
): Row[] {
  const byKey = new Map<string, Row>();
  for (const row of rows) {
    const id = JSON.stringify(key.map((column) => row[column]));
    const known: Record<Sum, number> | undefined = byKey.get(id);
    if (known) for (const column of sums) known[column] += row[column];
    else byKey.set(id, row);
  }
  return [...byKey.values()];
}

const addingUp = (table: string, columns: readonly string[]) =>
  Object.fromEntries(columns.map((name) => [name, sql.raw(`${table}.${name} + excluded.${name}`)]));

const keyOf = ({ run, step }: NewStep) => ({
  run: run.id,
  day: Math.max(0, Math.floor(step.timestamp / DAY_MS)),
  model: modelKey(step),
});

function sumsOf(added: NewStep) {
  const { cost, priceAssumed, usageEstimated, spend, savedUsd } = added.step;
  return {
    ...keyOf(added),
    calls: 1,
    unpriced_calls: Number(!cost),
    assumed_calls: Number(priceAssumed ?? false),
    estimated_calls: Number(usageEstimated),
    cache_read_usd: cost?.cacheRead ?? 0,
    cache_write_usd: cost?.cacheWrite ?? 0,
    fresh_usd: cost?.fresh ?? 0,
    output_usd: cost?.output ?? 0,
    miss_usd: spend?.miss?.usd ?? 0,
    saved_usd: savedUsd ?? 0,
  };
}

function partsOf(added: NewStep) {
  const { context = [], miss } = added.step.spend ?? {};
  const key = keyOf(added);
  return [
    ...context.map(({ part, tool = "", usd }) => ({
      ...key,
      part: String(part),
      name: tool.toWellFormed(),
      calls: 1,
      usd,
    })),
    ...(miss ? [{ ...key, part: "miss", name: miss.cause, calls: 1, usd: miss.usd }] : []),
  ];
}

export async function addToSpend(trx: Queries, steps: readonly NewStep[]): Promise<void> {
  for (const batch of inBatches(summed(steps.map(sumsOf), KEY, SPEND_SUMS))) {
    await insertRows(trx, "spend", batch)
      .onConflict((conflict) => conflict.columns(KEY).doUpdateSet(addingUp("spend", SPEND_SUMS)))
      .execute();
  }
  for (const batch of inBatches(summed(steps.flatMap(partsOf), PART_KEY, PART_SUMS))) {
    await insertRows(trx, "spend_parts", batch)
      .onConflict((conflict) => conflict.columns(PART_KEY).doUpdateSet(addingUp("spend_parts", PART_SUMS)))
      .execute();
  }
}
