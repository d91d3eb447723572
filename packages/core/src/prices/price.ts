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

export type Price = ModelPrices & Required<Pick<ModelPrices, "cacheRead" | "cacheWrite" | "cacheWrite1h">>;

export type Cost = NonNullable<StepReport["cost"]>;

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

export function costAt(price: Price, usage: Usage): Cost {
  const forAnHour = usage.cacheWrite1h ?? 0;
  const fresh = (usage.fresh * price.input) / 1e6;
  const cacheRead = (usage.cacheRead * price.cacheRead) / 1e6;
  const cacheWrite = ((usage.cacheWrite - forAnHour) * price.cacheWrite + forAnHour * price.cacheWrite1h) / 1e6;
  const output = (usage.output * price.output) / 1e6;
  return { total: fresh + cacheRead + cacheWrite + output, fresh, cacheRead, cacheWrite, output };
}
