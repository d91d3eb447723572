import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectStore, openStore, type StoreOptions } from "@rb/store";
import pg from "pg";

/** Set by `.ci/with-postgres.sh`. With it, these tests run on PostgreSQL instead of SQLite. */
export const POSTGRES = process.env.RB_TEST_POSTGRES;

export async function runSql(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database, and its name as `--db` takes it. */
export async function testDatabase() {
  const folder = mkdtempSync(join(tmpdir(), "rb-server-"));
  const name = `rb_${randomUUID().replaceAll("-", "")}`;
  if (POSTGRES) await runSql(POSTGRES, `create database ${name}`);
  const db = POSTGRES ? POSTGRES.replace(/\w+$/, name) : join(folder, "rb.db");
  return {
    db,
    open: async (options?: StoreOptions) => (POSTGRES ? connectStore(db, options) : openStore(db, options)),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
