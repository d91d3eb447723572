import { words } from "@rb/text";
import { relevance } from "@rb/text/internal";
import type { FindingQuery, ScoredFinding } from "@rb/types";
import { sql } from "kysely";
import type { Database, Queries } from "../database/dialect.js";
import type { CollectionRow } from "../database/schema.js";
import { findCandidates } from "../search/find-candidates.js";
import { documentOf, fromRow } from "./finding-row.js";
import { cosinesTo } from "./vectors.js";

const MAX_TOP_K = 1000;
/** How many more candidates than results are scored in full. */
const SPARE_CANDIDATES = 45;

export async function searchFindings(
  database: Database,
  collection: CollectionRow,
  { query, topK, scoreThreshold, embedding }: FindingQuery,
): Promise<ScoredFinding[]> {
  const { db } = database;
  const wanted = Math.min(topK, MAX_TOP_K);
  if (query.trim() === "" || wanted < 1) return [];
  if (!/\p{L}/u.test(query) && words(query).length === 0) return holdingSymbols(db, collection, query.trim(), wanted);

  const limit = wanted + SPARE_CANDIDATES;
  const { ids, statistics } = await findCandidates(db, collection, query, limit);
  const cosines = embedding && (await cosinesTo(database, collection.id, embedding, { nearest: limit, others: ids }));
  const candidates = [...new Set([...ids, ...(cosines?.keys() ?? [])])];
  if (candidates.length === 0) return [];
  const rows = await db
    .selectFrom("findings")
    .selectAll()
    .where("id", "in", candidates)
    .orderBy("id", "desc")
    .execute();
  const texts = rows.map((row) => documentOf(row).text);
  const meanings = { cosines: rows.map(({ id }) => cosines?.get(id)), baseline: embedding?.baseline };
  const scores = relevance(query, texts, statistics, meanings);
  return rows
    .map((row, index) => ({ row, score: scores[index] ?? 0 }))
    .filter(({ score }) => score >= scoreThreshold)
    .sort((a, b) => b.score - a.score)
    .slice(0, wanted)
    .map(({ row, score }) => ({ ...fromRow(row), score }));
}

/** A query such as `*` or `?.` has no words, so it matches the findings that hold it exactly. */
async function holdingSymbols(db: Queries, collection: CollectionRow, symbols: string, limit: number) {
  const rows = await db
    .selectFrom("findings")
    .selectAll()
    .where("collection", "=", collection.id)
    .where(sql<boolean>`replace(content, ${symbols}, '') <> content`)
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...fromRow(row), score: 1 }));
}
