/** How long work may keep the event loop before others get a turn. */
const SLICE_MS = 5;

let sliceStart: number | undefined;
/** Taken now, so that a test's fake timers cannot stall a write. */
const { setImmediate } = globalThis;

/**
 * Await it between the pieces of a long job, so that a server keeps answering. It waits only once this turn of the event
 * loop has used its slice, which all jobs share.
 */
export async function pace(): Promise<void> {
  while (sliceStart !== undefined && performance.now() - sliceStart > SLICE_MS)
    await new Promise((resolve) => setImmediate(resolve));
  if (sliceStart !== undefined) return;
  sliceStart = performance.now();
  setImmediate(() => {
    sliceStart = undefined;
  });
}

/** `map`, with a `pace` before each item. */
export async function mapPaced<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    await pace();
    results.push(convert(item, results.length));
  }
  return results;
}
