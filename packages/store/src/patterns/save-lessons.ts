import { randomUUID } from "node:crypto";
import { similarity } from "@rb/text";
import type { PatternFields } from "@rb/types";
import type { Queries } from "../database/dialect.js";
import type { PatternRow, RunRow } from "../database/schema.js";
import { lockCollection, patternsOf } from "../search/collections.js";
import { addToIndex } from "../search/term-index.js";
import { link } from "./pattern-counts.js";
import { columnsOf, cueOf, fieldsOf, patternDocument, patternsLike } from "./pattern-row.js";

export interface Lesson extends PatternFields {
  readonly failureType: string | null;
}

export const MAX_DEAD_ENDS = 3;
const SAME_SITUATION = 0.85;
const SAME_ATTEMPT = 0.8;

/** Adds a run's lessons to its organisation's patterns. One that is nearly a known pattern merges into it. */
export async function saveLessons(trx: Queries, run: RunRow, lessons: readonly Lesson[]): Promise<void> {
  for (const lesson of lessons) {
    const collection = await lockCollection(trx, patternsOf(run.org_id));
    const cue = cueOf(lesson.situation);
    const known = (await patternsLike(trx, collection, cue)).find(
      (row) => similarity(cueOf(row.situation), cue) >= SAME_SITUATION,
    );
    if (known) {
      if (await link(trx, run.id, known.id, "taught")) await merge(trx, known, run, lesson);
      continue;
    }
    const row = await trx
      .insertInto("patterns")
      .values({
        ...columnsOf(lesson),
        collection: collection.id,
        pattern_id: randomUUID(),
        failure_type: lesson.failureType,
        source_run_id: run.run_id,
        created_at: Date.now(),
        taught: 1,
      })
      .returning(["id", "situation"])
      .executeTakeFirstOrThrow();
    await link(trx, run.id, row.id, "taught");
    await addToIndex(trx, collection, [patternDocument(row)]);
  }
}

/** The newest recovery wins, unless the old one has a good record: projects change, and what worked may stop working. */
async function merge(trx: Queries, known: PatternRow, run: RunRow, lesson: Lesson): Promise<void> {
  const old = fieldsOf(known);
  const replaces = lesson.unlock !== "" && (old.unlock === "" || known.succeeded <= known.failed);
  const unlock = replaces ? lesson.unlock : old.unlock;
  const deadEnds: string[] = [];
  for (const deadEnd of [...old.deadEnds, ...lesson.deadEnds]) {
    if ([unlock, ...deadEnds].every((other) => similarity(other, deadEnd) < SAME_ATTEMPT)) deadEnds.push(deadEnd);
  }
  const text = {
    ...columnsOf({ situation: old.situation, deadEnds: deadEnds.slice(0, MAX_DEAD_ENDS), unlock }),
    situation: known.situation,
    source_run_id: replaces ? run.run_id : known.source_run_id,
  };
  await trx
    .updateTable("patterns")
    .set({
      ...(known.edited ? {} : text),
      taught: known.taught + 1,
      failure_type: known.failure_type ?? lesson.failureType,
    })
    .where("id", "=", known.id)
    .execute();
}
