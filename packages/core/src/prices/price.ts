import type { CacheRates, StepReport, Usage } from "@rb/types";

/** US dollars for a million tokens. */
export interface ModelPrices {
  input: number;
  output: number;
  /** Default: a tenth of `input`. */
  cacheRead?: number;
  /** Default: 1.25 times `input`. */
  cacheWrite?: number;
  /** Default: twice `input`. */
  cacheWrite1h?: number;
  /** In tokens. */
  contextWindow?: number;
}

export interface Price extends ModelPrices {
  cacheRead: number;
  cacheWrite: number;
  cacheWrite1h: number;
  /** The model whose prices these are, when the one that was asked about has none listed. */
  assumedFrom?: string;
}

export type Cost = NonNullable<StepReport["cost"]> & {
  /** It rests on a price that is not listed for this model. */
  readonly assumed?: true;
};

const USUAL_RATES: CacheRates = { read: 0.1, write: 1.25 };

export const withUsualRates = (prices: ModelPrices): Price => ({
  ...prices,
  cacheRead: prices.cacheRead ?? prices.input * USUAL_RATES.read,
  cacheWrite: prices.cacheWrite ?? prices.input * USUAL_RATES.write,
  cacheWrite1h: prices.cacheWrite1h ?? prices.input * 2,
});

export function ratesOf(price: Price | null, keptForAnHour: boolean): CacheRates {
  if (!price?.input) return keptForAnHour ? { ...USUAL_RATES, write: 2 } : USUAL_RATES;
  return {
    read: price.cacheRead / price.input,
    write: (keptForAnHour ? price.cacheWrite1h : price.cacheWrite) / price.input,
  };
}

export const inputTokens = (usage: Usage): number => usage.fresh + usage.cacheRead + usage.cacheWrite;

/** `rate` multiplies every price, as fast mode does. */
export function costAt(price: Price, usage: Usage, rate = 1): Cost {
  const forAnHour = usage.cacheWrite1h ?? 0;
  const perMillion = 1e6 / rate;
  const fresh = (usage.fresh * price.input) / perMillion;
  const cacheRead = (usage.cacheRead * price.cacheRead) / perMillion;
  const cacheWrite = ((usage.cacheWrite - forAnHour) * price.cacheWrite + forAnHour * price.cacheWrite1h) / perMillion;
  const output = (usage.output * price.output) / perMillion;
  return { total: fresh + cacheRead + cacheWrite + output, fresh, cacheRead, cacheWrite, output };
}

export const sumOf = (a: Cost, b: Cost): Cost => ({
  total: a.total + b.total,
  fresh: a.fresh + b.fresh,
  cacheRead: a.cacheRead + b.cacheRead,
  cacheWrite: a.cacheWrite + b.cacheWrite,
  output: a.output + b.output,
  ...((a.assumed || b.assumed) && { assumed: true }),
});

/** A cost as a step reports it. */
export function reportedCost(cost: Cost | null): Pick<StepReport, "cost" | "priceAssumed"> {
  if (!cost) return { cost };
  const { assumed, ...dollars } = cost;
  return { cost: dollars, ...(assumed && { priceAssumed: true }) };
}
