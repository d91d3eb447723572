import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { RbError } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import { z } from "zod";

export const VERSION = 1;

const byName = z.record(z.string(), z.unknown());

/** `checkpoint` and `metadata` are LangGraph's. This checks the parts that it reads without looking. */
export const checkpointFile = z.object({
  threadId: z.string(),
  checkpoint: z.object({
    v: z.number(),
    id: z.string().min(1),
    channel_values: byName,
    channel_versions: byName,
    versions_seen: z.record(z.string(), byName),
  }),
  metadata: z.object({ step: z.int() }),
});

/** By task and position: the task, the channel, and the value's type and bytes, so that it can grow without being revived. */
export const writesFile = z.object({
  writes: z.record(z.string(), z.tuple([z.string(), z.string(), z.string(), z.base64()])),
});

export const unreadable = (where: string, error: unknown): RbError =>
  new RbError(`The saved thread cannot be read from ${where}: ${messageOf(error)}`);

/** Gives the value in `text` as it is, or throws the reason why it is not of this version and shape. */
export function parseSaved<Schema extends z.ZodType>(schema: Schema, text: string): z.output<Schema> {
  const saved = JSON.parse(text);
  if (saved?.version !== VERSION) {
    throw new Error(`its version is ${JSON.stringify(saved?.version)}, and this rb reads version ${VERSION}`);
  }
  const issue = schema.safeParse(saved).error?.issues[0];
  if (issue) throw new Error(`it is damaged at ${issue.path.join(".")}: ${issue.message}`);
  return saved;
}

/** Undefined if there is no such file. */
export function readSaved<Schema extends z.ZodType>(schema: Schema, file: string) {
  if (!existsSync(file)) return undefined;
  try {
    const text = readFileSync(file, "utf8");
    return { text, saved: parseSaved(schema, text) };
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** By a rename, so that a crash leaves the old file or the new one. */
export function writeWhole(file: string, data: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, data, { mode: 0o600 });
  renameSync(draft, file);
}
