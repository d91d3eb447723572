import type { CallResult } from "@rb/core";
import type { Usage } from "@rb/types";
import type { Block } from "./request-body.js";
import { viewReply } from "./view-request.js";

interface Counts {
  readonly input_tokens: number;
  readonly output_tokens: number;
  readonly cache_read_input_tokens?: number | null;
  readonly cache_creation_input_tokens?: number | null;
  readonly cache_creation?: { readonly ephemeral_1h_input_tokens: number } | null;
}

export interface Reply {
  readonly model: string;
  readonly content: readonly Block[];
  readonly stop_reason: string | null;
  readonly usage?: Counts;
}

/** Anthropic's `input_tokens` leaves out the cached ones. */
export function readUsage(counts: Counts): Usage {
  const cacheWrite1h = counts.cache_creation?.ephemeral_1h_input_tokens;
  return {
    fresh: counts.input_tokens,
    cacheRead: counts.cache_read_input_tokens ?? 0,
    cacheWrite: counts.cache_creation_input_tokens ?? 0,
    ...(cacheWrite1h ? { cacheWrite1h } : {}),
    output: counts.output_tokens,
  };
}

export const readReply = ({ content, usage, model }: Reply): CallResult => ({
  reply: viewReply(content),
  usage: usage && readUsage(usage),
  modelId: model,
});
