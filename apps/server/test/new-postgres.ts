import { randomUUID } from "node:crypto";
import pg from "pg";

/** Set by `.ci/with-postgres.sh`. With it, tests run on PostgreSQL instead of SQLite. */
export const POSTGRES = process.env.RB_TEST_POSTGRES;

export async function runSql(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Makes an empty database beside the one at `url`, and gives its address. */
export async function newPostgres(url: string): Promise<string> {
  const name = `rb_${randomUUID().replaceAll("-", "")}`;
  await runSql(url, `create database ${name}`);
  return url.replace(/\w+$/, name);
}
