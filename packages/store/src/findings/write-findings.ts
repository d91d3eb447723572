import { randomUUID } from "node:crypto";
import { normalizePath } from "@rb/text/internal";
import type { FileReport, Finding, NewFinding } from "@rb/types";
import { pace } from "@rb/types/internal";
import { sql } from "kysely";
import type { Database, Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import type { CollectionRow } from "../database/schema.js";
import { addToIndex, type Document, removeFromIndex } from "../search/term-index.js";
import { checkFinding, documentOf, fromRow, toRow } from "./finding-row.js";
import { saveVector } from "./vectors.js";

// Each of these runs in a transaction that holds the collection's lock.

const UNCHECKED = { stale: 0, checked_at: null };

export async function storeFindings(database: Database, collection: CollectionRow, findings: readonly NewFinding[]) {
  const { db } = database;
  const ids: string[] = [];
  const added: Document[] = [];
  const superseded: string[] = [];
  for (const finding of findings) {
    await pace();
    const row = toRow(finding);
    const newId = randomUUID();
    // Saying it again confirms it for the file as it is now.
    const confirmed = {
      ...((row.file_hash !== null || row.awaits_hash === 1) && {
        file_hash: row.file_hash,
        awaits_hash: row.awaits_hash,
        ...UNCHECKED,
      }),
      metadata: finding.metadata && row.metadata,
      fingerprint: row.fingerprint,
    };
    const { id, finding_id } = await db
      .insertInto("findings")
      .values({ ...row, collection: collection.id, finding_id: newId, created_at: Date.now() })
      .onConflict((conflict) => conflict.columns(["collection", "fingerprint"]).doUpdateSet(confirmed))
      .returning(["id", "finding_id"])
      .executeTakeFirstOrThrow();
    if (finding_id === newId) added.push(documentOf({ ...row, id }));
    if (finding.embedding) await saveVector(database, collection.id, id, finding.embedding);
    if (finding.supersedes && finding.supersedes !== finding_id) superseded.push(finding.supersedes);
    ids.push(finding_id);
  }
  await addToIndex(db, collection, added);
  await removeFindings(db, collection, "finding_id", superseded);
  return ids;
}

export async function removeFindings(
  trx: Queries,
  collection: CollectionRow,
  column: "finding_id" | "file_path" | "fingerprint",
  values: readonly string[],
): Promise<number> {
  let removed = 0;
  for (const batch of inBatches(values)) {
    const rows = await trx
      .deleteFrom("findings")
      .where("collection", "=", collection.id)
      .where(column, "in", batch)
      .returning(["id", "content", "file_path"])
      .execute();
    await removeFromIndex(trx, collection, rows.map(documentOf));
    removed += rows.length;
  }
  return removed;
}

/** Without `adopt`, no finding's own hash changes, so a report from an old checkout cannot get one pruned. */
export async function reportFiles(trx: Queries, { id }: CollectionRow, files: readonly FileReport[], adopt: boolean) {
  for (const { filePath, fileHash } of files) {
    const ofFile = trx
      .updateTable("findings")
      .where("collection", "=", id)
      .where("file_path", "=", normalizePath(filePath));
    if (adopt && fileHash !== null)
      await ofFile.set({ file_hash: fileHash, awaits_hash: 0 }).where("awaits_hash", "=", 1).execute();
    await ofFile
      .set({ stale: sql`case when file_hash = ${fileHash} then 0 else 1 end`, checked_at: Date.now() })
      .where("file_hash", "is not", null)
      .execute();
    await pace();
  }
}

export type FindingChanges = Partial<Pick<NewFinding, "content" | "filePath" | "findingType" | "embedding">>;

/** The finding keeps its id. If it now equals another, that one goes. New content drops the vectors of the old. */
export async function reviseFinding(
  database: Database,
  collection: CollectionRow,
  findingId: string,
  changes: FindingChanges,
): Promise<Finding | null> {
  const { db } = database;
  const old = await db
    .selectFrom("findings")
    .selectAll()
    .where("collection", "=", collection.id)
    .where("finding_id", "=", findingId)
    .executeTakeFirst();
  if (!old) return null;
  const revised = {
    content: changes.content ?? old.content,
    filePath: changes.filePath ?? old.file_path ?? "",
    findingType: changes.findingType ?? old.finding_type,
  };
  checkFinding(revised);
  const fresh = toRow(revised);
  // A correction is about the file as it is now, so the old hash would have the next prune delete it.
  const corrected = fresh.content !== old.content || fresh.file_path !== old.file_path;
  const tracked = fresh.file_path !== null && (old.file_hash !== null || old.awaits_hash === 1);
  const file = corrected
    ? { file_hash: null, awaits_hash: Number(tracked), ...UNCHECKED }
    : { file_hash: old.file_hash, awaits_hash: old.awaits_hash };
  const row = { ...fresh, ...file, metadata: old.metadata };
  if (row.fingerprint !== old.fingerprint) await removeFindings(db, collection, "fingerprint", [row.fingerprint]);
  if (row.content !== old.content) await db.deleteFrom("vectors").where("finding", "=", old.id).execute();
  if (changes.embedding) await saveVector(database, collection.id, old.id, changes.embedding);
  await db.updateTable("findings").set(row).where("id", "=", old.id).execute();
  await removeFromIndex(db, collection, [documentOf(old)]);
  await addToIndex(db, collection, [documentOf({ ...old, ...row })]);
  return fromRow({ ...old, ...row });
}
