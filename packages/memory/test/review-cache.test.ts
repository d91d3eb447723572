import { readFileSync, writeFileSync } from "node:fs";
import { CodebaseMemory, PRReviewETraceStore } from "@rb/memory";
import { openStore } from "@rb/store";
import { tempPath } from "@rb/testing";
import { expect, it } from "vitest";

const prSignature = "Retry failed webhook deliveries with exponential backoff in webhooks/sender.py";
const review =
  "The loop is off by one and swallows the timeout. No race condition. Found API_TOKEN=abcd1234 in a test.";

it.each(["a file", "a memory"])("finds the newest review of a similar change in %s", async (place) => {
  await using backend = openStore(":memory:");
  const memory = new CodebaseMemory({ codebaseId: "shop", backend });
  const options = place === "a file" ? { savePath: tempPath("new/reviews.json") } : { memory };
  expect(await new PRReviewETraceStore(options).find(prSignature)).toBeNull();
  await new PRReviewETraceStore(options).store({ prSignature, review: "An older opinion." });
  await new PRReviewETraceStore(options).store({ prSignature, review, filesInspected: ["sender.py"] });

  const cache = new PRReviewETraceStore(options);
  expect(await cache.find(`${prSignature}, with jitter`)).toEqual({
    prSignature,
    review: review.replace("abcd1234", "[REDACTED]"),
    filesInspected: ["sender.py"],
    bugTags: ["off_by_one", "error_handling"],
    similarity: expect.closeTo(0.95, 1),
  });
  expect(await cache.find("Log failed webhook deliveries")).toBeNull();
  expect(
    await new PRReviewETraceStore({ ...options, threshold: 0.4 }).find("Log failed webhook deliveries"),
  ).not.toBeNull();
  expect(await memory.listAll()).toEqual([]);
});

it("loses no review when several caches write one file at once", async () => {
  const savePath = tempPath("reviews.json");
  await Promise.all(
    [1, 2, 3, 4, 5].map((n) => new PRReviewETraceStore({ savePath }).store({ prSignature: `Change ${n}`, review })),
  );
  expect(JSON.parse(readFileSync(savePath, "utf8"))).toMatchObject({ version: 1, reviews: { length: 5 } });
});

it("reads a file that an editor saved with a byte-order mark and CRLF", async () => {
  const savePath = tempPath("reviews.json");
  const cache = new PRReviewETraceStore({ savePath });
  await cache.store({ prSignature, review });
  writeFileSync(savePath, `\ufeff${readFileSync(savePath, "utf8").replaceAll("\n", "\r\n")}`);
  expect(await cache.find(prSignature)).toMatchObject({ similarity: 1 });
});

it.each([
  ['{"version": 2, "entries": []}', /format 2, from a newer rb/],
  ['{"name": "my-package"}', /not a review cache/],
  ['{"version": 1, "reviews": [', /JSON/],
])("refuses %s by name, and leaves it untouched", async (text, cause) => {
  const savePath = tempPath("reviews.json");
  writeFileSync(savePath, text);
  const cache = new PRReviewETraceStore({ savePath });
  await expect(cache.store({ prSignature, review })).rejects.toThrow(cause);
  await expect(cache.find(prSignature)).rejects.toThrow(savePath);
  expect(readFileSync(savePath, "utf8")).toBe(text);
});

it("needs one place to keep reviews", () => {
  expect(() => new PRReviewETraceStore({})).toThrow(/"savePath"/);
});
