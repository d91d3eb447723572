import { randomUUID } from "node:crypto";
import type { Finding, NewFinding } from "@rb/types";
import type { Database, Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import type { CollectionRow } from "../database/schema.js";
import { addToIndex, type Document, removeFromIndex } from "../search/term-index.js";
import { checkFinding, documentOf, fromRow, toRow } from "./finding-row.js";
import { saveVector } from "./vectors.js";

// Each of these runs in a transaction that holds the collection's lock.

export async function storeFindings(database: Database, collection: CollectionRow, findings: readonly NewFinding[]) {
  const { db } = database;
  const ids: string[] = [];
  const added: Document[] = [];
  const superseded: string[] = [];
  for (const finding of findings) {
    const row = toRow(finding);
    const newId = randomUUID();
    // Saying it again confirms it for the file as it is now.
    const confirmed = {
      file_hash: finding.fileHash,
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
  const row = { ...fresh, metadata: old.metadata, file_hash: fresh.file_path === old.file_path ? old.file_hash : null };
  if (row.fingerprint !== old.fingerprint) await removeFindings(db, collection, "fingerprint", [row.fingerprint]);
  if (row.content !== old.content) await db.deleteFrom("vectors").where("finding", "=", old.id).execute();
  if (changes.embedding) await saveVector(database, collection.id, old.id, changes.embedding);
  await db.updateTable("findings").set(row).where("id", "=", old.id).execute();
  await removeFromIndex(db, collection, [documentOf(old)]);
  await addToIndex(db, collection, [documentOf({ ...old, ...row })]);
  return fromRow({ ...old, ...row });
}
