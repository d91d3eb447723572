import { OptionError, ReasonBlocks, type ReasonBlocksOptions, type RunOptions } from "@rb/core";
import type { Transcript } from "@rb/types";
import { describe, expect, it, vi } from "vitest";
import { failing, historyOf, longLog, play, spyBackend } from "./scripted-run.js";

describe("a bad option", () => {
  it.each([
    [{ tokenBudgte: 5 }, "tokenBudgte"],
    [{ tokenBudget: -1 }, "tokenBudget"],
    [{ modelRouting: { fast: "x" } }, "modelRouting"],
    [{ monitorWeights: { semantic_lop: 1 } }, "monitorWeights"],
    [{ tokenSaving: { mode: "fast" } }, "tokenSaving.mode"],
    [{ prices: { m: { input: 1 } } }, "prices.m.output"],
    [{ backend: {} }, "backend.telemetry"],
    [{ redact: true }, "redact"],
  ])("%j is named when ReasonBlocks is made", (options, name) => {
    expect(() => new ReasonBlocks(options as ReasonBlocksOptions)).toThrow(`"${name}`);
  });

  it.each([
    [{ runId: "has spaces" }, "runId"],
    [{ experiment: { experimentId: "x" } }, "experiment.unitId"],
    [{ metadata: { count: 1n } }, "metadata"],
    [{ metadata: { log: "x".repeat(64_000) } }, "metadata"],
    [{ metadata: { deep: JSON.parse(`${"[".repeat(40)}${"]".repeat(40)}`) } }, "metadata"],
    [{ orgId: "x".repeat(257) }, "orgId"],
    [{ projectId: "" }, "projectId"],
    [{ experiment: { experimentId: "x", unitId: "y".repeat(513) } }, "experiment.unitId"],
    [{ etraceMode: "adapt" }, "adaptModel"],
    [{ monitorNames: ["nope"] }, "monitorNames"],
  ])("of a run is named when its session is made (%#)", (options, name) => {
    expect(() => new ReasonBlocks().session(options as RunOptions)).toThrow(OptionError);
    expect(() => new ReasonBlocks().session(options as RunOptions)).toThrow(`"${name}`);
  });
});

describe("a fault", () => {
  it("in planning sends the request with only the changes on record", async () => {
    const onError = vi.fn();
    const session = new ReasonBlocks({
      onError,
      backend: spyBackend(({ tier }) => (tier === "e1" ? [{ similarity: 1 } as never] : [])).backend,
    }).session({
      tokenSaving: { keepRecentToolMessages: 0 },
    });
    const [, before, after] = await play(session, [{ command: "make", output: longLog("a") }, failing]);
    expect(onError).toHaveBeenCalledOnce();
    expect(after?.wire).toEqual([...(before?.wire ?? []), "", failing.output]);
    expect(after?.step.heldBack.join()).toMatch(/fault/);
  });

  it("in the transcript, or in onError itself, reaches no caller", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const session = new ReasonBlocks({ onError: () => Promise.reject(new Error("logger down")) }).session();
    const call = await session.beginCall({ messages: [null] } as unknown as Transcript);
    expect([call.plan, session.endCall(call).calls]).toEqual([{ results: [], notes: [], cacheMarks: [] }, []]);
    await vi.waitFor(() => expect(warn).toHaveBeenCalledWith("logger down", "RbWarning"));
    expect((await session.beginCall({ messages: historyOf([]) })).plan.notes).toHaveLength(1);
    warn.mockRestore();
  });
});

describe("a harness that reports steps", () => {
  it("is steered, routed and reported", async () => {
    const { backend, events } = spyBackend();
    const rb = new ReasonBlocks({ backend, modelRouting: { NORMAL: "gpt-4o" }, routingPolicy: "always" });
    const session = rb.session({ task: "Fix the parser.", model: "gpt-4o-mini" });
    const first = await session.beginStep({ thought: null });
    expect(first).toMatchObject({ state: "INIT", modelOverride: null });
    expect(first.composeSystemPrompt("Base.")).toBe(`Base.\n\n${first.renderedInjectionText}`);
    session.endStep(first, { tokens: 120, toolCalls: ["bash"], latencyMs: 7, observation: failing.output });
    expect(first.entry).toMatchObject({ tokens: 120, toolCalls: ["bash"], latencyMs: 7 });

    const guidance: string[] = [];
    for (let i = 0; i < 4; i++) {
      const decision = await session.beginStep({ thought: "Again.", action: "bash", actionInput: "pytest" });
      expect(decision.modelOverride).toBe("gpt-4o");
      guidance.push(...decision.pending.map(({ source }) => source));
      session.endStep(decision, { observation: failing.output });
    }
    await session.close();
    expect(guidance).toContain("monitor:semantic_loop");
    expect(events.slice(1, 3)).toMatchObject([
      { kind: "step", step: { step: 0, thought: "Again.", actions: [{ name: "bash", input: "pytest" }] } },
      { kind: "results", step: 0, results: [{ text: failing.output }] },
    ]);
    expect(events.filter(({ kind }) => kind === "step")).toHaveLength(5);
  });
});
