import { snakeCased } from "@rb/types/internal";

/** Well under the server's default limit, and that of most proxies. */
const MAX_BODY_BYTES = 900_000;
const MAX_ITEMS = 1000;

export const bodyOf = (name: string, items: readonly string[]): string => `{"${name}":[${items.join()}]}`;

/** The items as JSON, in order, in lists that each fit in one body. An item is never split. */
export function* inBodies(items: readonly unknown[]): Generator<string[]> {
  let batch: string[] = [];
  let bytes = 0;
  for (const item of items) {
    const json = JSON.stringify(snakeCased(item));
    const size = Buffer.byteLength(json);
    if (batch.length === MAX_ITEMS || (batch.length > 0 && bytes + size > MAX_BODY_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(json);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
