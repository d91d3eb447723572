/** With a dozen columns, this stays below every database's limit on parameters. */
const BATCH_ROWS = 1000;

export function* inBatches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_ROWS) yield items.slice(start, start + BATCH_ROWS);
}
