import { RbError, type RunRecord } from "@rb/types";
import { RUN_RECORD_VERSION, runRecordSchema } from "@rb/types/internal";

/** Checks a record that comes from outside. */
export function readRecord(value: unknown): RunRecord {
  const parsed = runRecordSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > RUN_RECORD_VERSION) {
    throw new RbError(`This run record has version ${version}, and rb reads up to ${RUN_RECORD_VERSION}. Upgrade rb.`);
  }
  const [issue] = parsed.error.issues;
  throw new RbError(`This is not a whole run record: ${issue?.path.join(".") || "the record"}: ${issue?.message}`);
}

/** A conversation brings all its stamps to every call, so each is checked only once. */
const checkedStamps = new WeakMap<object, RunRecord>();

function readStamp(stamp: unknown): RunRecord {
  const checked = checkedStamps.get(stamp as object);
  if (checked) return checked;
  const record = readRecord(stamp);
  checkedStamps.set(stamp as object, record);
  return record;
}

/** Puts the stamps that `endCall` gave, in order, back together. Undefined when there are none. Throws on a bad one. */
export function joinRecords(stamps: readonly unknown[]): RunRecord | undefined {
  const records = stamps.map(readStamp);
  const last = records.at(-1);
  return last && { ...last, calls: records.flatMap(({ calls }) => calls) };
}
