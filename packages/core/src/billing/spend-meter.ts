import { modelFacts } from "@rb/providers";
import { bareModelId } from "@rb/providers/internal";
import type { MissCause, Spend, TranscriptMessage, Usage } from "@rb/types";
import { type Cost, inputTokens } from "../prices/price.js";
import type { PriceBook } from "../prices/price-book.js";
import { addTo, ContextSizes, type Cuts, type Sizes, SOURCES, totalOf } from "./context-sizes.js";

/** One request, and what was billed for it. */
export interface MeteredCall {
  readonly messages: readonly TranscriptMessage[];
  /** The agent itself changed something that it had sent. */
  readonly rewritten: boolean;
  /** What rb made of the request, if it was sent that way. */
  readonly withRb?: { readonly cuts: Cuts; readonly chars: number; readonly rewritten: boolean } | undefined;
  readonly tokensPerChar: number;
  readonly thinkingTokens: number;
  readonly model: string | undefined;
  readonly usage: Usage;
  /** No provider counted `usage`, so it shows nothing of the cache. */
  readonly usageEstimated: boolean;
  readonly time: number;
}

/** Providers cache in blocks, and never a request's last few tokens. */
const SMALLEST_MISS_TOKENS = 1024;
const FIVE_MINUTES = 300_000;
const ONE_HOUR = 3_600_000;

const inputCost = ({ fresh, cacheRead, cacheWrite }: Cost) => fresh + cacheRead + cacheWrite;

function scaled(sizes: Sizes, by: number): Sizes {
  const result: Sizes = new Map();
  for (const [source, size] of sizes) result.set(source, size * by);
  return result;
}

/** Splits the input cost of a run's calls, in order, by what filled the context, and finds the cache misses. */
export class SpendMeter {
  readonly #prices: PriceBook;
  readonly #sizes = new ContextSizes();
  /** Whatever the first request held besides its messages is in every later one too. */
  #first: { tokens: number; chars: number } | undefined;
  #last: MeteredCall | undefined;
  #keptForAnHour = false;

  constructor(prices: PriceBook) {
    this.#prices = prices;
  }

  /** Undefined when the model has no price. */
  add(call: MeteredCall): Spend | undefined {
    const addedChars = this.#sizes.update(call.messages, call.rewritten);
    const tokens = this.#tokensBySource(call);
    const added = this.#last ? scaled(addedChars, call.tokensPerChar) : tokens;
    if (this.#last) addTo(added, SOURCES.thinking, Math.max(0, call.thinkingTokens - this.#last.thinkingTokens));
    const miss = this.#missOf(call);
    this.#last = call;
    if (call.usage.cacheWrite > 0) this.#keptForAnHour = Boolean(call.usage.cacheWrite1h);

    const { extraCalls: _extraCalls, ...usage } = call.usage;
    const input = inputTokens(usage);
    const whole = this.#prices.cost(call.model, call.usage);
    const own = call.usage.extraCalls ? this.#prices.cost(call.model, usage) : whole;
    const ifAllRead = this.#prices.cost(call.model, {
      ...usage,
      fresh: 0,
      cacheWrite: 0,
      cacheWrite1h: 0,
      cacheRead: input,
    });
    if (!whole || !own || !ifAllRead) return undefined;

    // Every token pays for a read. What the uncached ones cost beyond that falls on new text first.
    const uncached = input - usage.cacheRead;
    const surcharge = uncached > 0 ? (inputCost(own) - ifAllRead.cacheRead) / uncached : 0;
    const dollars = scaled(tokens, input > 0 ? ifAllRead.cacheRead / input : 0);
    for (const [source, count] of uncachedBySource(tokens, added, uncached)) addTo(dollars, source, count * surcharge);
    addTo(dollars, SOURCES.otherCalls, inputCost(whole) - inputCost(own));
    return {
      context: [...dollars]
        .filter(([, usd]) => usd > 0)
        .map(([{ part, tool }, usd]) => (tool === undefined ? { part, usd } : { part, tool, usd })),
      ...(miss && surcharge > 0 && { miss: { cause: miss.cause, usd: miss.tokens * surcharge } }),
    };
  }

  /** These add up to the request's count. What the messages do not explain is unknown. */
  #tokensBySource({ messages, withRb, tokensPerChar, thinkingTokens, usage }: MeteredCall): Sizes {
    const chars = withRb ? this.#sizes.asSent(messages, withRb.cuts, withRb.chars) : this.#sizes.whole;
    const input = inputTokens(usage);
    this.#first ??= { tokens: input - thinkingTokens, chars: totalOf(chars) };
    const fixed = Math.min(input, Math.max(0, this.#first.tokens - this.#first.chars * tokensPerChar));
    const seen = addTo(scaled(chars, tokensPerChar), SOURCES.thinking, thinkingTokens);
    const unexplained = input - fixed - totalOf(seen);
    const tokens =
      unexplained >= 0 ? addTo(seen, SOURCES.unknown, unexplained) : scaled(seen, (input - fixed) / totalOf(seen));
    return addTo(tokens, SOURCES.system, fixed);
  }

  #missOf(call: MeteredCall): { cause: MissCause; tokens: number } | undefined {
    const last = this.#last;
    if (!last || last.usageEstimated || call.usageEstimated) return undefined;
    const tokens = Math.min(inputTokens(last.usage), inputTokens(call.usage)) - call.usage.cacheRead;
    if (tokens <= SMALLEST_MISS_TOKENS) return undefined;
    const facts = modelFacts(call.model);
    if (inputTokens(last.usage) < facts.minCacheTokens) return undefined;
    const lifetime = this.#keptForAnHour ? ONE_HOUR : (facts.cacheLifetimeMs ?? FIVE_MINUTES);
    const causes: [MissCause, boolean | undefined][] = [
      ["caching_off", facts.needsCacheMarks && last.usage.cacheRead + last.usage.cacheWrite === 0],
      ["model_change", bareModelId(call.model ?? "") !== bareModelId(last.model ?? "")],
      ["pause", call.time - last.time > lifetime],
      ["history_change", call.rewritten],
      ["rb_change", call.withRb?.rewritten],
      [
        "thinking_dropped",
        facts.userTextDropsReasoning && call.messages.at(-1)?.role === "user" && last.thinkingTokens > 0,
      ],
    ];
    return { cause: causes.find(([, applies]) => applies)?.[0] ?? "unknown", tokens };
  }
}

/** Shares out `uncached` tokens: to those that the call added, and any more to the rest. */
function uncachedBySource(tokens: Sizes, added: Sizes, uncached: number): Sizes {
  const fresh: Sizes = new Map([...tokens].map(([source, count]) => [source, Math.min(count, added.get(source) ?? 0)]));
  const [freshTotal, total] = [totalOf(fresh), totalOf(tokens)];
  if (uncached <= freshTotal) return scaled(fresh, freshTotal > 0 ? uncached / freshTotal : 0);
  const oldShare = total > freshTotal ? (uncached - freshTotal) / (total - freshTotal) : 0;
  return new Map([...fresh].map(([source, count]) => [source, count + ((tokens.get(source) ?? 0) - count) * oldShare]));
}
