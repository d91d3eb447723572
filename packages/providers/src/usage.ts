import type { Usage } from "@rb/types";
import { isObject, objectsIn } from "./json/shapes.js";

export interface UsageTotals {
  /** All input, cached tokens included. */
  input?: number | null;
  output?: number | null;
  cacheRead?: number | null;
  cacheWrite?: number | null;
  /** The part of `cacheWrite` that is kept for an hour. */
  cacheWrite1h?: number | null;
}

const count = (value: unknown): number =>
  typeof value === "number" && Number.isFinite(value) ? Math.max(0, value) : 0;
const fieldsOf = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {});
const hasCount = (...values: unknown[]): boolean => values.some((value) => typeof value === "number");

/**
 * Splits counts whose input total includes cached tokens, so that each token is charged once. A total below its own
 * cached part comes from a gateway that passed on Anthropic's count, which leaves them out.
 */
export function usageFromTotals(totals: UsageTotals): Usage {
  const [input, cacheRead, cacheWrite] = [count(totals.input), count(totals.cacheRead), count(totals.cacheWrite)];
  const cacheWrite1h = Math.min(cacheWrite, count(totals.cacheWrite1h));
  const fresh = input < cacheRead + cacheWrite ? input : input - cacheRead - cacheWrite;
  return { fresh, cacheRead, cacheWrite, ...(cacheWrite1h > 0 && { cacheWrite1h }), output: count(totals.output) };
}

function anthropicCounts(counts: Record<string, unknown>): Usage {
  const [cacheRead, cacheWrite] = [count(counts.cache_read_input_tokens), count(counts.cache_creation_input_tokens)];
  return usageFromTotals({
    input: count(counts.input_tokens) + cacheRead + cacheWrite,
    output: count(counts.output_tokens),
    cacheRead,
    cacheWrite,
    cacheWrite1h: count(fieldsOf(counts.cache_creation).ephemeral_1h_input_tokens),
  });
}

/** The top-level counts are the sum of the `message` iterations. Compactions and advisors are billed on top of them. */
export function anthropicUsage(counts: unknown): Usage | undefined {
  if (!isObject(counts) || !hasCount(counts.input_tokens, counts.output_tokens)) return undefined;
  const extraCalls = objectsIn(counts.iterations)
    .filter(({ type }) => type === "compaction" || type === "advisor_message")
    .map((call) => ({ ...(typeof call.model === "string" && { model: call.model }), usage: anthropicCounts(call) }));
  return {
    ...anthropicCounts(counts),
    ...(counts.speed === "fast" && { fast: true }),
    ...(extraCalls.length > 0 && { extraCalls }),
  };
}

/** Besides OpenAI's own fields, this reads those of LiteLLM, OpenRouter and DeepSeek. */
export function chatUsage(counts: unknown): Usage | undefined {
  if (!isObject(counts) || !hasCount(counts.prompt_tokens, counts.completion_tokens)) return undefined;
  const details = fieldsOf(counts.prompt_tokens_details);
  return usageFromTotals({
    input: count(counts.prompt_tokens),
    output: count(counts.completion_tokens),
    cacheRead: count(details.cached_tokens || counts.cache_read_input_tokens || counts.prompt_cache_hit_tokens),
    cacheWrite: count(details.cache_write_tokens || counts.cache_creation_input_tokens),
    cacheWrite1h: count(fieldsOf(details.cache_creation_token_details).ephemeral_1h_input_tokens),
  });
}

export function responsesUsage(counts: unknown): Usage | undefined {
  if (!isObject(counts) || !hasCount(counts.input_tokens, counts.output_tokens)) return undefined;
  const details = fieldsOf(counts.input_tokens_details);
  return usageFromTotals({
    input: count(counts.input_tokens),
    output: count(counts.output_tokens),
    cacheRead: count(details.cached_tokens),
    cacheWrite: count(details.cache_write_tokens),
  });
}

/** Gemini counts thinking apart from the answer, and its own tools' results apart from the prompt. It bills both. */
export function geminiUsage(counts: unknown): Usage | undefined {
  if (!isObject(counts) || !hasCount(counts.promptTokenCount, counts.candidatesTokenCount)) return undefined;
  return usageFromTotals({
    input: count(counts.promptTokenCount) + count(counts.toolUsePromptTokenCount),
    output: count(counts.candidatesTokenCount) + count(counts.thoughtsTokenCount),
    cacheRead: count(counts.cachedContentTokenCount),
  });
}
