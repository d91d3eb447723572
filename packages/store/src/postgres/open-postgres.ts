import { messageOf } from "@rb/types/internal";
import { sql } from "kysely";
import pg from "pg";
import { connect, type Database } from "../database/dialect.js";
import { FORMAT_VERSION, migrationsFrom, refuseNewer, StoreError } from "../database/migrations.js";
import type { Rows } from "../database/schema-builder.js";
import type { ChangeFeed } from "../live/change-feed.js";
import { notifyingFeed } from "./notifying-feed.js";
import { postgresDialect } from "./postgres-dialect.js";

/** "rbDB". */
const MIGRATION_LOCK = 0x72624442;
const NUMBER_TYPES: readonly number[] = [pg.types.builtins.INT8, pg.types.builtins.NUMERIC];

const SETTINGS: pg.PoolConfig = {
  max: 10,
  fallback_application_name: "rb",
  keepAlive: true,
  // A database that has gone silent must give an error, and a server that has must let go of its locks.
  connectionTimeoutMillis: 5000,
  query_timeout: 30_000,
  idle_in_transaction_session_timeout: 30_000,
  types: {
    getTypeParser: (type, format) => (NUMBER_TYPES.includes(type) ? Number : pg.types.getTypeParser(type, format)),
  },
};

export async function openPostgres(url: string): Promise<Database & { feed: ChangeFeed; close(): Promise<void> }> {
  const config = { ...SETTINGS, connectionString: url };
  const pool = new pg.Pool(config);
  // A broken connection fails the query that uses it. With no listener, it would also end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const database = connect(postgresDialect(pool));
  const name = url.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "");
  try {
    await migrate(database, name);
  } catch (error) {
    await pool.end();
    if (StoreError.isInstance(error)) throw error;
    const cause = messageOf(error) || String((error as { code?: string }).code);
    throw new StoreError(`Cannot open the store ${name}: ${cause}`, { cause: error });
  }
  return { ...database, feed: notifyingFeed(pool, config), close: () => database.db.destroy() };
}

function migrate(database: Database, name: string): Promise<void> {
  return database.db.transaction().execute(async (trx) => {
    const run = async <Row>(statement: string) => (await sql.raw<Row>(statement).execute(trx)).rows;
    await run(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const [known] = await run("select from pg_tables where tablename = 'rb_format' and schemaname = current_schema()");
    const [{ version } = { version: 0 }] = known ? await run<{ version: number }>("select version from rb_format") : [];
    refuseNewer(version, name);
    if (version === FORMAT_VERSION) return;
    if (!known) {
      await run("create extension if not exists vector").catch((cause: unknown) => {
        const advice = 'Install pgvector, and run "create extension vector" there as a superuser';
        throw new StoreError(`${name} needs the pgvector extension (${messageOf(cause)}). ${advice}.`, { cause });
      });
      await run("create table rb_format as select 0 as version");
    }
    const queries = migrationsFrom(version, database);
    for (let next = queries.next(); !next.done; ) {
      next = queries.next((await trx.withoutPlugins().executeQuery(next.value)).rows as Rows);
    }
    await run(`update rb_format set version = ${FORMAT_VERSION}`);
  });
}
