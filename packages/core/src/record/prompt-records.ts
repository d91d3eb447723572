import { RbError, type Records } from "@rb/types";
import { beforeDeadline } from "@rb/types/internal";

const WAIT_MS = 3000;
const REST_MS = 10_000;

/** `records`, kept from stalling runs: after a wait in vain, it is left alone for a while. */
export function promptRecords(records: Records): Records {
  let restsUntil = 0;
  async function inTime<Value>(work: () => Promise<Value>): Promise<Value> {
    const started = performance.now();
    if (started < restsUntil) throw new RbError("The record store has stopped answering.");
    try {
      return await beforeDeadline("The record store", WAIT_MS, work);
    } catch (error) {
      if (performance.now() - started > WAIT_MS / 2) restsUntil = performance.now() + REST_MS;
      throw error;
    }
  }
  return {
    find: (names) => inTime(() => records.find(names)),
    read: (key, position) => inTime(() => records.read(key, position)),
    append: (...line) => inTime(() => records.append(...line)),
  };
}
