import type { AuditedCall } from "./auditor.js";
import { addBills, type Bill, merged, sum } from "./bill.js";
import type { Setting } from "./other-settings.js";

/** Where the money went, for one run or for many. */
export interface Audit {
  /** As billed, in buckets that do not overlap. Advisors and compactions are among them. */
  readonly tokens: Readonly<Record<"fresh" | "cacheRead" | "cacheWrite" | "output", number>>;
  /** The parts of `cost.cachingAlone`, or null with it. */
  readonly bill: Bill | null;
  /** The calls that the model would have made to get back what rb cut. `cost.withRb` includes them. */
  readonly expectedRestores: { readonly calls: number; readonly usd: number };
  /** What each other setting would have saved, without rb. A negative amount is a loss. */
  readonly settings: readonly { readonly setting: Setting; readonly savedUsd: number }[];
  /** Some model has no listed price, and was given a similar model's. */
  readonly priceAssumed: boolean;
  /** Calls that are left out, because a fork or a resumed session only copied them from another run. */
  readonly copiedCalls: number;
  /** How many times old steps were folded into a short account. */
  readonly folds: number;
}

export function auditOf({ usage, cost, spend, restores, otherSettings }: AuditedCall): Audit {
  const usages = [usage, ...(usage.extraCalls ?? []).map((extra) => extra.usage)];
  const misses = spend?.miss ? [{ ...spend.miss, calls: 1 }] : [];
  return {
    tokens: addTokens(usages),
    bill: cost && { ...cost, context: spend?.context ?? [], misses },
    expectedRestores: restores,
    settings: otherSettings,
    priceAssumed: Boolean(cost?.assumed),
    copiedCalls: 0,
    folds: 0,
  };
}

const addTokens = (counts: readonly Audit["tokens"][]): Audit["tokens"] => ({
  fresh: sum(counts, ({ fresh }) => fresh),
  cacheRead: sum(counts, ({ cacheRead }) => cacheRead),
  cacheWrite: sum(counts, ({ cacheWrite }) => cacheWrite),
  output: sum(counts, ({ output }) => output),
});

/** Money is added up over `priced` alone. */
export const addAudits = (all: readonly Audit[], priced: readonly Audit[]): Audit => ({
  tokens: addTokens(all.map(({ tokens }) => tokens)),
  bill: priced.length > 0 ? addBills(priced.flatMap(({ bill }) => bill ?? [])) : null,
  expectedRestores: {
    calls: sum(priced, ({ expectedRestores }) => expectedRestores.calls),
    usd: sum(priced, ({ expectedRestores }) => expectedRestores.usd),
  },
  settings: merged(
    priced.flatMap(({ settings }) => settings),
    ({ setting }) => setting,
    (a, b) => ({ setting: a.setting, savedUsd: a.savedUsd + b.savedUsd }),
  ),
  priceAssumed: priced.some(({ priceAssumed }) => priceAssumed),
  copiedCalls: sum(all, ({ copiedCalls }) => copiedCalls),
  folds: sum(all, ({ folds }) => folds),
});
