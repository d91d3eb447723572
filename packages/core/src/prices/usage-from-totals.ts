import type { Usage } from "@rb/types";

export interface UsageTotals {
  /** All input, cached tokens included. */
  input?: number | null;
  output?: number | null;
  cacheRead?: number | null;
  cacheWrite?: number | null;
}

/** Splits the counts of an SDK whose input total includes cached tokens, so that each token is charged once. */
export function usageFromTotals({ input, output, cacheRead, cacheWrite }: UsageTotals): Usage {
  const cached = { cacheRead: cacheRead ?? 0, cacheWrite: cacheWrite ?? 0 };
  return { fresh: Math.max(0, (input ?? 0) - cached.cacheRead - cached.cacheWrite), ...cached, output: output ?? 0 };
}
