import { classifyWords, type TokenSavingOptions, type WordClassifier } from "@rb/token-saving";
import { afterEach, expect, it, vi } from "vitest";
import { lines, Run, sourceCode } from "./run.js";

const PROSE = lines(
  12,
  (n) =>
    `It is really the case that the refund of order ${n} is not to be paid before the parcel has been returned to us`,
);
const wordsOf = (text: string): number => text.slice(0, text.lastIndexOf("\n")).split(/\s+/).length;

async function runWith(options: TokenSavingOptions, text = PROSE): Promise<Run> {
  const run = new Run({ enableCompression: false, enablePerplexityCompression: true, ...options });
  await run.step({ name: "web_search", input: {} }, text);
  await run.idle(2);
  run.add("ls", "a.py");
  return run;
}

afterEach(() => vi.useRealTimers());

it("thins prose in two stages, by age, and keeps numbers and negations", async () => {
  const run = await runWith({});
  expect(run.sent(2)).toBe(PROSE);
  expect((await run.plan()).edits).toMatchObject([{ index: 2, kind: "words" }]);
  expect(wordsOf(run.sent(2)) / 288).toBeCloseTo(0.55, 1);
  await run.idle(7);
  expect(wordsOf(run.sent(2)) / 288).toBeCloseTo(0.3, 1);
  expect(run.sent(2)).toMatch(/11 not[^$]*read_output/);
});

it("asks the classifier once for each window, and bills its calls", async () => {
  const usage = { fresh: 90, cacheRead: 0, cacheWrite: 0, output: 50 };
  const classifier = vi.fn<WordClassifier>(async (words, { reportUsage }) => {
    reportUsage({ model: "small", usage });
    return words.map((word) => word === "refund");
  });
  const run = await runWith({ perplexityClassifier: classifier, perplexityWindowWords: 100 });
  expect((await run.saver.plan(run.input())).sideCalls).toEqual(Array(3).fill({ model: "small", usage }));
  expect(await run.plan()).toMatchObject({ perplexityCacheHits: 1, sideCalls: [] });
  expect(classifier.mock.calls.map(([words]) => words.length)).toEqual([100, 100, 88]);
  expect(run.sent(2)).toMatch(/^(?:refund\n){12}\[Shortened by dropping words/);
});

it.each<[string, WordClassifier]>([
  ["throws", () => Promise.reject(new Error("no"))],
  ["hangs", () => new Promise(() => {})],
  ["miscounts", () => [true]],
])("falls back to the heuristic when the classifier %s", async (_, perplexityClassifier) => {
  const [run, local] = [
    await runWith({ perplexityClassifier }),
    await runWith({ perplexityClassifier: classifyWords }),
  ];
  vi.useFakeTimers();
  const planned = run.plan();
  await vi.runAllTimersAsync();
  expect((await planned).edits).toEqual((await local.plan()).edits);
  expect(run.errors).toHaveLength(1);
});

it("leaves code, errors and short texts alone", async () => {
  for (const text of [sourceCode(5), PROSE.slice(0, 110)])
    expect((await (await runWith({}, text)).plan()).edits).toEqual([]);
  const kept = "Error: the parcel of this order was not found\n```\nselect all of the rows from the table\n```";
  expect((await (await runWith({}, `${PROSE}\n${kept}`)).plan()).edits[0]?.text).toContain(kept);
});

it("thins a result once at each age, however often it is asked", async () => {
  const run = await runWith({});
  expect((await run.plan()).edits).toHaveLength(1);
  expect(await run.plan()).toMatchObject({ edits: [], perplexityCacheHits: 1 });
});

it("is held back while history is bound", async () => {
  expect(await (await runWith({})).plan({ bound: true })).toMatchObject({
    edits: [],
    heldBack: [expect.stringContaining("bound")],
  });
});
