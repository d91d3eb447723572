import type { Compilable } from "kysely";
import type { Database } from "../dialect.js";
import { COUNT, MAYBE_REAL, MAYBE_TEXT, partOf, type Rows, schemaBuilder, TEXT } from "../schema-builder.js";

/** Of a step as format 1 stored it. */
interface OldStep {
  readonly applied: boolean;
  readonly modelId: string | null;
  readonly usage: { fresh: number; cacheRead: number; cacheWrite: number; output: number } | null;
  readonly cost: { total: number } | null;
  readonly savedUsd: number | null;
}

const plus = (total: number | null, amount: number | null | undefined) =>
  typeof amount === "number" ? (total ?? 0) + amount : total;

function sumsByModel(run: number, steps: readonly OldStep[]) {
  const start = {
    steps: 0,
    tokens: 0,
    unpriced_steps: 0,
    cost_usd: null as number | null,
    saved_usd: null as number | null,
  };
  const sums = new Map<string, typeof start>();
  for (const { modelId, usage, cost, savedUsd } of steps) {
    const model = (modelId ?? "").slice(0, 256);
    const sum = sums.get(model) ?? start;
    sums.set(model, {
      steps: sum.steps + 1,
      tokens: sum.tokens + (usage ? Math.round(usage.fresh + usage.cacheRead + usage.cacheWrite + usage.output) : 0),
      unpriced_steps: sum.unpriced_steps + Number(!cost),
      cost_usd: plus(sum.cost_usd, cost?.total),
      saved_usd: plus(sum.saved_usd, savedUsd),
    });
  }
  return [...sums].map(([model, sum]) => ({ run, model, assumed_steps: 0, ...sum }));
}

/** Whether each run was live, watched or replayed, and what each of its models did. */
export function* runModes(database: Database): Generator<Compilable, void, Rows> {
  const { db } = database;
  const { column, keyed, index } = schemaBuilder(database);
  yield column("runs", "mode", ["text", (mode) => mode.notNull().defaultTo("live")]);
  yield column("runs", "assumed_steps", COUNT);
  yield column("runs", "file", MAYBE_TEXT);
  yield keyed("run_models", ["run", "model"], {
    run: partOf("runs"),
    model: TEXT,
    steps: COUNT,
    tokens: COUNT,
    unpriced_steps: COUNT,
    assumed_steps: COUNT,
    cost_usd: MAYBE_REAL,
    saved_usd: MAYBE_REAL,
  });
  yield index("run_models", "model");

  for (const { id } of (yield db.selectFrom("runs").select("id")) as { id: number }[]) {
    const [run] = yield db.selectFrom("runs").select(["arm", "metadata"]).where("id", "=", id);
    const reports = yield db.selectFrom("steps").select("report").where("run", "=", id);
    const steps = reports.map(({ report }) => JSON.parse(String(report)) as OldStep);
    const watched = run?.arm !== "off" && steps.length > 0 && steps.every(({ applied }) => !applied);
    const mode = JSON.parse(String(run?.metadata)).replayed === true ? "replay" : watched ? "shadow" : "live";
    if (mode !== "live") yield db.updateTable("runs").set({ mode }).where("id", "=", id);
    for (const row of sumsByModel(id, steps)) yield db.insertInto("run_models").values(row);
  }
}
