import type { Queries } from "../database/dialect.js";
import type { Grade, RunRow } from "../database/schema.js";
import { collectionAt, patternsOf } from "../search/collections.js";

const NO_RECORD = { shown: 0, succeeded: 0, failed: 0 };

/** False when the run already had this part in the pattern. */
export async function link(trx: Queries, run: number, pattern: number, role: "taught" | "shown"): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await trx
    .insertInto("pattern_runs")
    .values({ run, pattern, role })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

/** Ids that are not the organisation's own patterns, such as the built-in ones, count for nothing. */
export async function countShown(trx: Queries, run: RunRow, patternIds: readonly string[]): Promise<void> {
  const patterns = await trx
    .selectFrom("patterns")
    .select("id")
    .where("collection", "in", collectionAt(trx, patternsOf(run.org_id)).clearSelect().select("id"))
    .where("pattern_id", "in", patternIds)
    .forUpdate()
    .execute();
  for (const { id } of patterns) {
    if (await link(trx, run.id, id, "shown")) await adjust(trx, [id], 1, null, run.grade);
  }
}

/** Moves a run from its old grade to its new one, in each pattern that it was shown. */
export async function recountGrade(trx: Queries, run: RunRow, grade: Grade | null): Promise<void> {
  if (grade === run.grade) return;
  const links = trx.selectFrom("pattern_runs").select("pattern").where("run", "=", run.id).where("role", "=", "shown");
  const ids = (await links.execute()).map(({ pattern }) => pattern);
  if (ids.length > 0) await adjust(trx, ids, 0, run.grade, grade);
}

/** A record belongs to the unlock that earned it. Runs that saw the old one no longer count, whenever they are graded. */
export async function clearRecord(trx: Queries, pattern: number): Promise<typeof NO_RECORD> {
  await trx.updateTable("patterns").set(NO_RECORD).where("id", "=", pattern).execute();
  await trx.deleteFrom("pattern_runs").where("pattern", "=", pattern).where("role", "=", "shown").execute();
  return NO_RECORD;
}

function adjust(trx: Queries, ids: readonly number[], shown: number, from: Grade | null, to: Grade | null) {
  const moved = (grade: Grade) => Number(to === grade) - Number(from === grade);
  return trx
    .updateTable("patterns")
    .set((row) => ({
      shown: row("shown", "+", shown),
      succeeded: row("succeeded", "+", moved("success")),
      failed: row("failed", "+", moved("failure")),
    }))
    .where("id", "in", ids)
    .execute();
}
