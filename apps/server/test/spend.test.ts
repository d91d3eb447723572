import { ReasonBlocks, type ReasonBlocksOptions } from "@rb/core";
import { type RecordedRun, Replayer, type ReplayOptions } from "@rb/replay";
import type * as wire from "@rb/types/wire";
import { describe, expect, it } from "vitest";
import { readContent } from "../../../packages/replay/test/files.js";
import { claudeSession, START } from "../../../packages/replay/test/sessions.js";
import { testServer } from "./test-server.js";

const server = await testServer();
const DAY = 1440;

/** $0.045 on one day, and $0.075 with another model on the next. */
const CALLS = [{ id: "a" }, { id: "b", minute: DAY, model: "claude-opus-4-8" }];

async function newTenant() {
  const { key: apiKey } = await server.tenant();
  const options = { apiKey, baseUrl: server.url };
  const get = async (path: string) =>
    (await fetch(`${server.url}/v1/monitor/${path}`, { headers: { authorization: `Bearer ${apiKey}` } })).json();
  return {
    get,
    spend: (query = "") => get(`spend?${query}`) as Promise<wire.Spend>,
    async replay(more: ReplayOptions = {}, calls = CALLS) {
      const { runs } = await readContent(claudeSession("log", calls));
      return new Replayer({ ...options, ...more }).replay(runs[0] as RecordedRun);
    },
    /** One call that costs $3. */
    async run(runId: string, more: ReasonBlocksOptions = {}) {
      const rb = new ReasonBlocks({ ...options, ...more });
      const session = rb.session({ runId, agentName: "bugfixer" });
      const call = await session.beginCall({ model: "claude-haiku-4-5", messages: [{ role: "user", text: "Go." }] });
      session.endCall(call, {
        reply: { role: "assistant", text: "Done.", toolCalls: [] },
        usage: { fresh: 100_000, cacheRead: 0, cacheWrite: 0, output: 580_000 },
      });
      await rb.close();
    },
  };
}

const costs = (groups: wire.Spend["by_day"]) => groups.map(({ name, cost_usd }) => [name, Number(cost_usd.toFixed(6))]);

describe("spend", () => {
  it("shows a replay's own figures, booked to each day and model", async () => {
    const tenant = await newTenant();
    const { bill, cost } = await tenant.replay();
    const spend = await tenant.spend();
    expect(spend).toMatchObject({ mode: "replay", total: { runs: 1, calls: 2, estimated_calls: 0, saved_usd: 0 } });
    expect(spend.total.cost_usd - spend.total.would_save_usd).toBeCloseTo(cost.withRb ?? 0, 9);
    expect(spend.context).toEqual(bill?.context.map((part) => ({ ...part, usd: expect.closeTo(part.usd, 9) })));
    expect(spend.misses).toEqual(bill?.misses.map((miss) => ({ ...miss, usd: expect.closeTo(miss.usd, 9) })));
    expect(costs(spend.by_day)).toEqual([
      ["2026-05-02", 0.075],
      ["2026-05-01", 0.045],
    ]);
    expect(costs(spend.by_model)).toEqual([
      ["claude-opus-4-8", 0.075],
      ["claude-sonnet-4-6", 0.045],
    ]);
    expect(costs(spend.by_agent)).toEqual([["Claude Code", 0.12]]);
    expect(costs((await tenant.spend(`since=${START + DAY * 60_000}`)).by_agent)).toEqual([["Claude Code", 0.075]]);
    expect(costs((await tenant.spend("model=claude-sonnet-4-6")).by_agent)).toEqual([["Claude Code", 0.045]]);
    expect((await (await newTenant()).spend()).total.calls).toBe(0);
  });

  it("adds real, shadow and replayed runs together only when asked", async () => {
    const tenant = await newTenant();
    await Promise.all([tenant.replay(), tenant.run("real"), tenant.run("watched", { shadow: true })]);
    const [usual, all] = [await tenant.spend(), await tenant.spend("mode=all")];
    expect(costs(usual.by_mode)).toEqual([
      ["live", 3],
      ["shadow", 3],
      ["replay", 0.12],
    ]);
    expect(usual).toMatchObject({ mode: "live", total: { runs: 1, cost_usd: expect.closeTo(3), would_save_usd: 0 } });
    expect(all.total).toMatchObject({ runs: 3, cost_usd: expect.closeTo(6.12), saved_usd: usual.total.saved_usd });
    expect(all.context.reduce((sum, { usd }) => sum + usd, all.total.output_usd)).toBeCloseTo(6.12, 9);
  });

  it("replaces a replay that is saved again", async () => {
    const tenant = await newTenant();
    await tenant.replay();
    const { cost } = await tenant.replay({ priceAs: "gpt-4o" });
    const spend = await tenant.spend();
    expect(costs(spend.by_model)).toEqual([["gpt-4o", Number(cost.cachingAlone?.toFixed(6))]]);
    expect(await tenant.get("runs/log")).toMatchObject({
      ...{ model: "gpt-4o", step_count: 2, cost_usd: expect.closeTo(cost.cachingAlone ?? 0, 9) },
      steps: [{ model_id: "gpt-4o", results: { length: 1 } }, { model_id: "gpt-4o" }],
    });
  });

  it("never replaces a real run that has the replay's id", async () => {
    const tenant = await newTenant();
    await tenant.run("log");
    await tenant.replay({}, CALLS.slice(0, 1));
    expect(costs((await tenant.spend()).by_mode)).toEqual([["live", 3]]);
  });
});
