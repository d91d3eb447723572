import { modelFacts, readsReasoningOf } from "@rb/providers";
import { describe, expect, it } from "vitest";

const where = (models: readonly string[], fact: (model: string) => unknown) => models.filter(fact);

describe("modelFacts", () => {
  it("binds history on the newest Claude models, and on names that may stand for one", () => {
    const bound = [
      ...["claude-opus-5-5", "claude-sonnet-5-6", "claude-haiku-5-5", "claude-fable-5-1", "claude-mythos-5-2"],
      ...["claude-opus-6", "claude-opus-5-10", "anthropic/claude-opus-5.5", "claude-opus-5-5@20260922"],
      ...["claude-opus-5-6[1m]", "us-gov.anthropic.claude-sonnet-5-5-v1:0", "opus", "claude-next", "team-default"],
      "arn:aws:bedrock:us-east-1:123:application-inference-profile/abc123",
    ];
    const free = [
      ...["claude-opus-4-8", "claude-opus-5", "claude-sonnet-5-20260601", "claude-fable-5", "claude-opus-4-20250514"],
      ...["claude-3-7-sonnet-latest", "anthropic:claude-haiku-4-5", "global.anthropic.claude-sonnet-5-v1:0"],
      ...["gpt-6.3-astra", "o3", "gemini-3-pro-preview", "models/gemini-2.5-flash", "kimi-k2", "MiniMax-M2"],
    ];
    expect(where([...bound, ...free], (model) => modelFacts(model).bindsHistory)).toEqual(bound);
    expect(modelFacts(undefined).bindsHistory).toBe(true);
  });

  it("knows which models drop their reasoning when the user speaks", () => {
    const drop = ["claude-haiku-4-5", "claude-sonnet-4-5-20250929", "claude-opus-4-1", "claude-3-7-sonnet-latest"];
    drop.push("gpt-5", "gpt-5.5", "openai:gpt-5.3-codex", "o4-mini", "gpt-5-2025-08-07");
    const keep = ["claude-opus-4-5", "claude-sonnet-4-6", "claude-haiku-5-5", "gpt-5.6-sol", "gpt-6-astra", "gpt-4o"];
    expect(where([...drop, ...keep], (model) => modelFacts(model).userTextDropsReasoning)).toEqual(drop);
  });

  it("changes effort in mid-history only where that is known to work", () => {
    const can = ["claude-opus-5", "claude-opus-5-6", "claude-sonnet-5-5", "claude-fable-5-1"];
    const cannot = ["claude-sonnet-5", "claude-fable-5", "claude-opus-4-8", "opus", "gpt-6-sol", "team-default"];
    expect(where([...can, ...cannot], (model) => modelFacts(model).changesEffortInHistory)).toEqual(can);
  });

  it.each([
    ["claude-opus-5-6", 512, 5],
    ["claude-sonnet-5", 1024, 5],
    ["claude-opus-4-8", 1024, 5],
    ["claude-opus-4-7", 2048, 5],
    ["claude-opus-4-6", 4096, 5],
    ["claude-haiku-4-5-20251001", 4096, 5],
    ["claude-3-5-haiku-latest", 2048, 5],
    ["gpt-5.4", 1024, 30],
    ["gpt-5.5", 1024, 60],
    ["gpt-6.3-astra", 1024, 30],
  ])("%s caches from %i tokens, for %i minutes", (model, minCacheTokens, minutes) => {
    expect(modelFacts(model)).toMatchObject({ minCacheTokens, cacheLifetimeMs: minutes * 60_000 });
  });

  it("starts from 2.5 characters a token since Opus 4.7", () => {
    const rates = ["claude-opus-4-6", "claude-opus-4-7", "claude-sonnet-5", "gpt-5.5"].map(modelFacts);
    expect(rates.map(({ tokensPerChar }) => 1 / tokensPerChar)).toEqual([4, 2.5, 2.5, 4]);
  });
});

it.each([
  ["claude-opus-5-5", "claude-opus-5", true],
  ["claude-opus-5-5", "claude-haiku-5-5", true],
  ["claude-fable-5-1", "claude-opus-5-5", true],
  ["claude-haiku-4-5", "claude-sonnet-4-6", true],
  ["anthropic:claude-opus-5-6", "claude-opus-5-6", true],
  ["gpt-5.6-luna", "gpt-5.6-sol", true],
  ["claude-opus-5", "claude-opus-5-5", false],
  ["claude-opus-5-5", "claude-fable-5", false],
  ["claude-haiku-5-5", "claude-opus-5-5", false],
  ["gpt-5.5", "gpt-6-sol", false],
  ["gpt-5.5", "claude-opus-4-8", false],
  ["small", "large", false],
])("%s reads the reasoning of %s: %s", (reader, writer, reads) => {
  expect(readsReasoningOf(reader, writer)).toBe(reads);
});
