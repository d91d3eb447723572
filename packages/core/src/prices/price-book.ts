import { calcPrice, findProvider, type ModelPrice, type PriceCalculation } from "@pydantic/genai-prices";
import { bareModelId } from "@rb/providers/internal";
import type { Usage } from "@rb/types";
import { type Cost, costAt, inputTokens, type ModelPrices, type Price, withUsualRates } from "./price.js";

const MAX_REMEMBERED_MODELS = 1000;
const MAX_MODEL_ID_CHARS = 256;
const BEDROCK_ID = /^(?:[a-z]{2,6}\.)?(?:anthropic|amazon|meta|mistral)\./;

/** What models cost: the user's own prices, then the price library's. An unknown price is null, never zero. */
export class PriceBook {
  readonly #own: ReadonlyMap<string, Price>;
  readonly #listed = new Map<string, PriceCalculation | null>();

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
    const at = (key: string) => tierPrice(listed.model_price[key], contextTokens);
    const input = at("input_mtok");
    if (input === undefined) return null;
    const cacheWrite = at("cache_write_mtok") ?? input;
    return {
      input,
      output: at("output_mtok") ?? 0,
      cacheRead: at("cache_read_mtok") ?? input,
      cacheWrite,
      cacheWrite1h: at("cache_write_1h_mtok") ?? cacheWrite,
      contextWindow: listed.model.context_window,
    };
  }

  cost(model: string | null | undefined, usage: Usage): Cost | null {
    const price = this.price(model, inputTokens(usage));
    return price && costAt(price, usage);
  }

  /** The library's own look-up takes longer than the rest of a call. */
  #lookUp(model: string): PriceCalculation | null {
    let listed = this.#listed.get(model);
    if (listed === undefined) {
      if (this.#listed.size >= MAX_REMEMBERED_MODELS) this.#listed.clear();
      listed = findListing(model);
      this.#listed.set(model, listed);
    }
    return listed;
  }
}

function findListing(model: string): PriceCalculation | null {
  const [, providerId, rest] = /^([a-z_-]+)[:/](.+)$/i.exec(model) ?? [];
  const provider = providerId ? findProvider({ providerId }) : undefined;
  const bare = bareModelId(model);
  return (
    (provider && rest ? calcPrice({}, rest, { provider }) : null) ??
    calcPrice({}, bare, BEDROCK_ID.test(bare) ? { providerId: "aws" } : undefined)
  );
}

function tierPrice(price: ModelPrice[string], contextTokens: number): number | undefined {
  if (typeof price !== "object") return price;
  return price.tiers.findLast(({ start }) => contextTokens > start)?.price ?? price.base;
}
