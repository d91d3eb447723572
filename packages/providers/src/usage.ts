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
 * Splits counts whose input total includes cached tokens, so that each token is charged once. Some gateways leave the
 * cache's writes out of that total, or its reads too, which shows in a total too small to hold them.
 *
 * @example
 * usageFromTotals({ input: 1000, cacheRead: 800, output: 50 }); // { fresh: 200, cacheRead: 800, cacheWrite: 0, output: 50 }
 */
export function usageFromTotals(totals: UsageTotals): Usage {
  const [input, cacheRead, cacheWrite] = [count(totals.input), count(totals.cacheRead), count(totals.cacheWrite)];
  const cacheWrite1h = Math.min(cacheWrite, count(totals.cacheWrite1h));
  const fresh = [input - cacheRead - cacheWrite, input - cacheRead].find((rest) => rest >= 0) ?? input;
  return { fresh, cacheRead, cacheWrite, ...(cacheWrite1h > 0 && { cacheWrite1h }), output: count(totals.output) };
}

function anthropicCounts(counts: Record<string, unknown>): Usage {
  const [cacheRead, cacheWrite] = [count(counts.cache_read_input_tokens), count(counts.cache_creation_input_tokens)];
  const input = count(counts.input_tokens) + cacheRead + cacheWrite;
  return usageFromTotals({ input, output: count(counts.output_tokens), cacheRead, cacheWrite });
}

/**
 * Adds what only Anthropic's own usage object says: how long a write is kept, fast mode, and the compactions and advisors
 * that its totals leave out. Frameworks and gateways pass that object on beside their own totals.
 */
export function withAnthropicDetails(usage: Usage, counts: unknown): Usage {
  const { cache_creation: writes, speed, iterations } = fieldsOf(counts);
  const cacheWrite1h = Math.min(usage.cacheWrite, count(fieldsOf(writes).ephemeral_1h_input_tokens));
  const extraCalls = objectsIn(iterations)
    .filter(({ type }) => type === "compaction" || type === "advisor_message")
    .map((call) => ({
      ...(typeof call.model === "string" && { model: call.model }),
      usage: withAnthropicDetails(anthropicCounts(call), { cache_creation: call.cache_creation }),
    }));
  return {
    ...usage,
    ...(cacheWrite1h > 0 && { cacheWrite1h }),
    ...(speed === "fast" && { fast: true }),
    ...(extraCalls.length > 0 && { extraCalls }),
  };
}

export function anthropicUsage(counts: unknown): Usage | undefined {
  if (!isObject(counts) || !hasCount(counts.input_tokens, counts.output_tokens)) return undefined;
  return withAnthropicDetails(anthropicCounts(counts), counts);
}

/** Besides OpenAI's own fields, this reads those of LiteLLM, OpenRouter and DeepSeek. */
export function chatUsage(counts: unknown): Usage | undefined {
  if (!isObject(counts) || !hasCount(counts.prompt_tokens, counts.completion_tokens)) return undefined;
  const details = fieldsOf(counts.prompt_tokens_details);
  const usage = usageFromTotals({
    input: count(counts.prompt_tokens),
    output: count(counts.completion_tokens),
    cacheRead: count(details.cached_tokens || counts.cache_read_input_tokens || counts.prompt_cache_hit_tokens),
    cacheWrite: count(details.cache_write_tokens || counts.cache_creation_input_tokens),
    cacheWrite1h: count(fieldsOf(details.cache_creation_token_details).ephemeral_1h_input_tokens),
  });
  return withAnthropicDetails(usage, counts);
}

/** OpenAI says beside an answer's counts, not in them, whether it ran in fast mode. Its older name is priority. */
export const inServiceTier = (usage: Usage | undefined, tier: unknown): Usage | undefined =>
  usage && (tier === "fast" || tier === "priority") ? { ...usage, fast: true } : usage;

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
