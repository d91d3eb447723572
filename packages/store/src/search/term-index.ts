import { words } from "@rb/text";
import { termStrength } from "@rb/text/internal";
import { sql } from "kysely";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import type { CollectionRow } from "../database/schema.js";

// An inverted index in plain tables. It has no query language for text to be mistaken for, ranks alike on every
// database, and keeps one tenant's words out of another's scores.

export interface Document {
  readonly id: number;
  readonly text: string;
}

/** A posting's strength is a whole number below this. */
export const STRENGTH_RANGE = 256;
const STRENGTH_UNIT = 100;

/** The caller holds the collection's lock. */
export async function addToIndex(trx: Queries, collection: CollectionRow, documents: readonly Document[]) {
  const { holders, length } = invert(documents);
  const meanLength = (collection.total_length + length) / (collection.size + documents.length);
  for (const terms of await countHolders(trx, collection, holders, 1)) {
    const postings = terms.flatMap(({ id, term }) =>
      (holders.get(term) ?? []).map((use) => ({
        term: id,
        document: use.id,
        strength: Math.ceil(STRENGTH_UNIT * termStrength(use.count, use.length, meanLength)),
      })),
    );
    for (const batch of inBatches(postings)) await trx.insertInto("postings").values(batch).execute();
  }
  await resize(trx, collection, documents.length, length);
}

/** Takes each document's text as it was indexed. */
export async function removeFromIndex(trx: Queries, collection: CollectionRow, documents: readonly Document[]) {
  const { holders, length } = invert(documents);
  for (const terms of await countHolders(trx, collection, holders, -1)) {
    for (const { id, term } of terms) {
      for (const batch of inBatches((holders.get(term) ?? []).map((use) => use.id))) {
        await trx.deleteFrom("postings").where("term", "=", id).where("document", "in", batch).execute();
      }
    }
    const ids = terms.map(({ id }) => id);
    await trx.deleteFrom("terms").where("id", "in", ids).where("holders", "<=", 0).execute();
  }
  await resize(trx, collection, -documents.length, -length);
}

/** Removes the collection, with all that is in it. */
export async function dropCollection(trx: Queries, { id }: CollectionRow): Promise<void> {
  await trx
    .deleteFrom("postings")
    .where("term", "in", ({ selectFrom }) => selectFrom("terms").select("id").where("collection", "=", id))
    .execute();
  await trx.deleteFrom("collections").where("id", "=", id).execute();
}

type Holders = Map<string, { id: number; count: number; length: number }[]>;

function invert(documents: readonly Document[]): { holders: Holders; length: number } {
  const holders: Holders = new Map();
  let length = 0;
  for (const { id, text } of documents) {
    const terms = words(text);
    length += terms.length;
    for (const term of terms) {
      const uses = holders.get(term) ?? [];
      const last = uses.at(-1);
      if (last?.id === id) last.count++;
      else uses.push({ id, count: 1, length: terms.length });
      holders.set(term, uses);
    }
  }
  return { holders, length };
}

/** Adds to or takes from each term's count, and gives the terms' ids in batches. */
async function countHolders(trx: Queries, collection: CollectionRow, holders: Holders, sign: 1 | -1) {
  const batches: { id: number; term: string }[][] = [];
  for (const batch of inBatches([...holders])) {
    const counting = trx
      .insertInto("terms")
      .values(batch.map(([term, uses]) => ({ collection: collection.id, term, holders: sign * uses.length })))
      .onConflict((conflict) =>
        conflict.columns(["collection", "term"]).doUpdateSet({ holders: sql`terms.holders + excluded.holders` }),
      )
      .returning(["id", "term"]);
    batches.push(await counting.execute());
  }
  return batches;
}

async function resize(trx: Queries, { id }: CollectionRow, documents: number, length: number): Promise<void> {
  if (documents === 0) return;
  await trx
    .updateTable("collections")
    .set((row) => ({ size: row("size", "+", documents), total_length: row("total_length", "+", length) }))
    .where("id", "=", id)
    .execute();
}
