import type { TelemetryEvent } from "@rb/types";
import { expect, it } from "vitest";
import type { Tenants } from "./backend-under-test.js";
import { sampleStep, shellRun } from "./sample-events.js";

const runId = "team/run:1@main";
const step = (index: number, thought = ""): TelemetryEvent => ({
  kind: "step",
  runId,
  step: sampleStep(index, { thought }),
});
const finish = (outcome: string, implied: boolean): TelemetryEvent => ({ kind: "finish", runId, outcome, implied });
const start = (metadata: Record<string, unknown>): TelemetryEvent => ({
  kind: "start",
  runId,
  run: { runId, metadata },
});

export function telemetryCases(tenants: () => Promise<Tenants>): void {
  it("stores a run once, however often it is sent", async () => {
    const { own } = await tenants();
    const events = shellRun(runId, [
      ["ls", "a.py", "Look around."],
      ["cat a.py", "print(1)"],
    ]);
    await Promise.all([own.telemetry.send(events), own.telemetry.send([...events, ...events])]);
    expect(await own.readRun(runId)).toMatchObject({
      task: "Fix the report",
      outcome: "completed",
      stepCount: 2,
      costUsd: 0.5,
      steps: [
        { step: 0, thought: "Look around.", results: [{ callId: "call-0", text: "a.py", isError: false }] },
        { step: 1, results: [{ text: "print(1)" }] },
      ],
    });
  });

  it("keeps events that come before their start, or out of order", async () => {
    const { own } = await tenants();
    for (const event of shellRun(runId, [
      ["ls", "a.py"],
      ["pwd", "/app"],
    ]).reverse())
      await own.telemetry.send([event]);
    expect(await own.readRun(runId)).toMatchObject({
      task: "Fix the report",
      outcome: "completed",
      steps: [{ results: [{ text: "a.py" }] }, { results: [{ text: "/app" }] }],
    });
  });

  it("counts every one of many steps sent at once", async () => {
    const { own } = await tenants();
    await Promise.all(Array.from({ length: 20 }, (_, index) => own.telemetry.send([step(index)])));
    expect(await own.readRun(runId)).toMatchObject({ stepCount: 20, costUsd: 5 });
  });

  it("gives an unknown price as null, never zero", async () => {
    const { own } = await tenants();
    await own.telemetry.send([{ kind: "step", runId, step: sampleStep(0, { cost: null, savedUsd: null }) }]);
    expect((await own.readRun(runId))?.costUsd).toBeNull();
  });

  it("lets a grade replace an outcome, but not a guess replace a grade", async () => {
    const { own } = await tenants();
    const outcomeAfter = async (event: TelemetryEvent) => {
      await own.telemetry.send([event]);
      return (await own.readRun(runId))?.outcome;
    };
    expect(await outcomeAfter(finish("completed", true))).toBe("completed");
    expect(await outcomeAfter(finish("success", false))).toBe("success");
    expect(await outcomeAfter(finish("failure: Error", true))).toBe("success");
    expect(await outcomeAfter(finish("failure", false))).toBe("failure");
  });

  it("never moves a run to another arm", async () => {
    const { own } = await tenants();
    await own.telemetry.send([start({ experiment_id: "x", arm: "on" }), start({ arm: "off", branch: "main" })]);
    expect((await own.readRun(runId))?.metadata).toEqual({ experiment_id: "x", arm: "on", branch: "main" });
  });

  it("gives odd text back as it was", async () => {
    const { own } = await tenants();
    const text = "a\0b \uffff0 '); drop table runs; -- 数据 😀 \\u0000";
    await own.telemetry.send(shellRun(runId, [["ls", text, text]], text));
    expect(await own.readRun(runId)).toMatchObject({ task: text, steps: [{ thought: text, results: [{ text }] }] });
  });

  it("masks secrets wherever they stand", async () => {
    const { own } = await tenants();
    const secret = `ghp_${"a1".repeat(18)}`;
    await own.telemetry.send([
      ...shellRun(runId, [[`echo ${secret}`, `GITHUB=${secret}`, `I will use ${secret}`]], `Push with ${secret}`),
      start({ note: secret, password: "correct-horse" }),
    ]);
    const stored = JSON.stringify(await own.readRun(runId));
    expect(stored).toContain("GITHUB=[REDACTED]");
    expect(stored).not.toMatch(/a1a1|correct-horse/);
  });

  it("keeps apart two tenants that use one run id", async () => {
    const { own, other } = await tenants();
    await own.telemetry.send([step(0, "ours")]);
    expect(await other.readRun(runId)).toBeNull();
    await other.telemetry.send([step(0, "theirs"), finish("failure", false)]);
    expect(await own.readRun(runId)).toMatchObject({ outcome: null, steps: [{ thought: "ours" }] });
    expect(await other.readRun(runId)).toMatchObject({ outcome: "failure", steps: [{ thought: "theirs" }] });
  });
}
