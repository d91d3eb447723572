import { wire } from "@rb/types";

/** Well under the server's default limit, and that of most proxies. */
const MAX_BODY_BYTES = 900_000;
const MAX_ITEMS = 1000;

/** JSON bodies of the form `{name: [...]}` that together hold the items, in order. An item is never split. */
export function* inBodies(name: string, items: readonly unknown[]): Generator<string> {
  let batch: string[] = [];
  let bytes = 0;
  const body = () => `{"${name}":[${batch.join()}]}`;
  for (const item of items) {
    const json = JSON.stringify(wire.snakeCased(item));
    const size = Buffer.byteLength(json);
    if (batch.length === MAX_ITEMS || (batch.length > 0 && bytes + size > MAX_BODY_BYTES)) {
      yield body();
      [batch, bytes] = [[], 0];
    }
    batch.push(json);
    bytes += size;
  }
  if (batch.length > 0) yield body();
}
