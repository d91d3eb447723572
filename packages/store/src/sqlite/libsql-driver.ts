import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { Mutex } from "async-mutex";
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from "kysely";
import type Libsql from "libsql";
import { StoreError } from "../database/migrations.js";

export const LOCK_WAIT_MS = 30_000;
const EMPTY_LOG_RETRY_MS = 1000;
const MAX_PREPARED = 200;
const MAX_PREPARED_CHARS = 20_000;
const WRITES = new Set(["InsertQueryNode", "UpdateQueryNode", "DeleteQueryNode"]);

export const isBusy = (error: unknown): boolean => /^SQLITE_BUSY/.test((error as { code?: string }).code ?? "");

/**
 * Shares one libsql connection among concurrent callers. Kysely's own driver will not do beside other processes: here
 * every write takes the file's lock first, since libsql cannot reset a write that found it busy, and waiting for that
 * lock holds up neither the event loop nor reads.
 */
export class LibsqlDriver implements Driver {
  readonly #file: Libsql.Database;
  readonly #path: string;
  readonly #prepared = new Map<string, { statement: Libsql.Statement; givesRows: boolean }>();
  /** Held for a statement, or for a whole transaction. */
  readonly #inUse = new Mutex();
  /** Keeps writes in order while the first of them waits. */
  readonly #writers = new Mutex();
  #writer: DatabaseConnection | undefined;
  /** Whether the write-ahead log may still hold rows that have been deleted. */
  #logHoldsDeleted = false;
  #nextTry: NodeJS.Timeout | undefined;

  constructor(file: Libsql.Database, path: string) {
    this.#file = file;
    this.#path = path;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: async <Row>(query: CompiledQuery) => {
        if (this.#writer === connection) return this.#run<Row>(query);
        if (WRITES.has(query.query.kind)) return this.#writeAlone<Row>(connection, query);
        const result = await this.#whenFree(() => this.#run<Row>(query));
        this.#inUse.release();
        return result;
      },
      streamQuery() {
        throw new StoreError("The embedded store does not stream rows.");
      },
    };
    return connection;
  }

  async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await this.#writers.acquire();
    try {
      await this.#whenFree(() => this.#file.exec("begin immediate"));
      this.#writer = connection;
    } catch (error) {
      this.#writers.release();
      throw error;
    }
  }

  async commitTransaction(): Promise<void> {
    this.#file.exec("commit");
    this.#emptyLog();
  }

  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.#writer === connection && this.#file.inTransaction) this.#file.exec("rollback");
  }

  async releaseConnection(connection: DatabaseConnection): Promise<void> {
    if (this.#writer !== connection) return;
    this.#writer = undefined;
    this.#inUse.release();
    this.#writers.release();
  }

  /** Closes the file, after the writes that have been asked for. */
  async destroy(): Promise<void> {
    await nextTurn();
    await this.#writers.runExclusive(() =>
      this.#inUse.runExclusive(() => {
        this.#prepared.clear();
        // libsql keeps the file open until its statements are collected, so move the log into it now.
        this.#file.exec("pragma wal_checkpoint(truncate)");
        this.#file.close();
      }),
    );
  }

  async #writeAlone<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    await this.beginTransaction(connection);
    try {
      const result = this.#run<Row>(query);
      await this.commitTransaction();
      return result;
    } finally {
      await this.rollbackTransaction(connection).finally(() => this.releaseConnection(connection));
    }
  }

  /** Deleted rows are zeroed only in the newest copy of each page. The caller holds the connection. */
  #emptyLog(): void {
    if (!this.#logHoldsDeleted || !this.#file.open) return;
    try {
      const [{ busy }] = this.#file.prepare("pragma wal_checkpoint(truncate)").all() as [{ busy: number }];
      this.#logHoldsDeleted = busy !== 0;
    } catch {
      // The write itself is committed. A disk that cannot take the checkpoint will fail the next one, which says why.
    }
    clearTimeout(this.#nextTry);
    if (!this.#logHoldsDeleted) return;
    this.#nextTry = setTimeout(() => this.#inUse.runExclusive(() => this.#emptyLog()), EMPTY_LOG_RETRY_MS).unref();
  }

  #run<Row>({ sql, parameters, query }: CompiledQuery): QueryResult<Row> {
    const { statement, givesRows } = this.#prepared.get(sql) ?? this.#prepare(sql);
    const result: QueryResult<Row> = givesRows
      ? { rows: statement.all(parameters) as Row[] }
      : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    if (query.kind === "DeleteQueryNode" && (result.rows.length > 0 || result.numAffectedRows))
      this.#logHoldsDeleted = true;
    return result;
  }

  #prepare(sql: string) {
    const statement = this.#file.prepare(sql);
    const prepared = { statement, givesRows: statement.reader };
    if (this.#prepared.size >= MAX_PREPARED) this.#prepared.clear();
    if (sql.length <= MAX_PREPARED_CHARS) this.#prepared.set(sql, prepared);
    return prepared;
  }

  /** Tries until no other process is in the way. If it succeeds, the caller holds the connection. */
  async #whenFree<Result>(attempt: () => Result): Promise<Result> {
    const deadline = Date.now() + LOCK_WAIT_MS;
    for (;;) {
      await this.#inUse.acquire();
      try {
        if (!this.#file.open) throw new StoreError(`The store ${this.#path} is closed.`);
        return attempt();
      } catch (error) {
        this.#inUse.release();
        if (!isBusy(error)) throw error;
      }
      if (Date.now() > deadline) {
        throw new StoreError(`${this.#path} has been locked by another process for ${LOCK_WAIT_MS / 1000} seconds.`);
      }
      await sleep(1 + Math.random() * 4);
    }
  }
}
