import { randomUUID } from "node:crypto";
import { similarity } from "@rb/text";
import type { PatternFields } from "@rb/types";
import type { Queries } from "../database/dialect.js";
import type { PatternRow, RunRow } from "../database/schema.js";
import { isSameError } from "../distill/error-cue.js";
import { lockCollection, patternsOf } from "../search/collections.js";
import { addToIndex } from "../search/term-index.js";
import { clearRecord, link } from "./pattern-counts.js";
import { columnsOf, cueOf, fieldsOf, patternDocument, patternsLike } from "./pattern-row.js";

export interface Lesson extends PatternFields {
  readonly failureType: string | null;
}

export const MAX_DEAD_ENDS = 3;
const SAME_ATTEMPT = 0.6;

/** Adds a run's lessons to its organisation's patterns. One that is nearly a known pattern merges into it. */
export async function saveLessons(trx: Queries, run: RunRow, lessons: readonly Lesson[]): Promise<void> {
  for (const lesson of lessons) {
    const collection = await lockCollection(trx, patternsOf(run.org_id));
    const cue = cueOf(lesson.situation);
    const known = (await patternsLike(trx, collection, cue)).find((row) => isSameError(cueOf(row.situation), cue));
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

/** The shorter cure is the more general, so it stays, unless it has since failed or has a bad record. */
async function merge(trx: Queries, known: PatternRow, run: RunRow, lesson: Lesson): Promise<void> {
  const old = fieldsOf(known);
  const discredited = known.failed > known.succeeded || lesson.deadEnds.includes(old.unlock);
  const simpler = known.succeeded === 0 && lesson.unlock.length < old.unlock.length;
  const replaces = lesson.unlock !== "" && (old.unlock === "" || discredited || simpler);
  const unlock = replaces ? lesson.unlock : old.unlock;
  const deadEnds: string[] = [];
  for (const deadEnd of replaces ? [...lesson.deadEnds, ...old.deadEnds] : [...old.deadEnds, ...lesson.deadEnds]) {
    const isNew = deadEnds.every((other) => similarity(other, deadEnd) < SAME_ATTEMPT);
    if (isNew && !unlock.includes(deadEnd)) deadEnds.push(deadEnd);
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
  if (!known.edited && text.unlock !== known.unlock) await clearRecord(trx, known.id);
}
