import { usageFromTotals } from "@rb/providers";
import type { Usage } from "@rb/types";

interface Counts {
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** A list on a response, and one object at the end of a stream. */
  readonly inputTokensDetails?: Record<string, number> | Record<string, number>[];
}

export function readUsage({ inputTokens: input, outputTokens: output, inputTokensDetails = [] }: Counts): Usage {
  const sum = (name: string) => [inputTokensDetails].flat().reduce((total, part) => total + (part[name] ?? 0), 0);
  return usageFromTotals({ input, output, cacheRead: sum("cached_tokens"), cacheWrite: sum("cache_write_tokens") });
}
