import type { StepReport } from "@rb/types";
import { type Insertable, sql } from "kysely";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import { insertRows } from "../database/insert-rows.js";
import type { Schema } from "../database/schema.js";
import type { NewStep } from "./new-step.js";
import { plus } from "./run-changes.js";

/** One model's part of a run. */
export interface ModelSums {
  /** Null for steps that name none. */
  readonly model: string | null;
  readonly steps: number;
  readonly tokens: number;
  readonly costUsd: number | null;
  readonly savedUsd: number | null;
}

/** Within what a database can index. */
const MAX_MODEL_CHARS = 256;

export const modelKey = ({ modelId }: StepReport): string => (modelId ?? "").slice(0, MAX_MODEL_CHARS).toWellFormed();

const tokensOf = ({ usage }: StepReport) =>
  usage ? Math.round(usage.fresh + usage.cacheRead + usage.cacheWrite + usage.output) : 0;

const added = (column: string) => {
  const [old, more] = [`run_models.${column}`, `excluded.${column}`];
  return [column, sql.raw(`coalesce(${old} + ${more}, ${old}, ${more})`)];
};
const ADD_UP = Object.fromEntries(
  ["steps", "tokens", "unpriced_steps", "assumed_steps", "cost_usd", "saved_usd"].map(added),
);

export async function addToModels(trx: Queries, steps: readonly NewStep[]): Promise<void> {
  const rows = new Map<string, Insertable<Schema["run_models"]>>();
  for (const { run, step } of steps) {
    const model = modelKey(step);
    const sum = rows.get(`${run.id} ${model}`);
    rows.set(`${run.id} ${model}`, {
      run: run.id,
      model,
      steps: (sum?.steps ?? 0) + 1,
      tokens: (sum?.tokens ?? 0) + tokensOf(step),
      unpriced_steps: (sum?.unpriced_steps ?? 0) + Number(!step.cost),
      assumed_steps: (sum?.assumed_steps ?? 0) + Number(step.priceAssumed ?? false),
      cost_usd: plus(sum?.cost_usd ?? null, step.cost?.total),
      saved_usd: plus(sum?.saved_usd ?? null, step.savedUsd),
    });
  }
  for (const batch of inBatches([...rows.values()])) {
    await insertRows(trx, "run_models", batch)
      .onConflict((conflict) => conflict.columns(["run", "model"]).doUpdateSet(ADD_UP))
      .execute();
  }
}

/** By the `id` of each run's row, the dearest model first. */
export async function modelsOf(db: Queries, runs: readonly number[]): Promise<Map<number, ModelSums[]>> {
  const rows = await db
    .selectFrom("run_models")
    .select(["run", "model", "steps", "tokens", "cost_usd as costUsd", "saved_usd as savedUsd"])
    .where("run", "in", runs)
    .orderBy(sql`coalesce(cost_usd, 0)`, "desc")
    .orderBy("model")
    .execute();
  const byRun = new Map(runs.map((run): [number, ModelSums[]] => [run, []]));
  for (const { run, model, ...sums } of rows) byRun.get(run)?.push({ model: model || null, ...sums });
  return byRun;
}
