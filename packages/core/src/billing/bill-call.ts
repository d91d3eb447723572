import type { Usage } from "@rb/types";
import { type Cost, costAt, inputTokens } from "../prices/price.js";
import type { PriceBook } from "../prices/price-book.js";

/** A request's size in characters, and how much of it an earlier request left in the cache. */
export interface RequestSize {
  readonly chars: number;
  readonly cachedChars: number;
}

export interface BilledCall {
  readonly withRb: RequestSize & { readonly model: string | undefined };
  readonly withoutRb: RequestSize & { readonly model: string | undefined };
  /** The provider's count for one of the two requests. */
  readonly measured?: { readonly usage: Usage; readonly withRb: boolean };
  readonly replyChars: number;
  readonly keptForAnHour: boolean;
  /** The reply only fetched what rb had cut, so without rb there would have been no such call. */
  readonly onlyRestores: boolean;
  /** Model calls that rb made for itself. */
  readonly sideCalls: readonly { readonly model: string; readonly usage: Usage }[];
}

export const USUAL_TOKENS_PER_CHAR = 0.25;
/** A higher ratio comes from what rb cannot see or cut (tool definitions, images, thinking), so it earns no credit. */
const MAX_TOKENS_PER_CHAR = 0.3;

/**
 * Prices a call with and without rb under the same ideal prompt cache. Only one of the two was sent, so setting a
 * real bill against a modelled one would credit or blame rb for cache misses that it had no part in.
 */
export function billCall(call: BilledCall, prices: PriceBook): { estimate: Usage; savedUsd: number | null } {
  const { measured } = call;
  const measuredChars = Math.max(1, (measured?.withRb ? call.withRb : call.withoutRb).chars);
  const measuredTokens = measured ? inputTokens(measured.usage) : measuredChars * USUAL_TOKENS_PER_CHAR;
  const tokensPerChar = Math.min(MAX_TOKENS_PER_CHAR, measuredTokens / measuredChars);
  const unseenTokens = measuredTokens - measuredChars * tokensPerChar;
  const output = measured?.usage.output ?? Math.round(call.replyChars * USUAL_TOKENS_PER_CHAR);

  const usageOf = ({ chars, cachedChars }: RequestSize): Usage => {
    const cacheRead = cachedChars > 0 ? Math.round(unseenTokens + cachedChars * tokensPerChar) : 0;
    const cacheWrite = Math.round(unseenTokens + chars * tokensPerChar) - cacheRead;
    return { fresh: 0, cacheRead, cacheWrite, ...(call.keptForAnHour && { cacheWrite1h: cacheWrite }), output };
  };
  const estimate = usageOf(call.withRb);
  const baseline = call.onlyRestores ? { fresh: 0, cacheRead: 0, cacheWrite: 0, output: 0 } : usageOf(call.withoutRb);
  const basePrice = prices.price(call.withoutRb.model, inputTokens(baseline));
  const spent = [{ model: call.withRb.model, usage: estimate }, ...call.sideCalls].map(({ model, usage }) =>
    prices.cost(model, usage),
  );
  if (!basePrice || !spent.every((cost): cost is Cost => cost !== null)) return { estimate, savedUsd: null };
  return { estimate, savedUsd: spent.reduce((saved, { total }) => saved - total, costAt(basePrice, baseline).total) };
}
