import type { Records } from "@rb/types";
import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";

/** What rb has sent in each conversation, for `ReasonBlocks`' `records`. It is not masked, and no server route shows it. */
export interface StoredRecords extends Records {
  /** Deletes the records that last grew before `time`, in milliseconds since 1970, and says how many. */
  prune(time: number): Promise<number>;
}

/** Few enough that other writers never wait long. */
const RECORDS_AT_ONCE = 20;

export const storedRecords = (db: Queries): StoredRecords => ({
  async find(names) {
    for (const batch of inBatches([...names])) {
      const rows = await db
        .selectFrom("record_names")
        .innerJoin("records", "records.id", "record_names.record")
        .select(["name", "key"])
        .where("name", "in", batch)
        .execute();
      const [first] = rows.sort((a, b) => batch.indexOf(a.name) - batch.indexOf(b.name));
      if (first) return first.key;
    }
    return undefined;
  },

  async read(key, position) {
    const rows = await db
      .selectFrom("record_lines")
      .innerJoin("records", "records.id", "record_lines.record")
      .select("line")
      .where("key", "=", key)
      .where("position", ">=", position)
      .orderBy("position")
      .execute();
    return rows.map(({ line }) => line);
  },

  append: (key, position, line, names, runId) =>
    db.transaction().execute(async (trx) => {
      const grown = { lines: position + 1, updated_at: Date.now(), ...(runId && { run_id: runId }) };
      // Of two writers at one position, only the first finds the row as it expects.
      const claim =
        position === 0
          ? trx
              .insertInto("records")
              .values({ key, ...grown })
              .onConflict((conflict) => conflict.column("key").doNothing())
              .returning("id")
          : trx.updateTable("records").set(grown).where("key", "=", key).where("lines", "=", position).returning("id");
      const { id: record } = (await claim.executeTakeFirst()) ?? {};
      if (record === undefined) return false;
      await trx.insertInto("record_lines").values({ record, position, line }).execute();
      // In one order, so that two writers never wait for each other's rows.
      for (const batch of inBatches([...new Set(names)].sort())) {
        await trx
          .insertInto("record_names")
          .values(batch.map((name) => ({ name, record })))
          .onConflict((conflict) => conflict.column("name").doUpdateSet({ record }))
          .execute();
      }
      return true;
    }),

  async prune(time) {
    const old = db
      .selectFrom("records")
      .select("id")
      .where("updated_at", "<", Math.round(time))
      .limit(RECORDS_AT_ONCE)
      .forUpdate()
      .skipLocked();
    for (let pruned = 0; ; ) {
      const { length } = await db.deleteFrom("records").where("id", "in", old).returning("id").execute();
      if (length === 0) return pruned;
      pruned += length;
    }
  },
});
