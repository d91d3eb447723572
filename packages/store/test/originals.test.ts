import { openStore } from "@rb/store";
import { expect, test } from "vitest";

test("originals come back exactly, until they are pruned", async () => {
  await using store = openStore(":memory:");
  const text = JSON.stringify("a\0b 😀 \ud800");
  await store.originals.put("run", new Map([["k", "older"]]));
  await store.originals.put("run", new Map([["k", text]]));
  await store.originals.prune(Date.now() - 60_000);
  expect(await store.originals.get("k")).toBe(text);
  expect(await store.originals.get("other")).toBeUndefined();

  await store.originals.prune(Date.now() + 1);
  expect(await store.originals.get("k")).toBeUndefined();
});
