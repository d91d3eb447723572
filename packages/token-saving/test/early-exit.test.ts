import { buildSteps, type TokenSavingOptions } from "@rb/token-saving";
import { describe, expect, it } from "vitest";
import { Run } from "./run.js";

function runOf(
  calls: number,
  step: (n: number) => [command: string, result: string, thought?: string],
  options: TokenSavingOptions = {},
): Run {
  const run = new Run(options);
  for (let n = 0; n < calls; n++) {
    const [command, result, thought = ""] = step(n);
    run.add(command, result, { thought });
  }
  return run;
}
const exitOf = async (run: Run) => (await run.plan()).earlyExit;
const stuck = (n: number): [string, string] => [`cat ${n % 3}.py`, `No such file (took ${n}ms)`];

describe("early exit", () => {
  it("tells a run that goes in circles to submit, from call 40, once", async () => {
    expect(await exitOf(runOf(39, stuck))).toBeUndefined();
    expect(await exitOf(runOf(40, stuck))).toContain("submit your best answer");
    expect((await runOf(41, stuck).plan({ earlyExitSent: true })).earlyExit).toBeUndefined();
  });

  it("counts calls by the record when history was trimmed", async () => {
    expect((await runOf(20, stuck).plan({ call: 60 })).earlyExit).toBeDefined();
  });

  it.each<[string, Parameters<typeof runOf>[1]]>([
    ["pages through a file", (n) => [`sed -n ${n}0,${n}9p a.py`, `part ${n}`]],
    ["watches output that changes", (n) => ["tail -1 build.log", `built ${n} of 90`]],
    ["waits for a job", () => ["sleep 30; qstat", "running"]],
    ["tries a new edit after each failure", (n) => (n % 2 ? ["pytest", "1 failed"] : [`sed -i s/a/${n}/ a.py`, "ok"])],
    ["doubts, but keeps finding things", (n) => [`grep -r name${n}`, `hit ${n}`, "I am not sure about this."]],
  ])("leaves alone a run that %s", async (_, step) => {
    expect(await exitOf(runOf(80, step))).toBeUndefined();
  });

  it("starts again when the user speaks", async () => {
    const run = runOf(50, stuck);
    run.messages.push({ role: "user", text: "Try once more." });
    expect(await exitOf(run)).toBeUndefined();
  });

  it.each([
    [{ streak: 0.71 }, "Stop."],
    [{ streak: 0.7 }, undefined],
    [{ hedge: 0.61, diversity: 0.51 }, "Stop."],
    [{ hedge: 0.6, diversity: 1 }, undefined],
    [{ hedge: 1 }, undefined],
  ])("with the signals %o says %s", async (signals, text) => {
    expect(
      await exitOf(runOf(1, stuck, { signalsFn: () => signals, earlyExitMinCallIndex: 1, earlyExitText: "Stop." })),
    ).toBe(text);
  });

  it("can be turned off, and reports a signalsFn that fails", async () => {
    expect(await exitOf(runOf(50, stuck, { enableEarlyExit: false }))).toBeUndefined();
    const run = runOf(50, stuck, { signalsFn: () => Promise.reject(new Error("broken")) });
    expect([await exitOf(run), String(run.errors)]).toEqual([undefined, "Error: broken"]);
  });
});

it("builds steps from parallel calls, reused ids and plain replies", () => {
  const call = (id: string, name: string) => ({ id, name, input: { id } });
  const steps = buildSteps([
    { role: "assistant", text: "Both.", toolCalls: [call("1", "a"), call("2", "b")] },
    { role: "tool", callId: "2", text: "B", isError: true },
    { role: "assistant", text: "", toolCalls: [call("1", "c")] },
    { role: "tool", callId: "1", text: "C" },
    { role: "assistant", text: "Done.", toolCalls: [] },
  ]);
  expect(steps.map((step) => Object.values(step))).toEqual([
    [0, "Both.", "a", '{"id":"1"}', "", false],
    [1, "", "b", '{"id":"2"}', "B", true],
    [2, "", "c", '{"id":"1"}', "C", false],
    [3, "Done.", "", "", "", false],
  ]);
});
