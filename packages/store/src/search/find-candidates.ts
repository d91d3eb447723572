import { words } from "@rb/text";
import { type Collection, termWeight } from "@rb/text/internal";
import { sql } from "kysely";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";
import type { CollectionRow } from "../database/schema.js";
import { STRENGTH_RANGE } from "./term-index.js";

/** Bounds the time of a search. Past it, the commonest terms count only when the candidates are scored. */
const MAX_POSTINGS = 50_000;

interface Term {
  readonly id: number;
  readonly term: string;
  readonly holders: number;
}

/** The ids of the documents most likely to match, and what scoring them needs to know of the rest. */
export async function findCandidates(db: Queries, collection: CollectionRow, query: string, limit: number) {
  const terms: Term[] = [];
  for (const batch of inBatches([...new Set(words(query))])) {
    const known = db.selectFrom("terms").select(["id", "term", "holders"]).where("collection", "=", collection.id);
    terms.push(...(await known.where("term", "in", batch).execute()));
  }
  const holders = new Map(terms.map(({ term, holders }) => [term, holders]));
  const statistics: Collection = {
    size: collection.size,
    meanLength: collection.total_length / Math.max(1, collection.size),
    holding: (term) => holders.get(term) ?? 0,
  };

  const scores = new Map<number, number>();
  const weights = new Map(terms.map(({ id, term }) => [id, termWeight(term, statistics)]));
  for (const batch of inBatches(rarest(terms))) {
    for (const { term, packed } of await readPostings(db, batch)) {
      const weight = weights.get(term) ?? 0;
      for (const posting of JSON.parse(`[${packed}]`) as number[]) {
        const document = Math.floor(posting / STRENGTH_RANGE);
        scores.set(document, (scores.get(document) ?? 0) + weight * (posting % STRENGTH_RANGE));
      }
    }
  }
  return { ids: highest(scores, limit), statistics };
}

function rarest(terms: readonly Term[]): number[] {
  let postings = 0;
  return terms
    .toSorted((a, b) => a.holders - b.holders || (a.term < b.term ? -1 : 1))
    .filter(({ holders }, index) => {
      postings += holders;
      return index === 0 || postings <= MAX_POSTINGS;
    })
    .map(({ id }) => id);
}

/** One string for each term: reading rows, or summing them in the database, takes three times as long. */
const readPostings = (db: Queries, terms: readonly number[]) =>
  db
    .selectFrom("postings")
    .select([
      "term",
      sql<string>`string_agg(cast(document * ${sql.lit(STRENGTH_RANGE)} + strength as text), ',')`.as("packed"),
    ])
    .where("term", "in", terms)
    .groupBy("term")
    .execute();

/** Among equals, the newest. */
function highest(scores: ReadonlyMap<number, number>, limit: number): number[] {
  const floor = Float64Array.from(scores.values()).sort().at(-limit) ?? 0;
  const kept: [number, number][] = [];
  scores.forEach((score, id) => {
    if (score >= floor) kept.push([id, score]);
  });
  return kept
    .sort((a, b) => b[1] - a[1] || b[0] - a[0])
    .slice(0, limit)
    .map(([id]) => id);
}
