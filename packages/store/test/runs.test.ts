import { openStore } from "@rb/store";
import { sampleStep } from "@rb/testing";
import { expect, it, vi } from "vitest";

it("lists runs by each filter, and names an option that it does not know", async () => {
  await using store = openStore(":memory:");
  await store.telemetry.send([
    { kind: "start", runId: "a", run: { runId: "a", agentName: "fixer", task: "Mend the Parser" } },
    { kind: "step", runId: "a", step: sampleStep(0, { stuck: true, timestamp: 1000 }) },
    { kind: "start", runId: "b", run: { runId: "b", metadata: { experiment_id: "rollout" } } },
    { kind: "finish", runId: "b", outcome: "success", implied: false },
  ]);
  const listed = async (options: object) => (await store.runs.list(options)).runs.map(({ runId }) => runId).join();
  const toA = [{ containing: "parser" }, { stuck: true }, { agentName: "fixer" }, { offset: 1 }];
  const toB = [{ status: "success" }, { experimentId: "rollout" }, { since: 2000 }, { limit: 1 }];
  expect(await Promise.all([{}, ...toA, ...toB].map(listed))).toEqual(["b,a", ..."aaaabbbb"]);
  expect(await store.runs.list({ limit: 1 })).toMatchObject({ total: 2 });
  await expect(listed({ agent_name: "fixer" })).rejects.toThrow(/agent_name/);
});

it("takes a run that has been silent for half an hour as stopped, until it speaks again", async ({
  onTestFinished,
}) => {
  await using store = openStore(":memory:");
  const report = (step: number) => store.telemetry.send([{ kind: "step", runId: "a", step: sampleStep(step) }]);
  const stopped = async () => (await store.runs.summary("a"))?.stopped;
  await report(0);
  expect(await stopped()).toBe(false);
  vi.setSystemTime(Date.now() + 31 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await stopped()).toBe(true);
  await report(1);
  expect(await stopped()).toBe(false);
});
