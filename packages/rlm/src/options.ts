import { functionOption, objectOption } from "@rb/types/internal";
import { z } from "zod";
import type { RlmFiles } from "./files/rlm-files.js";

/** Any model, as a function from a prompt to its reply. */
export type TextModel = (prompt: string, options: { signal: AbortSignal }) => string | Promise<string>;

export interface RlmLimits {
  /** The deadline of one execution, with the sub-queries that it waits for. Default 180,000. */
  sandboxTimeoutMs?: number;
  /** All the memory that code can use. Default 512. */
  sandboxMemoryMb?: number;
  /** The deadline of one search, ranking or diff. Default 10,000. */
  searchTimeoutMs?: number;
  /** The longest tool result. Default 50,000. */
  maxOutputChars?: number;
  /** The size of all of a session's contexts together. Default 200,000,000. */
  maxContextChars?: number;
  /** The deadline of one sub-query. Default 120,000. */
  subQueryTimeoutMs?: number;
  /** Model calls that sub-queries may make for one question, at every depth together. Default 200. */
  maxSubQueries?: number;
  /** How many of those calls may run at once. Default 8. */
  maxConcurrentSubQueries?: number;
  /** The longest prompt that a sub-query sends. Default 500,000. */
  maxSubQueryChars?: number;
  /** A sub-query at this depth is one call; one nearer the root is a loop with its own REPL. Default 1. */
  maxRecursionDepth?: number;
  /** Model calls of one such loop. Default 20. */
  maxIterations?: number;
}

export interface RlmSessionOptions extends RlmLimits {
  /** Answers sub-queries. Without it, they fail with a message. */
  subQueryModel?: TextModel;
  /** Where the file tools read and write. Without it, they are not offered. */
  files?: RlmFiles;
  /** Executions that `hist` keeps. Default 64. */
  histMaxEntries?: number;
  /** Ends each `exec_code` result with a line for each recent execution. Default true. */
  autoInjectExecMetadata?: boolean;
  /** Default 4. */
  execMetadataMaxEntries?: number;
  /** Default 1,200. */
  execMetadataMaxChars?: number;
  /** Lets code give the answer, by `set_final(value)` or by assigning `Final`. Default false. */
  enableFinalSentinel?: boolean;
  /** Another tool's result becomes a context when it is longer than this. 0 turns that off. Default 10,000. */
  autoLoadThreshold?: number;
  /** How much of such a result the model sees. Default 600. */
  autoLoadPreviewChars?: number;
}

const between = (min: number, max: number, standard: number) => z.int().min(min).max(max).default(standard);
const DAY_MS = 86_400_000;

export const limitsShape = {
  sandboxTimeoutMs: between(1, DAY_MS, 180_000),
  sandboxMemoryMb: between(32, 2_000, 512),
  searchTimeoutMs: between(1, DAY_MS, 10_000),
  maxOutputChars: between(200, 10_000_000, 50_000),
  maxContextChars: between(1, 500_000_000, 200_000_000),
  subQueryTimeoutMs: between(1, DAY_MS, 120_000),
  maxSubQueries: between(0, 100_000, 200),
  maxConcurrentSubQueries: between(1, 1_000, 8),
  maxSubQueryChars: between(1, 50_000_000, 500_000),
  maxRecursionDepth: between(1, 5, 1),
  maxIterations: between(1, 1_000, 20),
};

export const sessionOptionsSchema = z.strictObject({
  ...limitsShape,
  subQueryModel: functionOption<TextModel>().optional(),
  files: objectOption<RlmFiles>("read", "write", "list").optional(),
  histMaxEntries: between(0, 10_000, 64),
  autoInjectExecMetadata: z.boolean().default(true),
  execMetadataMaxEntries: between(1, 100, 4),
  execMetadataMaxChars: between(1, 100_000, 1_200),
  enableFinalSentinel: z.boolean().default(false),
  autoLoadThreshold: z.int().min(0).default(10_000),
  autoLoadPreviewChars: z.int().min(0).default(600),
});

export type Settings = z.output<typeof sessionOptionsSchema>;
