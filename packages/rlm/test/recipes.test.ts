import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { harness } from "./harness.js";

const LOG = "INFO boot\nERROR disk a\nINFO idle\nERROR net b\nERROR disk c\n";
const echo = (prompt: string): string => prompt.replace(/^(.*)\n\n<context>\n([\s\S]*)\n<\/context>$/, "$1{$2}");

it("passes data through all twelve ops", async () => {
  const { call } = harness(LOG, { subQueryModel: echo });
  const run = async (...steps: object[]) => (await call("run_recipe", { recipe: { steps } })).replace(/^.*\n/, "");
  expect(
    await run(
      { op: "search", pattern: "ERROR", store: "errors" },
      { op: "filter", pattern: "disk \\w$" },
      { op: "map_sub_query", prompt: "M" },
      { op: "assign", name: "mapped" },
      { op: "peek", input: "ctx", start: 5, end: 9 },
      { op: "load", name: "mapped" },
      { op: "aggregate", prompt: "A" },
      { op: "finalize" },
    ),
  ).toBe("A{(1) M{ERROR disk a}\n(2) M{ERROR disk c}}");
  expect(await run({ op: "peek", start: 5, end: 9 }, { op: "sub_query", prompt: "Q" })).toBe("Q{boot}");
  expect(await run({ op: "lines", start: 3, end: 5 }, { op: "chunk", chunk_size: 14 }, { op: "take", count: 2 })).toBe(
    "(1) INFO idle\n\n(2) ERROR net b\n",
  );
  expect(await run({ op: "take", count: 1 }, { op: "filter", input: "ctx", contains: "net" })).toBe("(1) ERROR net b");
  expect(await run({ op: "search", pattern: "ERROR", max_results: 1 })).toContain("kept 1 of 3 matching lines");
  const code = "const word = 'net'; recipe().search({ pattern: word }).sub_query({ prompt: 'C' })";
  expect(await call("run_recipe_code", { code })).toContain("C{ERROR net b}");
  await expect(call("run_recipe_code", { code: "let x = 1" })).rejects.toThrow("must be a recipe");
});

it("obeys the recipe's budget and the session's, before spending", async () => {
  const subQueryModel = vi.fn(echo);
  const { call } = harness(LOG, { subQueryModel, maxSubQueries: 8 });
  const run = (budget: object, ...steps: object[]) => call("run_recipe", { recipe: { budget, steps } });
  const map = { op: "map_sub_query", prompt: "M" };
  await expect(run({ max_sub_queries: 4 }, map)).rejects.toThrow("needs 5 sub-queries, and the budget has 4");
  await expect(run({ max_steps: 1 }, map, map)).rejects.toThrow("more than max_steps");
  for (const op of ["sub_query", "aggregate"]) {
    await expect(run({ max_sub_queries: 0 }, { op, prompt: "Q" })).rejects.toThrow("budget has 0");
  }
  expect(subQueryModel).not.toHaveBeenCalled();
  await expect(run({ max_sub_queries: 99 }, map, map)).rejects.toThrow(/Step 2.*budget has 3/);
  expect(subQueryModel).toHaveBeenCalledTimes(5);
});

it.each([
  [[{ op: "search", pattern: "(" }], /step 1 pattern: Invalid regular expression/],
  [[{ op: "take", count: 1, prompt: "x" }], /step 1: Unrecognized key: "prompt"/],
  [[{ op: "take" }], /step 1 count/],
  [[{ op: "load", name: "x", store: "x" }], /no earlier step stores "x"/],
  [[{ op: "finalize" }, { op: "filter", contains: "" }], /must be the last step/],
])("names the fault of %j", async (steps, message) => {
  await expect(harness().call("validate_recipe", { recipe: { steps } })).rejects.toThrow(message);
});

it("never makes more sub-queries than it estimated", async () => {
  const { call, rlm } = harness("", { subQueryModel: () => "r", maxSubQueries: 100_000 });
  const step = fc.oneof(
    fc.record({ op: fc.constant("chunk"), chunk_size: fc.integer({ min: 4, max: 30 }), overlap: fc.nat(1) }),
    fc.record({ op: fc.constantFrom("peek", "lines"), start: fc.integer({ min: 1, max: 5 }), end: fc.nat(40) }),
    fc.record({ op: fc.constant("take"), count: fc.nat(5) }),
    fc.constant({ op: "filter", contains: "a" }),
  );
  const text = fc.string({ unit: fc.constantFrom("a", "bb", "\n", "😀"), maxLength: 60, size: "max" });
  const property = fc.asyncProperty(text, fc.array(step, { maxLength: 3 }), async (text, steps) => {
    rlm.session().load("default", text);
    const recipe = { budget: { max_sub_queries: 999 }, steps: [...steps, { op: "map_sub_query", prompt: "M" }] };
    const most = /at most (\d+)/.exec(await call("estimate_recipe", { recipe }))?.[1];
    const made = /(\d+) sub-queries/.exec(await call("run_recipe", { recipe }))?.[1];
    expect(Number(made)).toBeLessThanOrEqual(Number(most));
  });
  await fc.assert(property, { seed: 10, numRuns: 200 });
});

it("stops a value that keeps growing", async () => {
  const steps = Array.from({ length: 60 }, () => ({ op: "chunk", chunk_size: 40, overlap: 10 }));
  const { call } = harness(LOG, { maxContextChars: 10_000 });
  await expect(call("run_recipe", { recipe: { steps } })).rejects.toThrow("over 10000 characters");
});
