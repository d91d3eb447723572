import type * as wire from "@rb/types/wire";
import { sql } from "kysely";
import type { Queries } from "../database/dialect.js";
import type { RunRow } from "../database/schema.js";
import { type Access, DEFAULT_ORG, ownerOf, type Scope } from "../scope.js";

/** The runs that a scope may see. */
export function runsIn(db: Queries, { orgId, projectId }: Scope) {
  return db
    .selectFrom("runs")
    .$if(orgId !== undefined, (runs) => runs.where("runs.org_id", "=", orgId as string))
    .$if(projectId !== undefined, (runs) => runs.where("runs.project_id", "=", projectId as string));
}

/** A wide scope may hold several runs with one id. The id then means the newest, of the caller's own if it has any. */
export const runNamed = (db: Queries, scope: Access, runId: string) =>
  runsIn(db, scope)
    .selectAll()
    .where("run_id", "=", runId)
    .$if(scope.keyId !== undefined, (runs) => runs.orderBy(sql`case when key_id = ${scope.keyId} then 0 else 1 end`))
    .orderBy("id", "desc")
    .limit(1);

/** Whose runs in the scope have this id. */
export async function ownersOfRun(db: Queries, scope: Scope, runId: string): Promise<wire.Owner[]> {
  const owners = runsIn(db, scope).select(["org_id", "project_id"]).where("run_id", "=", runId).orderBy("id");
  return (await owners.execute()).map(ownerOf);
}

/** Gives the run, made if need be, and keeps other writers from it until the transaction ends. */
export async function lockRun(trx: Queries, scope: Access, runId: string): Promise<RunRow> {
  const locking = runNamed(trx, scope, runId).forUpdate();
  const known = await locking.executeTakeFirst();
  if (known) return known;
  const now = Date.now();
  await trx
    .insertInto("runs")
    .values({
      run_id: runId,
      org_id: scope.orgId ?? DEFAULT_ORG,
      project_id: scope.projectId ?? "",
      key_id: scope.keyId ?? null,
      started_at: now,
      updated_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return locking.executeTakeFirstOrThrow();
}
