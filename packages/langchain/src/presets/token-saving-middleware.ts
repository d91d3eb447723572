import type { SteeringOptions, TokenSavingOptions } from "@rb/core";
import type { RbMiddleware } from "./preset-middleware.js";
import { type StandaloneOptions, standaloneMiddleware } from "./standalone.js";

export interface TokenSavingMiddlewareOptions
  extends TokenSavingOptions,
    StandaloneOptions,
    Pick<SteeringOptions, "cacheMarks" | "cacheTtlMs" | "contextWindow"> {}

/** Shortens tool output and marks the cache, with no steering. In a stack, its options decide how results are cut. */
export function tokenSavingMiddleware(options: TokenSavingMiddlewareOptions = {}): RbMiddleware {
  const { onError, prices, cacheMarks, cacheTtlMs, contextWindow, ...tokenSaving } = options;
  return standaloneMiddleware(
    "ReasonBlocksTokenSaving",
    "saving",
    { onError, prices },
    { tokenSaving, cacheMarks, cacheTtlMs, contextWindow },
  );
}
