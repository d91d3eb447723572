import { ReasonBlocks, type ReasonBlocksOptions } from "@rb/core";
import { PriceBook, usageFromTotals } from "@rb/core/internal";
import { describe, expect, it } from "vitest";
import { type Act, historyOf, longLog, OPENING, play } from "./scripted-run.js";

const quiet: ReasonBlocksOptions = { eTracesEnabled: false, enableMonitorSteering: false };
const builds = (count: number, lines = 600): Act[] =>
  Array.from({ length: count }, (_, i) => ({ command: `make ${i}`, output: longLog(`t${i}`, lines) }));

describe("prices", () => {
  const million = { fresh: 1e5, cacheRead: 0, cacheWrite: 0, output: 0 };

  it("charges cached input once", () => {
    const usage = usageFromTotals({ input: 1000, cacheRead: 700, cacheWrite: 200, output: 10 });
    expect(usage).toEqual({ fresh: 100, cacheRead: 700, cacheWrite: 200, output: 10 });
    expect(new PriceBook().cost("claude-sonnet-4-6", usage)?.total).toBeCloseTo((300 + 210 + 750 + 150) / 1e6, 10);
  });

  it.each([
    "anthropic:claude-sonnet-4-5",
    "anthropic/claude-sonnet-4-5",
    "claude-sonnet-4-5-20250929",
    "openai:claude-sonnet-4-5",
  ])("knows %s", (model) => {
    expect(new PriceBook().cost(model, million)?.total).toBeCloseTo(0.3);
  });

  it("knows Bedrock's ids, long-context tiers and the one-hour cache", () => {
    const book = new PriceBook();
    expect(book.price("us.anthropic.claude-sonnet-4-5-20250929-v1:0")?.input).toBeGreaterThanOrEqual(3);
    expect(book.cost("claude-sonnet-4-5", { ...million, fresh: 3e5 })?.total).toBeCloseTo(1.8);
    expect(
      book.cost("claude-sonnet-4-6", { ...million, fresh: 0, cacheWrite: 1e5, cacheWrite1h: 1e5 })?.total,
    ).toBeCloseTo(0.6);
  });

  it("gives null for an unknown model, until the user prices it", async () => {
    const costOf = async (options: ReasonBlocksOptions) => {
      const session = new ReasonBlocks(options).session();
      session.endCall(await session.beginCall({ messages: OPENING, model: "house:llm-1" }), { usage: million });
      return session.stats;
    };
    expect(await costOf({})).toMatchObject({ costUsd: null, savedUsd: null });
    expect((await costOf({ prices: { "llm-1": { input: 2, output: 4 } } })).costUsd).toBeCloseTo(0.2);
  });
});

describe("money saved", () => {
  const savedBy = async (options: ReasonBlocksOptions, acts: Act[]) => {
    const session = new ReasonBlocks({ ...quiet, ...options }).session();
    await play(session, acts);
    return session.stats;
  };

  it("is zero when rb changes nothing", async () => {
    expect((await savedBy({ tokenSaving: false }, builds(4))).savedUsd).toBe(0);
  });

  it("is negative when rb only adds notes", async () => {
    expect((await savedBy({ tokenSaving: false, eTracesEnabled: true }, builds(4))).savedUsd).toBeLessThan(0);
  });

  it("is negative when fewer characters cost more in cache rewrites", async () => {
    const stats = await savedBy({ tokenSaving: { mode: "classic" } }, builds(6, 60));
    expect(stats.charsSaved).toBeGreaterThan(0);
    expect(stats.savedUsd).toBeLessThan(0);
  });

  it("is the difference between the run's cost with and without rb", async () => {
    const [without, withRb] = [
      await savedBy({ tokenSaving: false }, builds(6)),
      await savedBy({ tokenSaving: { keepRecentToolMessages: 0 } }, builds(6)),
    ];
    expect(withRb.savedUsd).toBeGreaterThan(0);
    expect(withRb.savedUsd).toBeCloseTo((without.costUsd ?? 0) - (withRb.costUsd ?? 0), 8);
  });

  it("counts a restore, and its whole call, against rb", async () => {
    const restore = { tool: "read_output", command: "", output: "x".repeat(4000) };
    const plain = await savedBy({ tokenSaving: false }, builds(2));
    const restored = await savedBy({ tokenSaving: false }, builds(2).toSpliced(1, 0, restore));
    expect(restored.restores).toBe(1);
    expect(restored.savedUsd).toBeCloseTo((plain.costUsd ?? 0) - (restored.costUsd ?? 0), 4);
  });
});

describe("routing", () => {
  const models = async (options: ReasonBlocksOptions, acts: Act[]) => {
    const calls = await play(new ReasonBlocks({ ...quiet, tokenSaving: false, ...options }).session(), acts);
    return calls.map(({ plan, step }) => ({ model: plan.model, state: step.fsmState, heldBack: step.heldBack.join() }));
  };
  const small = (count: number) =>
    Array.from({ length: count }, (_, i) => ({ command: `cat ${i}.py`, output: `value_${i} = 1` }));
  const easy = { scoreFn: () => 0, modelRouting: { FAST: "anthropic:claude-haiku-4-5" } };
  const bigContext = [...builds(1, 5000), ...small(15)];

  it("holds back a cheaper model until its cold cache pays, and says so", async () => {
    const fast = (await models(easy, bigContext)).filter(({ state }) => state === "FAST");
    expect(fast[0]).toMatchObject({ model: undefined, heldBack: expect.stringMatching(/refilling its cache/) });
    expect(fast.at(-1)?.model).toBe("anthropic:claude-haiku-4-5");
  });

  it("switches at once when told to", async () => {
    const calls = await models({ ...easy, routingPolicy: "always" }, bigContext);
    expect(calls.every(({ state, model }) => (state === "FAST") === (model !== undefined))).toBe(true);
  });

  it("escalates without waiting, and SKIP uses SLOW's model", async () => {
    const hard = { scoreFn: () => 1, modelRouting: { SLOW: "claude-opus-4-8" }, fsmThresholds: { skipWindow: 8 } };
    const calls = await models(hard, bigContext);
    expect(calls.map(({ state }) => state)).toContain("SKIP");
    expect(calls.every(({ state, model }) => ["SLOW", "SKIP"].includes(state) === (model === "claude-opus-4-8"))).toBe(
      true,
    );
  });

  it("takes an expired cache as a free moment to switch", async () => {
    const session = new ReasonBlocks({ ...quiet, ...easy, tokenSaving: false }).session();
    for (let n = 0; session.state !== "FAST"; n++) {
      const messages = historyOf(bigContext.slice(0, n));
      session.endCall(
        await session.beginCall({ messages, model: "claude-sonnet-4-6", cacheMarks: [] }, { time: n * 400_000 }),
      );
    }
    expect(session.stepLog.at(-1)?.modelId).toBe("anthropic:claude-haiku-4-5");
  });
});
