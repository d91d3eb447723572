import type { z } from "zod";
import { TranscriptError } from "../files/transcript-error.js";
import type { RecordedRun } from "../recorded-run.js";

/** What a reader knows of a run. `readRuns` adds the file, and an id if there is none. */
export type FoundRun = Omit<RecordedRun, "id" | "file"> & {
  readonly id?: string | undefined;
  /** The id of the run whose calls this one may have copied. */
  readonly forkedFrom?: string | undefined;
};

/** Reports something that was left out. The same message is shown once a file. */
export type Warn = (message: string) => void;

/** A format in which one JSON value holds a whole run. */
export interface DocumentFormat {
  recognises(value: unknown): boolean;
  read(value: unknown, warn: Warn): FoundRun[];
}

/** A format that its agent appends to, an event a line. */
export interface LogFormat {
  recognises(line: unknown): boolean;
  open(warn: Warn): LogReader;
}

export interface LogReader {
  add(line: unknown): void;
  finish(): FoundRun[];
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Parses `value`, or throws an error that names the field. `at` is the path to `value` itself. */
export function check<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  ...at: PropertyKey[]
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0] as z.core.$ZodIssue;
  const field = [...at, ...path].map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const problem = message.replace(/^Invalid \w+: /, "");
  throw new TranscriptError(field ? `${field.replace(/^\./, "")}: ${problem}` : problem);
}
