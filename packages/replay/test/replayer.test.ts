import { join } from "node:path";
import { ReasonBlocks } from "@rb/core";
import { type RecordedRun, type ReplayedCall, Replayer, type ReplayOptions, totalOf } from "@rb/replay";
import type { Backend, TelemetryEvent } from "@rb/types";
import { describe, expect, it } from "vitest";
import { looping, reading } from "./conversations.js";
import { FIXTURES, read, readContent, requestOf } from "./files.js";

const runOf = async (document: unknown) => (await readContent(JSON.stringify(document))).runs[0] as RecordedRun;

async function replay(run: RecordedRun, options: ReplayOptions = {}) {
  const calls: ReplayedCall[] = [];
  const report = await new Replayer(options).replay(run, (call) => void calls.push(call));
  return { report, calls };
}

const classic: ReplayOptions = { tokenSaving: { mode: "classic" } };
const prices = { mine: { input: 10, output: 50 } };

describe("a replay", () => {
  it("decides as a live session does", async () => {
    const run = await runOf(looping);
    const live = new ReasonBlocks().session({ task: run.task });
    for (const recorded of run.calls) {
      live.endCall(await live.beginCall({ messages: requestOf(recorded), readOutput: "listed" }), {
        reply: recorded.reply,
      });
    }
    const { calls } = await replay(run);
    const decided = ({ fsmState, interventionTexts, edits }: ReplayedCall["step"]) => [
      fsmState,
      interventionTexts,
      edits,
    ];
    expect(calls.map(({ step }) => decided(step))).toEqual(live.stepLog.map(decided));
  });

  it("says where and why a run got stuck, and sends that note", async () => {
    const { report, calls } = await replay(await runOf(looping));
    expect(report).toMatchObject({ calls: 8, toolCalls: 8, stuckReason: expect.stringContaining("npm test") });
    expect(report.notes).toContainEqual({
      call: report.stuckAt,
      source: "monitor:semantic_loop",
      text: expect.any(String),
    });
    expect(calls[report.stuckAt ?? -1]?.sent().slice(-2)).toMatchObject([
      { role: "tool" },
      { role: "user", text: expect.stringContaining(report.stuckReason ?? "?") },
    ]);
  });

  it("finds nothing in a run that makes progress, and leaves the recording alone", async () => {
    const run = await runOf(reading(8));
    const before = structuredClone(run);
    const { report } = await replay(run, classic);
    expect(report).toMatchObject({ stuckAt: null, stuckReason: null, shortened: 5 });
    expect(run).toEqual(before);
  });

  it.each([
    [undefined, undefined, true],
    ["claude-opus-5-5", undefined, true],
    ["claude-opus-4-7", undefined, false],
    ["claude-opus-4-7", "claude-opus-5-5", true],
    ["claude-opus-5-5", "gpt-5", false],
  ])("takes signed thinking on %s, priced as %s, to bind the history: %s", async (model, priceAs, bound) => {
    const run = await runOf({ model, messages: reading(8, { thinking_blocks: [{ signature: "abc" }] }) });
    expect(run.calls[0]?.reply.hasSignedThinking).toBe(true);
    const { report } = await replay(run, { ...classic, priceAs });
    expect(report).toMatchObject({ bound, shortened: bound ? 0 : 5 });
  });

  it("knows each reply's time and one-hour cache writes", async () => {
    const usage = {
      prompt_tokens: 90,
      cache_creation_input_tokens: 80,
      cache_creation: { ephemeral_1h_input_tokens: 70 },
    };
    const run = await runOf(reading(1, { usage, timestamp: "2026-06-03T08:00:00Z" }));
    expect(run.calls[0]).toMatchObject({ time: Date.UTC(2026, 5, 3, 8), usage: { fresh: 10, cacheWrite1h: 70 } });
  });

  it("lets the cache expire between recorded times", async () => {
    const run = await runOf({ model: "claude-sonnet-4-6", messages: reading(3) });
    const timed = (gap: number) => ({
      ...run,
      calls: run.calls.map((call, index) => ({ ...call, time: 1e12 + index * gap })),
    });
    const lastStep = async (gap: number) => (await replay(timed(gap))).calls.at(-1)?.step;
    expect(await lastStep(600_000)).toMatchObject({
      timestamp: 1e12 + 1_200_000,
      latencyMs: null,
      usage: { cacheRead: 0 },
    });
    expect((await lastStep(1000))?.usage?.cacheRead).toBeGreaterThan(0);
  });
});

