import { hashText } from "@rb/text/internal";
import { messageOf } from "@rb/types/internal";
import { z } from "zod";

export const PACK_FORMAT = "rb-memory-pack";
export const PACK_VERSION = 1;
export const TASK_STATUSES = ["todo", "doing", "done"] as const;

export const contextIdSchema = z.string().min(1).max(200);
const id = z.int().positive();

const packSchema = z.object({
  format: z.literal(PACK_FORMAT),
  version: z.literal(PACK_VERSION),
  contexts: z
    .array(z.object({ id: contextIdSchema, source: z.string(), text: z.string() }))
    .refine((contexts) => new Set(contexts.map(({ id }) => id)).size === contexts.length, "two have the same id"),
  evidence: z.array(
    z.object({
      id,
      contextId: z.string(),
      source: z.string(),
      line: id,
      endLine: id,
      pattern: z.string().optional(),
      snippet: z.string(),
      note: z.string().optional(),
    }),
  ),
  history: z.array(
    z.object({ id, contextId: z.string(), code: z.string(), output: z.string(), error: z.string().optional() }),
  ),
  tasks: z.array(z.object({ id, contextId: z.string(), title: z.string(), status: z.enum(TASK_STATUSES) })),
  notes: z.array(z.object({ contextId: z.string(), text: z.string() })),
});

/** All that a session knows, except the REPL's variables. It is plain JSON. */
export type MemoryPack = z.infer<typeof packSchema>;
export type Context = MemoryPack["contexts"][number];
export type Evidence = MemoryPack["evidence"][number];
export type HistoryEntry = MemoryPack["history"][number];
export type Task = MemoryPack["tasks"][number];

/** Gives a copy with its keys in a fixed order, so that a checksum does not depend on how the file was laid out. */
export function checkPack(value: unknown): MemoryPack {
  const { format, version } = (value ?? {}) as Record<string, unknown>;
  if (format !== PACK_FORMAT) throw new Error("it is not a memory pack");
  if (version !== PACK_VERSION) {
    throw new Error(`its version is ${JSON.stringify(version)}, and this rb reads version ${PACK_VERSION}`);
  }
  const parsed = packSchema.safeParse(value);
  const issue = parsed.error?.issues[0];
  if (!parsed.success) throw new Error(`it is damaged at ${issue?.path.join(".")}: ${issue?.message}`);
  return parsed.data;
}

const checksumOf = (pack: MemoryPack): string => hashText(JSON.stringify(pack));

export function packToText(pack: MemoryPack): string {
  const { format, version, ...parts } = checkPack(pack);
  const checksum = checksumOf({ format, version, ...parts });
  return `${JSON.stringify({ format, version, checksum, ...parts }, null, 2)}\n`;
}

export function packFromText(text: string): MemoryPack {
  let value: { checksum?: unknown };
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not whole JSON (${messageOf(error)})`);
  }
  const pack = checkPack(value);
  if (value.checksum !== undefined && value.checksum !== checksumOf(pack)) {
    throw new Error(
      'its content does not match its checksum. If it was edited on purpose, delete the "checksum" field',
    );
  }
  return pack;
}
