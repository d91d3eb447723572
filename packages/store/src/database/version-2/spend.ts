import type { Compilable } from "kysely";
import type { Database } from "../dialect.js";
import { COUNT, type Column, partOf, type Rows, schemaBuilder, TEXT, WHOLE } from "../schema-builder.js";

/** Of a step as format 1 stored it. */
interface OldStep {
  readonly timestamp: number;
  readonly modelId: string | null;
  readonly usageEstimated: boolean;
  readonly cost: { fresh: number; cacheRead: number; cacheWrite: number; output: number } | null;
  readonly savedUsd: number | null;
}

const DOLLARS: Column = ["double precision", (column) => column.notNull().defaultTo(0)];

function sumsByDay(run: number, steps: readonly OldStep[]) {
  const counts = { calls: 0, unpriced_calls: 0, estimated_calls: 0 };
  const dollars = { cache_read_usd: 0, cache_write_usd: 0, fresh_usd: 0, output_usd: 0, saved_usd: 0 };
  const rows = new Map<string, typeof counts & typeof dollars & { run: number; day: number; model: string }>();
  for (const { timestamp, modelId, usageEstimated, cost, savedUsd } of steps) {
    const key = { run, day: Math.floor(timestamp / 86_400_000), model: (modelId ?? "").slice(0, 256) };
    const row = rows.get(`${key.day} ${key.model}`) ?? { ...key, ...counts, ...dollars };
    rows.set(`${key.day} ${key.model}`, row);
    row.calls++;
    row.unpriced_calls += Number(!cost);
    row.estimated_calls += Number(usageEstimated);
    row.cache_read_usd += cost?.cacheRead ?? 0;
    row.cache_write_usd += cost?.cacheWrite ?? 0;
    row.fresh_usd += cost?.fresh ?? 0;
    row.output_usd += cost?.output ?? 0;
    row.saved_usd += savedUsd ?? 0;
  }
  return rows.values();
}

/** What each run spent on each day with each model, and on what. */
export function* spend(database: Database): Generator<Compilable, void, Rows> {
  const { db } = database;
  const { keyed } = schemaBuilder(database);
  const key = { run: partOf("runs"), day: WHOLE, model: TEXT };
  yield keyed("spend", Object.keys(key), {
    ...key,
    ...{ calls: COUNT, unpriced_calls: COUNT, assumed_calls: COUNT, estimated_calls: COUNT },
    ...{ cache_read_usd: DOLLARS, cache_write_usd: DOLLARS, fresh_usd: DOLLARS, output_usd: DOLLARS },
    ...{ miss_usd: DOLLARS, saved_usd: DOLLARS },
  });
  const partKey = { ...key, part: TEXT, name: TEXT };
  yield keyed("spend_parts", Object.keys(partKey), { ...partKey, calls: COUNT, usd: DOLLARS });

  for (const { id } of (yield db.selectFrom("runs").select("id")) as { id: number }[]) {
    const reports = yield db.selectFrom("steps").select("report").where("run", "=", id);
    const steps = reports.map(({ report }) => JSON.parse(String(report)) as OldStep);
    for (const row of sumsByDay(id, steps)) yield db.insertInto("spend").values(row);
  }
}
