import { anthropicFormat, chatFormat, geminiFormat, responsesFormat, usageFromTotals } from "@rb/providers";
import { expect, test } from "vitest";

test.each([
  ["all cached tokens", 1000, 100],
  ["the reads but not the writes", 700, 100],
  ["no cached token", 100, 100],
])("a total that holds %s charges each token once", (_, input, fresh) => {
  const cached = { cacheRead: 600, cacheWrite: 300 };
  expect(usageFromTotals({ input, output: 5, ...cached })).toEqual({ fresh, output: 5, ...cached });
});

test("a count that is missing, negative or no number is none", () => {
  const none = { fresh: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  expect(usageFromTotals({ input: null, output: -1, cacheRead: Number.NaN, cacheWrite1h: 9 })).toEqual(none);
  for (const format of [anthropicFormat, chatFormat, responsesFormat, geminiFormat])
    expect([null, "12", {}, []].map(format.readUsage)).toEqual([undefined, undefined, undefined, undefined]);
});

test("Anthropic's advisors and compactions come on top of its totals, and its own messages do not", () => {
  const iterations = [
    { type: "compaction", input_tokens: 900, output_tokens: 70 },
    { type: "message", input_tokens: 10, output_tokens: 2 },
    { type: "advisor_message", model: "claude-opus-4-6", input_tokens: 500, output_tokens: 40 },
  ];
  expect(anthropicFormat.readUsage({ input_tokens: 10, output_tokens: 2, speed: "fast", iterations })).toMatchObject({
    fresh: 10,
    fast: true,
    extraCalls: [
      { usage: { fresh: 900, output: 70 } },
      { model: "claude-opus-4-6", usage: { fresh: 500, output: 40 } },
    ],
  });
});

test.each([
  ["OpenAI", { prompt_tokens_details: { cached_tokens: 600 } }, { fresh: 400, cacheRead: 600 }],
  ["DeepSeek", { prompt_cache_hit_tokens: 600 }, { fresh: 400, cacheRead: 600 }],
  [
    "LiteLLM",
    {
      cache_read_input_tokens: 600,
      cache_creation_input_tokens: 300,
      cache_creation: { ephemeral_1h_input_tokens: 200 },
    },
    { fresh: 100, cacheRead: 600, cacheWrite: 300, cacheWrite1h: 200 },
  ],
])("reads the cached tokens of %s", (_, fields, usage) => {
  expect(chatFormat.readUsage({ prompt_tokens: 1000, completion_tokens: 5, ...fields })).toMatchObject(usage);
});

test("OpenAI's priority tier is fast mode", () => {
  const inTier = (tier: string) =>
    responsesFormat.readReply({ output: [], service_tier: tier, usage: { input_tokens: 9, output_tokens: 1 } }).usage
      ?.fast;
  expect([inTier("priority"), inTier("default")]).toEqual([true, undefined]);
});
