import type { ContextCost, MissCost } from "@rb/types";

/** A bill in US dollars, split three ways. Each list has its dearest item first. */
export interface Bill {
  /** These four add up to the total. */
  readonly cacheRead: number;
  readonly cacheWrite: number;
  readonly fresh: number;
  readonly output: number;
  /** What filled the context. With `output`, these add up to the total too. */
  readonly context: readonly ContextCost[];
  /** What input cost beyond its price as a cache read, because the cache no longer held it. */
  readonly misses: readonly (MissCost & { readonly calls: number })[];
}

export const sum = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

/** One item for each key, made by `merge`. */
export function merged<Item>(items: readonly Item[], keyOf: (item: Item) => string, merge: (a: Item, b: Item) => Item) {
  const byKey = new Map<string, Item>();
  for (const item of items) {
    const known = byKey.get(keyOf(item));
    byKey.set(keyOf(item), known ? merge(known, item) : item);
  }
  return [...byKey.values()];
}

const dearestFirst = (a: { usd: number }, b: { usd: number }) => b.usd - a.usd;

export const addBills = (bills: readonly Bill[]): Bill => ({
  cacheRead: sum(bills, ({ cacheRead }) => cacheRead),
  cacheWrite: sum(bills, ({ cacheWrite }) => cacheWrite),
  fresh: sum(bills, ({ fresh }) => fresh),
  output: sum(bills, ({ output }) => output),
  context: merged(
    bills.flatMap(({ context }) => context),
    ({ part, tool }) => (tool === undefined ? part : `tool ${tool}`),
    (a, b) => ({ ...a, usd: a.usd + b.usd }),
  ).sort(dearestFirst),
  misses: merged(
    bills.flatMap(({ misses }) => misses),
    ({ cause }) => cause,
    (a, b) => ({ cause: a.cause, usd: a.usd + b.usd, calls: a.calls + b.calls }),
  ).sort(dearestFirst),
});
