import { ReasonBlocks, type ReasonBlocksOptions } from "@rb/core";
import type { AssistantMessage, Backend, StepReport, TranscriptMessage, Usage } from "@rb/types";
import { describe, expect, it } from "vitest";

interface Step {
  tool?: string;
  usage: Partial<Usage>;
  minute?: number;
  model?: string;
  /** The agent starts its history again before this call. */
  compacts?: boolean;
}

const page = (call: number) => Array.from({ length: 400 }, (_, line) => `row ${call}.${line}`.padEnd(19)).join("\n");

/** Each call is answered by 8,000 characters, or 2,000 tokens. */
async function reportsOf(steps: readonly Step[], options: ReasonBlocksOptions = { tokenSaving: { mode: "off" } }) {
  const reports: StepReport[] = [];
  const send: Backend["telemetry"]["send"] = async (events) =>
    void reports.push(...events.flatMap((event) => (event.kind === "step" ? event.step : [])));
  const backend = { telemetry: { send }, patterns: { retrieve: async () => [] } } as unknown as Backend;
  const rb = new ReasonBlocks({ ...options, backend });
  const session = rb.session();
  let messages: TranscriptMessage[] = [{ role: "user", text: "Add up the rows." }];
  for (const [index, { tool = "read", usage, minute = 0, model = "claude-sonnet-4-6", compacts }] of steps.entries()) {
    if (compacts) messages = [{ role: "user", text: "A summary of the work so far." }];
    const call = await session.beginCall({ messages, model, readOutput: "listed" }, { time: 1e12 + minute * 60_000 });
    const toolCalls = [{ id: `c${index}`, name: tool, input: { page: index } }];
    const reply: AssistantMessage = { role: "assistant", text: "", toolCalls };
    session.endCall(call, { reply, usage: { fresh: 0, cacheRead: 0, cacheWrite: 0, output: 5, ...usage } });
    messages = [...messages, reply, { role: "tool", callId: `c${index}`, text: page(index) }];
  }
  await rb.close();
  return reports;
}

const costOf = (report: StepReport | undefined, name: string) =>
  report?.spend?.context.find(({ part, tool }) => (tool ?? part) === name)?.usd ?? 0;

describe("a step's spend", () => {
  const first = { usage: { cacheWrite: 10_000 } };

  it("charges new results for the write, and the fixed prompt and old results for the read", async () => {
    const [, , third] = await reportsOf([
      first,
      { tool: "grep", usage: { cacheRead: 10_000, cacheWrite: 2005 } },
      { usage: { cacheRead: 12_005, cacheWrite: 2005 } },
    ]);
    expect(costOf(third, "prompt")).toBeCloseTo((10_000 * 0.3) / 1e6, 3);
    expect(costOf(third, "read")).toBeCloseTo((2000 * 0.3) / 1e6, 3);
    expect(costOf(third, "grep")).toBeCloseTo((2000 * 3.75) / 1e6, 3);
    expect(third?.spend?.miss).toBeUndefined();
  });

  it("calls tokens that no message explains unknown", async () => {
    const [, second] = await reportsOf([first, { usage: { cacheRead: 10_000, cacheWrite: 52_000 } }]);
    expect(costOf(second, "unknown")).toBeGreaterThan(10 * costOf(second, "read"));
  });

  it("counts a result at the size at which it was sent", async () => {
    const steps = Array.from({ length: 12 }, (_, call) => ({ usage: { fresh: 10_000 + 2005 * call } }));
    const [whole, cut] = [await reportsOf(steps), await reportsOf(steps, { tokenSaving: { mode: "classic" } })];
    expect(costOf(cut.at(-1), "read")).toBeLessThan(0.7 * costOf(whole.at(-1), "read"));
    expect(costOf(cut.at(-1), "rb")).toBeGreaterThan(0);
  });

  it.each([
    ["pause", { minute: 6 }],
    ["model_change", { model: "claude-sonnet-4-5" }],
    ["history_change", { compacts: true }],
    ["unknown", { minute: 4 }],
  ])("puts a miss down to %s", async (cause, change) => {
    const [, second] = await reportsOf([first, { ...change, usage: { cacheRead: 2000, cacheWrite: 10_000 } }]);
    expect(second?.spend?.miss).toEqual({ cause, usd: expect.closeTo((8000 * (3.75 - 0.3)) / 1e6, 9) });
  });

  it("knows an hour's cache, and a run with no caching", async () => {
    const missed = { minute: 30, usage: { cacheWrite: 12_000 } };
    const [, kept] = await reportsOf([{ usage: { cacheWrite: 10_000, cacheWrite1h: 10_000 } }, missed]);
    const [, uncached] = await reportsOf([{ usage: { fresh: 10_000 } }, { usage: { fresh: 12_000 } }]);
    expect([kept?.spend?.miss?.cause, uncached?.spend?.miss?.cause]).toEqual(["unknown", "caching_off"]);
  });
});
