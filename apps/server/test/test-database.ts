import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectStore, openStore, type StoreOptions } from "@rb/store";
import { newPostgres, POSTGRES } from "./new-postgres.js";

export { POSTGRES, runSql } from "./new-postgres.js";

/** An empty database, and its name as `--db` takes it. */
export async function testDatabase() {
  const folder = mkdtempSync(join(tmpdir(), "rb-server-"));
  const db = POSTGRES ? await newPostgres(POSTGRES) : join(folder, "rb.db");
  return {
    db,
    open: async (options?: StoreOptions) => (POSTGRES ? connectStore(db, options) : openStore(db, options)),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
