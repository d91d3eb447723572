import { setTimeout as sleep } from "node:timers/promises";
import { type CompiledQuery, type DatabaseConnection, SqliteDriver, type SqliteStatement } from "kysely";
import type Libsql from "libsql";
import { StoreError } from "../database/migrations.js";

export const LOCK_WAIT_MS = 30_000;
const MAX_PREPARED = 200;
const MAX_PREPARED_CHARS = 20_000;
const WRITES = new Set(["InsertQueryNode", "UpdateQueryNode", "DeleteQueryNode"]);

export const isBusy = (error: unknown): boolean => /^SQLITE_BUSY/.test((error as { code?: string }).code ?? "");

/**
 * Kysely's SQLite driver, made safe beside other writers. Every write takes the lock first, and waits for it without
 * blocking the event loop: libsql cannot reset a prepared write that found the database busy.
 */
export class LibsqlDriver extends SqliteDriver {
  readonly #file: Libsql.Database;
  readonly #path: string;
  #connection: DatabaseConnection | undefined;

  constructor(file: Libsql.Database, path: string) {
    const prepared = new Map<string, SqliteStatement>();
    const prepare = (sql: string): SqliteStatement => {
      const statement = prepared.get(sql) ?? (file.prepare(sql) as SqliteStatement);
      if (prepared.size >= MAX_PREPARED) prepared.clear();
      if (sql.length <= MAX_PREPARED_CHARS) prepared.set(sql, statement);
      return statement;
    };
    super({ database: { prepare, close: () => prepared.clear() } });
    this.#file = file;
    this.#path = path;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const plain = await super.acquireConnection();
    this.#connection ??= {
      streamQuery: (query, size) => plain.streamQuery(query, size),
      executeQuery: async <Row>(query: CompiledQuery) => {
        if (this.#file.inTransaction) return plain.executeQuery<Row>(query);
        if (!WRITES.has(query.query.kind)) return this.#whenFree(() => plain.executeQuery<Row>(query));
        await this.beginTransaction();
        try {
          const result = await plain.executeQuery<Row>(query);
          await this.commitTransaction();
          return result;
        } finally {
          await this.rollbackTransaction();
        }
      },
    };
    return this.#connection;
  }

  override beginTransaction(): Promise<void> {
    return this.#whenFree(async () => void this.#file.exec("begin immediate"));
  }

  override async commitTransaction(): Promise<void> {
    this.#file.exec("commit");
  }

  override async rollbackTransaction(): Promise<void> {
    if (this.#file.inTransaction) this.#file.exec("rollback");
  }

  async #whenFree<Result>(attempt: () => Promise<Result>): Promise<Result> {
    const deadline = Date.now() + LOCK_WAIT_MS;
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!isBusy(error)) throw error;
        if (Date.now() > deadline) {
          throw new StoreError(`${this.#path} has been locked by another process for ${LOCK_WAIT_MS / 1000} seconds.`);
        }
        await sleep(1 + Math.random() * 4);
      }
    }
  }
}
