export const MAX_ITEMS = 2_000_000;

/** An array of `items`, refused before it can exhaust the heap. */
export function collect<Item, Kept>(items: Iterable<Item>, pick: (item: Item) => Kept | undefined): Kept[] {
  const kept: Kept[] = [];
  for (const item of items) {
    const value = pick(item);
    if (value !== undefined && kept.push(value) > MAX_ITEMS) {
      throw new RangeError(`There are more than ${MAX_ITEMS} results. Count them, or ask for fewer.`);
    }
  }
  return kept;
}
