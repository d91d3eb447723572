import { functionOption } from "@rb/types/internal";
import { z } from "zod";

/** What a model function may return. */
export type ModelReply = string | AsyncIterable<string> | PromiseLike<string | AsyncIterable<string>>;

/** Any model, as a function from a prompt to its reply. */
export type ModelFunction<Args extends unknown[] = []> = (prompt: string, ...args: Args) => ModelReply;

/** One use of the model function. A retry is a call of its own. */
export interface CallRecord {
  stage: string;
  prompt: string;
  /** As the model gave it. For a stream that failed, what had arrived. */
  response: string;
  /** From 1. */
  attempt: number;
  durationMs: number;
  /** Why the attempt failed. */
  error?: string;
}

export type StageEvent =
  { type: "start"; stage: string; attempt: number } | ({ type: "end" } & CallRecord) | { type: "note"; note: string };

/** Options that hold for every stage of `enhance` and `think`. */
export interface CallOptions {
  /** The longest wait for one attempt, a `testHook` or a `search`. Default: no limit. */
  timeoutMs?: number;
  /** Further attempts after an error, a time-out or a blank reply. Default 0. */
  retries?: number;
  /** The most model calls in one run, failed attempts included. Default: no limit. */
  maxCalls?: number;
  /** Stops the run at once. */
  signal?: AbortSignal;
  /** Hears of each call's start and end, and of each note. If it throws, the run notes that and goes on. */
  onStage?: (event: StageEvent) => void;
  /** Writes a line to standard error for each call and note. Default false. */
  verbose?: boolean;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const callOptionsShape = {
  timeoutMs: z.number().positive().max(LONGEST_TIMER_MS).optional(),
  retries: z.int().min(0).optional(),
  maxCalls: z.int().min(1).optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onStage: functionOption<CallOptions["onStage"]>().optional(),
  verbose: z.boolean().optional(),
};
