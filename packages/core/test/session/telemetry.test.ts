import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { assignArm, ReasonBlocks, type ReasonBlocksOptions, type RunOptions } from "@rb/core";
import type { TelemetryEvent } from "@rb/types";
import { afterEach, describe, expect, it, vi } from "vitest";
import { failing, historyOf, longLog, OPENING, play, playCall, spyBackend } from "./scripted-run.js";

const KEY = `sk-ant-${"a1".repeat(20)}`;
const stuck = [{ command: "make", output: longLog("a") }, failing, failing, failing, failing];
const outcomes = (events: TelemetryEvent[]) =>
  events.flatMap((event) => (event.kind === "finish" ? [[event.outcome, event.implied]] : []));

async function recorded(options: ReasonBlocksOptions, run: RunOptions, acts = stuck) {
  const { backend, events, queries } = spyBackend();
  const session = new ReasonBlocks({ backend, ...options }).session(run);
  const calls = await play(session, acts);
  await session.close();
  return { calls, events, queries, session };
}

afterEach(() => vi.useRealTimers());

describe("telemetry", () => {
  it("reports the run, each step, its results and the end, in order", async () => {
    const { events } = await recorded({}, { agentName: "fixer" }, [failing]);
    expect(events).toMatchObject([
      { kind: "start", run: { agentName: "fixer", task: "Fix the parser.", model: "claude-sonnet-4-6" } },
      { kind: "step", step: { step: 0, actions: [{ name: "bash", input: '{"command":"pytest"}' }] } },
      { kind: "results", step: 0, results: [{ text: failing.output, isError: true }] },
      { kind: "step", step: { step: 1, thought: "Stopping here." } },
      { kind: "finish", outcome: "completed", implied: true },
    ]);
  });

  it("closes one run while others keep the queue busy", async () => {
    const { backend, events } = spyBackend();
    let batches = 0;
    const send = async (batch: readonly TelemetryEvent[]) => {
      await new Promise(setImmediate);
      if (++batches < 20) rb.session().start();
      events.push(...batch);
    };
    const rb = new ReasonBlocks({ backend: { ...backend, telemetry: { ...backend.telemetry, send } } });
    await rb.session().close({ timeoutMs: Number.POSITIVE_INFINITY });
    expect(events.map(({ kind }) => kind)).toEqual(["start", "finish"]);
    await rb.close();
  });

  it("stores the last step of a paused run before the process exits", async () => {
    const { backend, events } = spyBackend();
    const rb = new ReasonBlocks({ backend });
    const session = rb.session();
    session.endStep(await session.beginStep({ thought: null }), { tokens: 10 });
    await rb.close();
    expect(events.map(({ kind }) => kind)).toEqual(["start", "step"]);
  });

  it("lets no secret out, in an event, a query or the step log", async () => {
    const leaky = { command: `curl -H 'x: ${KEY}'`, thought: `Using ${KEY}`, output: `Error: bad key ${KEY}` };
    const run = { task: KEY, metadata: { nested: [KEY], password: "plain words" } };
    const { events, queries, session } = await recorded({}, run, [leaky, leaky, leaky, leaky]);
    const everything = JSON.stringify([events, queries, session.stepLog]);
    expect(everything).not.toMatch(/a1a1a1|plain words/);
    expect(everything).toContain("[REDACTED]");
  });

  it("masks more, or drops all text, on request", async () => {
    const masked = await recorded({ redact: (text) => text.replaceAll("KeyError", "*") }, {});
    expect(JSON.stringify([masked.events, masked.queries])).not.toContain("KeyError");
    const dropped = await recorded({ redact: "all" }, {});
    expect(JSON.stringify([dropped.events, dropped.queries])).not.toMatch(/KeyError|pytest|parser|compiled/);
    expect(outcomes(dropped.events)).toEqual([["completed", true]]);
  });

  it("sends nothing when streaming is off", async () => {
    expect((await recorded({ liveStreamingEnabled: false }, {})).events).toEqual([]);
  });

  it("tries a failed batch again", async () => {
    const { backend, events } = spyBackend();
    vi.spyOn(backend.telemetry, "send").mockRejectedValueOnce(new Error("busy"));
    const rb = new ReasonBlocks({ backend, onError: () => {} });
    expect(await rb.reportOutcome("run-1", "success")).toBe(true);
    expect(outcomes(events)).toEqual([["success", false]]);
  });

  it("drops and counts what a hung backend cannot take, and still closes", async () => {
    const onError = vi.fn();
    const { backend } = spyBackend();
    vi.spyOn(backend.telemetry, "send").mockReturnValue(new Promise(() => {}));
    const rb = new ReasonBlocks({ backend, onError, eTracesEnabled: false, tokenSaving: false, monitorNames: [] });
    const reply = { role: "assistant" as const, text: ".".repeat(64_000), toolCalls: [] };
    for (let run = 0; run < 520; run++) {
      const session = rb.session();
      session.endCall(await session.beginCall({ messages: OPENING }), { reply });
    }
    expect(await rb.flush({ timeoutMs: 5 })).toBe(false);
    expect(rb.droppedEvents).toBeGreaterThan(0);
    expect(onError.mock.calls.join()).toMatch(/queue is full.*still unsent/);
  });
});

