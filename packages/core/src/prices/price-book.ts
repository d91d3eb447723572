import type { ModelPrice } from "@pydantic/genai-prices";
import { modelFacts } from "@rb/providers";
import { bareModelId } from "@rb/providers/internal";
import type { Usage } from "@rb/types";
import { findListing, type Listing } from "./find-listing.js";
import { type Cost, costAt, inputTokens, type ModelPrices, type Price, sumOf, withUsualRates } from "./price.js";

const MAX_REMEMBERED_MODELS = 1000;
const MAX_MODEL_ID_CHARS = 256;
/** Of all the fast modes with a published price, every current one costs double. */
const USUAL_FAST_RATE = 2;

/**
 * What models cost: the user's own prices, then listed ones, then those of the model's predecessor, marked as assumed.
 * An unknown price is null, never zero.
 */
export class PriceBook {
  readonly #own: ReadonlyMap<string, Price>;
  readonly #listed = new Map<string, Listing | null>();

  constructor(prices: Readonly<Record<string, ModelPrices>> = {}) {
    const entries = Object.entries(prices).map(([model, price]) => [model, withUsualRates(price)] as const);
    this.#own = new Map([...entries.map(([model, price]) => [bareModelId(model), price] as const), ...entries]);
  }

  /** `contextTokens` picks the tier, for models that charge more for a long prompt. */
  price(model: string | null | undefined, contextTokens = 0): Price | null {
    if (!model || model.length > MAX_MODEL_ID_CHARS) return null;
    const own = this.#own.get(model) ?? this.#own.get(bareModelId(model));
    if (own) return own;
    const listed = this.#lookUp(model);
    if (!listed) return null;
    const at = (key: string) => {
      const price = tierPrice(listed.prices[key], contextTokens);
      return price && price * listed.markup;
    };
    const input = at("input_mtok");
    if (input === undefined) return null;
    const cacheWrite = at("cache_write_mtok") ?? input;
    return {
      input,
      output: at("output_mtok") ?? 0,
      cacheRead: at("cache_read_mtok") ?? input,
      cacheWrite,
      cacheWrite1h: at("cache_write_1h_mtok") ?? cacheWrite,
      contextWindow: listed.contextWindow,
      ...(listed.assumedFrom && { assumedFrom: listed.assumedFrom }),
    };
  }

  /** All that a call is billed, with the calls that the provider made on the way. */
  cost(model: string | null | undefined, usage: Usage): Cost | null {
    const price = this.price(model, inputTokens(usage));
    if (!price) return null;
    const rate = usage.fast ? modelFacts(model ?? undefined).fastRate : 1;
    let cost: Cost | null = costAt(price, usage, rate ?? USUAL_FAST_RATE);
    if (price.assumedFrom || rate === undefined) cost = { ...cost, assumed: true };
    for (const call of usage.extraCalls ?? []) {
      const extra = this.cost(call.model ?? model, call.usage);
      cost = cost && extra && sumOf(cost, extra);
    }
    return cost;
  }

  /** The library's own look-up takes longer than the rest of a call. */
  #lookUp(model: string): Listing | null {
    let listed = this.#listed.get(model);
    if (listed === undefined) {
      if (this.#listed.size >= MAX_REMEMBERED_MODELS) this.#listed.clear();
      listed = findListing(model) ?? null;
      this.#listed.set(model, listed);
    }
    return listed;
  }
}

function tierPrice(price: ModelPrice[string], contextTokens: number): number | undefined {
  if (typeof price !== "object") return price;
  return price.tiers.findLast(({ start }) => contextTokens > start)?.price ?? price.base;
}
