import type { ContextPart, MissCause } from "@rb/types";
import { pace } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import { type Expression, sql } from "kysely";
import type { Queries } from "../database/dialect.js";
import { runsIn } from "../runs/lock-run.js";
import type { Scope } from "../scope.js";
import { DAY_MS, SPEND_SUMS } from "./tables.js";

const MAX_GROUPS = 400;
const MAX_PARTS = 200;
/** Less than this is left over only by rounding. */
const SMALLEST_USD = 1e-9;

const sum = (of: string) => sql<number>`coalesce(sum(${sql.raw(of)}), 0)`;
const COST = "cache_read_usd + cache_write_usd + fresh_usd + output_usd";

const SUMS = [
  sql<number>`count(distinct spent.run)`.as("runs"),
  ...SPEND_SUMS.filter((column) => column !== "saved_usd").map((column) => sum(column).as(column)),
  sum(COST).as("cost_usd"),
  sum("case when mode = 'live' then spent.saved_usd end").as("saved_usd"),
  sum("case when mode != 'live' then spent.saved_usd end").as("would_save_usd"),
];

function matching(db: Queries, scope: Scope, table: "spend" | "spend_parts", query: wire.SpendQuery) {
  const { mode, agent_name: agent, model, since } = query;
  let rows = runsIn(db, scope).innerJoin(`${table} as spent` as "spend as spent", "spent.run", "runs.id");
  if (mode && mode !== "all") rows = rows.where("runs.mode", "=", mode);
  if (agent) rows = rows.where("runs.agent_name", "=", agent);
  if (model) rows = rows.where("spent.model", "=", model);
  if (since !== undefined) rows = rows.where("spent.day", ">=", Math.floor(since / DAY_MS));
  return rows;
}

/** What the runs in a scope cost, and on what. Live, shadow and replayed runs are added together only if asked. */
export async function readSpend(db: Queries, scope: Scope, asked: wire.SpendQuery = {}): Promise<wire.Spend> {
  async function sumsBy<Name>(name: Expression<Name>, order: string, query: wire.SpendQuery) {
    await pace();
    const rows = await matching(db, scope, "spend", query)
      .select([sql<Name>`${name}`.as("name"), ...SUMS])
      .groupBy(name)
      .orderBy(sql.raw(order))
      .limit(MAX_GROUPS)
      .execute();
    return rows as unknown as (wire.SpendSums & { name: Name })[];
  }

  const modes = await sumsBy(sql<wire.RunMode>`runs.mode`, "name", { ...asked, mode: "all" });
  const byMode = wire.runMode.options.flatMap((mode) => modes.filter(({ name }) => name === mode));
  const query = { ...asked, mode: asked.mode ?? byMode[0]?.name ?? "live" };
  const total = (await matching(db, scope, "spend", query).select(SUMS).executeTakeFirstOrThrow()) as wire.SpendSums;
  const days = await sumsBy(sql<number>`spent.day`, "name desc", query);
  return {
    mode: query.mode,
    by_mode: byMode,
    total,
    ...(await readParts(db, scope, query, total)),
    by_day: days.map((day) => ({
      ...day,
      name: day.name > 0 ? new Date(day.name * DAY_MS).toISOString().slice(0, 10) : null,
    })),
    by_agent: await sumsBy(sql<string | null>`runs.agent_name`, `sum(${COST}) desc, name`, query),
    by_model: await sumsBy(sql<string | null>`nullif(spent.model, '')`, `sum(${COST}) desc, name`, query),
  };
}

async function readParts(db: Queries, scope: Scope, query: wire.SpendQuery, total: wire.SpendSums) {
  await pace();
  const rows = await matching(db, scope, "spend_parts", query)
    .select([
      sql<string>`part`.as("part"),
      sql<string>`name`.as("name"),
      sum("calls").as("calls"),
      sum("usd").as("usd"),
    ])
    .groupBy([sql`part`, sql`name`])
    .orderBy(sql`sum(usd) desc, part, name`)
    .execute();
  const parts = rows.filter(({ part }) => part !== "miss" && part !== "unknown");
  const named = parts.filter(({ part, name }, place) => part !== "results" || (name && place < MAX_PARTS));
  const usdOf = (some: typeof rows) => some.reduce((all, { usd }) => all + usd, 0);
  const context = [
    ...named.map(({ part, name, usd }) => ({ part: part as ContextPart, ...(name && { tool: name }), usd })),
    { part: "results" as const, usd: usdOf(parts) - usdOf(named) },
    // Steps from a plain harness, or from an earlier release, do not say what filled their context.
    { part: "unknown" as const, usd: total.cost_usd - total.output_usd - usdOf(parts) },
  ];
  return {
    context: context.filter(({ usd }) => usd > SMALLEST_USD).sort((a, b) => b.usd - a.usd),
    misses: rows.flatMap(({ part, name, calls, usd }) =>
      part === "miss" ? { cause: name as MissCause, calls, usd } : [],
    ),
  };
}