describe("costs", () => {
  it("are the recorded bill, and differ with rb only by what rb changed", async () => {
    const run = (await read(join(FIXTURES, "claude-code.jsonl"))).runs[0] as RecordedRun;
    const options = { prices: { "claude-sonnet-4-6": prices.mine } };
    const bill = (2100 * 10 + 900 * 1 + 40 * 50) / 1e6;
    const { report, calls } = await replay(run, options);
    expect(report).toMatchObject({ usageEstimated: false, costEstimated: false });
    expect(report.cost.cachingAlone).toBeCloseTo(bill, 9);
    expect(report.cost.withRb).toBeCloseTo(
      calls.reduce((left, { step }) => left - (step.savedUsd ?? 0), bill + report.expectedRestores.usd),
      9,
    );
    expect((await replay(run, { ...options, shadow: true })).report.cost.withRb).toBeCloseTo(bill, 9);
  });

  it("are labelled when they are estimated, and fall when output is cut", async () => {
    const { report } = await replay(await runOf(reading(40)), { ...classic, prices, priceAs: "mine" });
    expect(report).toMatchObject({ usageEstimated: true, costEstimated: true });
    expect(report.cost.withRb).toBeLessThan(report.cost.cachingAlone ?? 0);
  });

  it("are null for an unknown price, and stay out of the total", async () => {
    const runs = await Promise.all(["mine", "nobody-knows"].map((model) => runOf({ model, messages: looping })));
    const reports = await Promise.all(runs.map(async (run) => (await replay(run, { prices })).report));
    expect(reports[1]?.cost).toEqual({ cachingAlone: null, withRb: null });
    expect(totalOf(reports)).toMatchObject({ runs: 2, unpricedRuns: 1, cost: reports[0]?.cost });
    expect(totalOf(reports.slice(1)).cost.withRb).toBeNull();
  });
});

describe("with a backend", () => {
  const backendThat = (send: Backend["telemetry"]["send"]) =>
    ({ telemetry: { send }, patterns: { retrieve: async () => [] } }) as unknown as Backend;

  it("sends the task, every step, the last results and the grade", async () => {
    const events: TelemetryEvent[] = [];
    const run = await runOf({ id: "odd id!", outcome: "failure", messages: reading(30) });
    await replay(run, { backend: backendThat(async (batch) => void events.push(...batch)) });
    const ofKind = (wanted: string) => events.filter(({ kind }) => kind === wanted);
    expect(events[0]).toMatchObject({ runId: expect.stringMatching(/^odd_id_-\w+$/), run: { task: run.task } });
    expect([ofKind("step").length, ofKind("results").length]).toEqual([30, 30]);
    expect(events.at(-1)).toMatchObject({ kind: "finish", outcome: "failure", implied: false });
  });

  it("fails when the backend refuses the run", async () => {
    const backend = backendThat(() => Promise.reject(Object.assign(new Error("revoked"), { status: 401 })));
    await expect(replay(await runOf(looping), { backend, onError: () => {} })).rejects.toThrow(/could not be stored/);
  });
});

it.each([
  [{ priceAs: "nobody-knows" }, /"priceAs": no price is known/],
  [{ tokenSaving: { mode: "fast" } }, /tokenSaving\.mode/],
  [{ pricesAs: "gpt-4o" }, /"pricesAs"/],
])("refuses the option %j at construction", (options, message) => {
  expect(() => new Replayer(options as ReplayOptions)).toThrow(message);
});