describe("outcomes", () => {
  it("are reported once, and the user's word wins", async () => {
    const { backend, events } = spyBackend();
    const session = new ReasonBlocks({ backend }).session();
    session.markFailure("gave up");
    session.markFailure("gave up");
    session.finish();
    await session.close();
    expect([session.state, outcomes(events)]).toEqual(["END", [["failure: gave up", false]]]);
  });

  it("name an exception that escapes the run", async () => {
    const { backend, events } = spyBackend();
    const session = new ReasonBlocks({ backend }).session();
    await expect(session.run(() => Promise.reject(new RangeError("secret detail")))).rejects.toThrow("secret detail");
    expect(outcomes(events)).toEqual([["failure: RangeError", true]]);
  });

  it("let a finished run carry on with the user's next turn", async () => {
    const session = new ReasonBlocks().session();
    await playCall(session, historyOf([failing]), 0);
    session.finish();
    await playCall(session, historyOf([failing]), 1);
    expect([session.outcome, session.state]).toEqual([null, "NORMAL"]);
  });
});

describe("experiments and shadow mode", () => {
  const untouched = { results: [], notes: [], cacheMarks: [], withoutReadOutput: true };

  it("assigns arms in proportion, stably, and apart for each experiment", () => {
    const units = Array.from({ length: 4000 }, (_, i) => `unit-${i}`);
    const on = (id: string, fraction: number) => units.filter((unit) => assignArm(id, unit, fraction) === "on");
    expect(on("a", 0.25).length / units.length).toBeCloseTo(0.25, 1);
    expect(on("a", 0.5)).toEqual(expect.arrayContaining(on("a", 0.02)));
    expect(on("a", 0.5)).not.toEqual(on("b", 0.5));
    expect([on("a", 0).length, on("a", 1).length]).toEqual([0, 4000]);
    expect(() => assignArm("a", "b", 1.5)).toThrow(/onFraction/);
  });

  it("leaves the off arm's requests alone, scores it, and lets no metadata change the arm", async () => {
    const experiment = { experimentId: "x", unitId: "u", onFraction: 0 };
    const { calls, events, session } = await recorded(
      { modelRouting: { NORMAL: "gpt-4o" } },
      { experiment, metadata: { arm: "on" } },
    );
    for (const { plan } of calls) expect(plan).toEqual(untouched);
    expect(events[0]).toMatchObject({ run: { metadata: { experiment_id: "x", assignment_unit: "u", arm: "off" } } });
    expect(session.stepLog.flatMap(({ monitorsFired }) => monitorsFired)).toContain("semantic_loop");
    expect(session.stats).toMatchObject({ savedUsd: 0, notes: 0 });
  });

  it("logs in shadow mode what it would do, and does not send that when the run leaves it", async () => {
    const run = { tokenSaving: { keepRecentToolMessages: 0 } };
    const [shadow, live] = [await recorded({ shadow: true }, run), await recorded({}, run)];
    for (const { plan } of shadow.calls) expect(plan).toEqual(untouched);
    expect(shadow.session.stepLog.map(({ interventionTexts }) => interventionTexts)).toEqual(
      live.session.stepLog.map(({ interventionTexts }) => interventionTexts),
    );
    expect(shadow.session.stats.savedUsd).toBe(0);
    expect(shadow.session.stepLog[1]?.wouldSaveUsd).toBe(live.session.stepLog[1]?.savedUsd);

    const resumed = new ReasonBlocks().session({ ...run, resume: shadow.session.record });
    const { plan } = await playCall(resumed, historyOf([...stuck, { command: "ls", output: "a.py" }]), 6, {
      bound: true,
    });
    expect([plan.results, plan.notes.filter(({ after }) => after < 13)]).toEqual([[], []]);
  });
});

describe("spans", () => {
  async function spansOf(options: ReasonBlocksOptions) {
    const exporter = new InMemorySpanExporter();
    const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer("test");
    const session = new ReasonBlocks({ tracer, ...options }).session({ agentName: "fixer" });
    const transcript = { messages: historyOf(stuck), model: "anthropic:claude-sonnet-4-6" };
    session.failCall(await session.beginCall(transcript), new TypeError("fetch failed"));
    session.endCall(await session.beginCall(transcript), {
      reply: { role: "assistant", text: "A private thought.", toolCalls: [] },
      usage: { fresh: 10, cacheRead: 80, cacheWrite: 10, output: 5 },
    });
    return exporter.getFinishedSpans();
  }

  it("carry the GenAI attributes and rb's own, and no text", async () => {
    const [failed, answered] = await spansOf({});
    expect([failed?.status.code, failed?.attributes["error.type"]]).toEqual([2, "TypeError"]);
    expect(answered?.name).toBe("chat claude-sonnet-4-6");
    expect(answered?.attributes).toMatchObject({
      "gen_ai.provider.name": "anthropic",
      "gen_ai.agent.name": "fixer",
      "gen_ai.usage.input_tokens": 100,
      "gen_ai.usage.cache_read.input_tokens": 80,
      "rb.monitors_fired": expect.arrayContaining(["semantic_loop"]),
      "rb.saved_usd": expect.any(Number),
    });
    expect(JSON.stringify(answered?.attributes)).not.toMatch(/private|pytest/);
  });

  it("carry text when asked", async () => {
    expect(JSON.stringify((await spansOf({ traceContent: true }))[1]?.attributes)).toMatch(/pytest.*private thought/);
  });
});
