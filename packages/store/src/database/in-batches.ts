/** With a dozen columns, this stays below every database's limit on parameters. */
const BATCH_ROWS = 1000;

export function* inBatches<Item>(items: readonly Item[], size = BATCH_ROWS): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
