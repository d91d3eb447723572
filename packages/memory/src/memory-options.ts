import { statSync } from "node:fs";
import { serverOptionsShape } from "@rb/client/internal";
import type { Backend, Findings } from "@rb/types";
import { functionOption, objectOption } from "@rb/types/internal";
import { z } from "zod";
import { baselineOption, type Embedder } from "./embedders/embedder.js";

export interface CodebaseMemoryOptions {
  /** Such as `my-org/my-repo`. Memories with the same id and backend share their findings. */
  readonly codebaseId: string;
  /** A key of an rb server, which then keeps the findings. */
  readonly apiKey?: string;
  /** The server's address. Default: `REASONBLOCKS_BASE_URL`, or else that of a local `rb serve`. */
  readonly baseUrl?: string;
  /** Where findings are kept. It stays yours to close. With neither this nor `apiKey`, they go to `.rb/rb.db`. */
  readonly backend?: Pick<Backend, "findings">;
  /** Makes search hybrid: by meaning as well as by words. */
  readonly embedder?: Embedder;
  /** The project's folder. With it, a finding knows when its file has changed. */
  readonly root?: string;
  /** For each request to the backend or the embedder. Default: 10,000. */
  readonly timeoutMs?: number;
  /** Hears of each fault that gave an empty result. By default it is a process warning. */
  readonly onError?: (error: unknown) => void;
}

export interface StoreFindingOptions {
  /** At most 512 characters. */
  readonly filePath?: string;
  /** At most 64 characters. Default: `note`. */
  readonly findingType?: string;
  /** JSON. */
  readonly metadata?: Readonly<Record<string, unknown>>;
  /** The id of a finding that this one replaces. */
  readonly supersedes?: string;
}

export interface FindingInput extends StoreFindingOptions {
  /** At most 8,000 characters. */
  readonly content: string;
}

export interface RecallOptions {
  /** From 1 to 1,000. Default: 5. */
  readonly topK?: number;
  /** From 0 to 1. Default: 0.25. */
  readonly scoreThreshold?: number;
}

export interface PruneOptions {
  /** With a graph, the findings about each changed file's importers go too. */
  readonly graph?: { importers(path: string): readonly string[]; resolve?(path: string): string | null };
  /** Gives what would be removed, and removes nothing. */
  readonly dryRun?: boolean;
}

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

export const memoryOptionsSchema = z.strictObject({
  codebaseId: z.string().trim().min(1).max(256),
  ...serverOptionsShape,
  backend: z
    .custom<{ findings: Findings }>(
      (backend) => objectOption<Findings>("store", "search").safeParse((backend as Backend | null)?.findings).success,
      "expected a backend, such as openStore()",
    )
    .optional(),
  embedder: objectOption<Embedder>("embed")
    .refine((embedder) => typeof embedder?.name === "string" && embedder.name !== "", "expected it to have a name")
    .refine(
      (embedder) => baselineOption.safeParse(embedder?.baseline).success,
      "expected its baseline to be from 0 to under 1",
    )
    .optional(),
  root: z.string().refine(isFolder, "no such folder").optional(),
  timeoutMs: z
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .default(10_000),
  onError: functionOption<(error: unknown) => void>().optional(),
});

export const findingSchema = z.strictObject({
  content: z.string(),
  filePath: z.string().optional(),
  findingType: z.string().optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
  supersedes: z.string().optional(),
});

export const recallOptionsSchema = z.strictObject({
  topK: z.int().min(1).max(1000).default(5),
  scoreThreshold: z.number().min(0).max(1).default(0.25),
});

export const formatOptionsSchema = recallOptionsSchema.extend({ maxLen: z.int().min(1).default(300) });

export const pruneOptionsSchema = z.strictObject({
  graph: objectOption<NonNullable<PruneOptions["graph"]>>("importers").optional(),
  dryRun: z.boolean().default(false),
});
