import { StoreError } from "./migrations.js";

/** The network; SQLite's disk; PostgreSQL's classes for connections, logins, deadlocks, resources, shutdown and I/O. */
const OUTAGE_CODE =
  /^(?:E(?:CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOST|NET)|SQLITE_(?:BUSY|FULL|IOERR|CANTOPEN|READONLY)|(?:08|28|40|53|57|58)\w{3}$|25006$|25P03$|55P03$)/;

/** The pg driver gives these no code. */
const OUTAGE_MESSAGE =
  /^(?:Connection terminated|timeout exceeded when trying|Query read timeout|Client has encountered a connection error|Client was closed)/;

/** Whether an error from the store means that its database cannot serve now, so that the same call may work later. */
export function isOutage(error: unknown): boolean {
  if (StoreError.isInstance(error)) return true;
  if (!(error instanceof Error)) return false;
  return OUTAGE_CODE.test(String((error as { code?: unknown }).code)) || OUTAGE_MESSAGE.test(error.message);
}
