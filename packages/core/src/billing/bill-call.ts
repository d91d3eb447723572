import { modelFacts } from "@rb/providers";
import type { Usage } from "@rb/types";
import { type Cost, inputTokens } from "../prices/price.js";
import type { PriceBook } from "../prices/price-book.js";

/** A stretch of a request: its text in characters, and its signed thinking in tokens. */
export interface Size {
  readonly chars: number;
  readonly thinking: number;
}

export interface RequestSize extends Size {
  readonly model: string | undefined;
  /** The start that an earlier request left in the cache. */
  readonly cached: Size;
  /** So much time has passed that the cache should be gone. */
  readonly expired: boolean;
  /** It is not the last request with more added. */
  readonly rewritten: boolean;
}

export interface BilledCall {
  readonly withRb: RequestSize;
  readonly withoutRb: RequestSize;
  /** The provider's count for one of the two requests. */
  readonly measured?: { readonly usage: Usage; readonly withRb: boolean };
  readonly tokensPerChar: number;
  /** What the first request held besides its messages. It comes before them, so no change to them rewrites it. */
  readonly toolTokens: number;
  /** The provider has reported cache reads in this run. */
  readonly seesCache: boolean;
  readonly replyChars: number;
  readonly keptForAnHour: boolean;
  /** The reply only fetched what rb had cut, so without rb there would have been no such call. */
  readonly onlyRestores: boolean;
  /** Model calls that rb made for itself. */
  readonly sideCalls: readonly { readonly model: string; readonly usage: Usage }[];
}

interface Bill {
  /** The usage with rb. */
  readonly estimate: Usage;
  readonly savedUsd: number | null;
  /** The saving rests on an assumed price. */
  readonly assumed?: boolean;
}

/** Prices a call with and without rb. Only one of the two was sent, so both are worked out from its count. */
export function billCall(call: BilledCall, prices: PriceBook): Bill {
  const usageOf = usageModel(call);
  const estimate = usageOf(call.withRb);
  const baseline = call.onlyRestores ? { fresh: 0, cacheRead: 0, cacheWrite: 0, output: 0 } : usageOf(call.withoutRb);
  const base = prices.cost(call.withoutRb.model, baseline);
  const spent = [{ model: call.withRb.model, usage: estimate }, ...call.sideCalls].map(({ model, usage }) =>
    prices.cost(model, usage),
  );
  if (!base || !spent.every((cost): cost is Cost => cost !== null)) return { estimate, savedUsd: null };
  const savedUsd = spent.reduce((saved, { total }) => saved - total, base.total);
  return { estimate, savedUsd, assumed: [base, ...spent].some(({ assumed }) => assumed) };
}

const isCacheable = ({ model }: RequestSize, tokens: number): boolean => tokens >= modelFacts(model).minCacheTokens;

export function usageModel(call: BilledCall): (request: RequestSize) => Usage {
  const { usage } = call.measured ?? {};
  const sent = call.measured?.withRb ? call.withRb : call.withoutRb;
  const inView = ({ chars, thinking }: Size) => chars * call.tokensPerChar + thinking;
  const total = usage ? inputTokens(usage) : inView(sent);
  const scale = Math.min(1, total / Math.max(1, inView(sent)));
  // Tool definitions and images, which rb does not cut, and which earn it no credit.
  const unseen = total - inView(sent) * scale;

  const read = usage && (usage.cacheRead > 0 || call.seesCache) ? usage.cacheRead : undefined;
  const readOf = (request: RequestSize): number => {
    const held = inView(request.cached) * scale;
    // What else rb cannot see has come in with the messages, so a change to those writes it again.
    const front = request.rewritten && !sent.rewritten ? Math.min(unseen, call.toolTokens) : unseen;
    const expected = held > 0 && !request.expired && isCacheable(request, front + held) ? front + held : 0;
    if (read === undefined) return expected;
    // After a change of rb's, a miss may be rb's own doing, and says nothing of the other request.
    const isRbs = call.measured?.withRb && sent.rewritten && !call.withoutRb.rewritten;
    if (isRbs || call.withRb.model !== call.withoutRb.model) return request === sent ? read : expected;
    // Any other miss would have hit both alike.
    const heldOfSent = inView(sent.cached) * scale;
    if (heldOfSent === 0) return Math.min(read, unseen);
    const hit = Math.min(1, Math.max(0, read - unseen) / heldOfSent);
    // A small miss is the end of the last request, which is as long in both.
    const missed = (1 - hit) * (hit > 0.5 && !request.rewritten ? heldOfSent : held);
    return held > 0 ? Math.min(read, front) + Math.max(0, held - missed) : 0;
  };

  const output = usage?.output ?? Math.round(call.replyChars * call.tokensPerChar);
  const forAnHour = usage?.cacheWrite ? Boolean(usage.cacheWrite1h) : call.keptForAnHour;
  return (request) => {
    const tokens = Math.round(unseen + inView(request) * scale);
    const cacheRead = Math.min(tokens, Math.round(readOf(request)));
    const cacheWrite = isCacheable(request, tokens) ? tokens - cacheRead : 0;
    const fresh = tokens - cacheRead - cacheWrite;
    return {
      fresh,
      cacheRead,
      cacheWrite,
      ...(forAnHour && { cacheWrite1h: cacheWrite }),
      output,
      ...(usage?.fast && { fast: true }),
    };
  };
}
