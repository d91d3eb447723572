import type * as wire from "@rb/types/wire";
import type { Queries } from "../database/dialect.js";
import { ownedIn, ownerOf, type Scope } from "../scope.js";
import { runsIn } from "./lock-run.js";

const MAX_VALUES = 200;
const MAX_OWNERS = 1000;

const distinct = (values: readonly (string | null)[]): string[] =>
  [...new Set(values.flatMap((value) => value || []))].sort();

/** Each organisation and project in scope that has any data or, `withKeys`, a key to send some with. */
export async function ownersIn(db: Queries, scope: Scope, withKeys = true): Promise<wire.Owner[]> {
  const from = (table: "runs" | "collections" | "profiles" | "api_keys") =>
    db
      .selectFrom(table)
      .select(["org_id", "project_id"])
      .where((where) => where.and(ownedIn(scope)));
  const withData = from("runs").union(from("collections")).union(from("profiles"));
  const owners = withKeys ? withData.union(from("api_keys")) : withData;
  return (await owners.orderBy("org_id").orderBy("project_id").limit(MAX_OWNERS).execute()).map(ownerOf);
}

export async function facetsOfRuns(db: Queries, scope: Scope): Promise<wire.RunFacets> {
  const runs = runsIn(db, scope);
  async function valuesOf(column: "agent_name" | "model" | "framework") {
    const rows = await runs.select(column).distinct().orderBy(column).limit(MAX_VALUES).execute();
    return distinct(rows.map((row) => row[column]));
  }
  const used = await runs
    .innerJoin("run_models", "run_models.run", "runs.id")
    .select("run_models.model")
    .distinct()
    .limit(MAX_VALUES)
    .execute();
  const owners = await ownersIn(db, scope, false);
  return {
    org_id: distinct(owners.map(({ org_id }) => org_id)),
    project_id: distinct(owners.map(({ project_id }) => project_id)),
    agent_name: await valuesOf("agent_name"),
    model: distinct([...(await valuesOf("model")), ...used.map(({ model }) => model)]),
    framework: await valuesOf("framework"),
    owners: await ownersIn(db, scope),
  };
}
