import { z } from "zod";
import { owner } from "./common.js";
import { count, flag, metadata, name, offset, time } from "./fields.js";

const content = z.string().max(8000).regex(/\S/, "must not be blank");
const filePath = z.string().max(512);
const findingType = z.string().max(64);

const embedding = z
  .object({
    embedder: name,
    vector: z.array(z.number()).min(1).max(16_000),
    baseline: z.number().min(-1).lt(1).optional(),
  })
  .describe("Your own embedder's vector. The server makes none");

export const codebasePath = z.object({ codebase: name.min(1) });
export const findingPath = codebasePath.extend({ id: z.uuid() });

export const newFinding = z.object({
  content,
  file_path: filePath.nullish(),
  finding_type: findingType.nullish(),
  metadata: metadata.nullish(),
  file_hash: name.nullish(),
  awaits_hash: z.boolean().nullish().describe("With no file_hash: take the file's hash from the next prune"),
  supersedes: name.nullish().describe("The id of a finding that this one replaces"),
  embedding: embedding.nullish(),
});
export type NewFinding = z.infer<typeof newFinding>;

export const findingStored = z.object({ finding_id: z.string(), stored: z.literal(true) });
export const findingBatch = z.object({ findings: z.array(newFinding).max(1000) });
export const findingIds = z.object({ finding_ids: z.array(name) });

export const finding = z.object({
  id: z.string(),
  content: z.string(),
  file_path: z.string().nullable(),
  finding_type: z.string(),
  metadata,
  file_hash: z.string().nullable(),
  created_at: time,
  awaits_hash: z
    .boolean()
    .optional()
    .describe("It was written away from its file, and gets a hash from the next prune"),
  last_check: z
    .object({ at: time, stale: z.boolean() })
    .optional()
    .describe("Whether its file had changed or gone, when a client last reported it"),
});
export type Finding = z.infer<typeof finding>;

export const codebasesQuery = z.object({
  all: flag.optional().describe("Those of every organisation and project in scope, each with its owner"),
});
export const codebases = z.object({
  codebases: z.array(z.object({ codebase_id: z.string(), count, ...owner.partial().shape })),
});
export type Codebases = z.infer<typeof codebases>;

export const findingListQuery = z.object({
  limit: z.coerce.number().int().min(1).max(1e9).optional().describe("Default: all"),
  offset,
  order: z.enum(["asc", "desc"]).default("asc").describe("By age: asc gives the oldest first"),
});
export const findingList = z.object({ findings: z.array(finding), count: count.describe("Of the whole codebase") });
export type FindingList = z.infer<typeof findingList>;

export const findingSearch = z.object({
  query: z.string().max(2000),
  top_k: z.int().min(1).max(10_000).default(5),
  score_threshold: z.number().min(0).max(1).default(0.5),
  embedding: embedding.nullish(),
});
export const findingResults = z.object({ results: z.array(finding.extend({ score: z.number() })) });
export type FindingResults = z.infer<typeof findingResults>;

export const findingChanges = z.object({
  content: content.nullish(),
  file_path: filePath.nullish().describe("Empty for no file"),
  finding_type: findingType.nullish(),
});

export const fileReport = z.object({
  files: z
    .array(z.object({ file_path: filePath, file_hash: name.nullable().describe("Null if it is gone") }))
    .max(1000),
  adopt: z.boolean().default(false).describe("Give these hashes to the findings that await one"),
});

export const invalidation = z.object({ file_paths: z.array(z.string()).default([]) });
export const invalidated = z.object({ invalidated: count });
export const deleted = z.object({ deleted: count });
export const cleared = deleted.extend({ status: z.literal("cleared") });
