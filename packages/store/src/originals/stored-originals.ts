import type { Queries } from "../database/dialect.js";
import { inBatches } from "../database/in-batches.js";

/** The whole text of what a proxy shortened or folded. It is not masked, and no server route shows it. */
export interface StoredOriginals {
  put(runId: string, texts: ReadonlyMap<string, string>): Promise<void>;
  get(key: string): Promise<string | undefined>;
  /** Deletes what was last put before `time`, in milliseconds since 1970. */
  prune(time: number): Promise<void>;
}

export const storedOriginals = (db: Queries): StoredOriginals => ({
  async put(runId, texts) {
    const now = Date.now();
    // In one order, so that two proxies never wait for each other's rows.
    const rows = Array.from(texts, ([key, text]) => ({ key, run_id: runId, text, stored_at: now })).sort((a, b) =>
      a.key < b.key ? -1 : 1,
    );
    for (const batch of inBatches(rows)) {
      await db
        .insertInto("originals")
        .values(batch)
        .onConflict((conflict) =>
          conflict
            .column("key")
            .doUpdateSet(({ ref }) => ({ run_id: runId, text: ref("excluded.text"), stored_at: now })),
        )
        .execute();
    }
  },
  get: async (key) => (await db.selectFrom("originals").select("text").where("key", "=", key).executeTakeFirst())?.text,
  prune: async (time) => void (await db.deleteFrom("originals").where("stored_at", "<", Math.round(time)).execute()),
});
