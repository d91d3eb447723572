import { randomBytes } from "node:crypto";
import { startServer } from "@rb/server";
import { sampleStep, shellRun, YAML_ERROR, YAML_RECOVERY } from "@rb/testing";
import type { TelemetryEvent } from "@rb/types";
import * as wire from "@rb/types/wire";
import { expect, it, vi } from "vitest";
import { loopingStep, SOON } from "./api.js";
import { testServer } from "./test-server.js";

const { store, database, tenant, admin } = await testServer();

const api = await tenant();
const ls = (count: number) => Array.from({ length: count }, (_, index) => [`ls ${index}`, `file-${index}`] as const);
const edit = { callId: "call-0", resultOfStep: 0, originalChars: 6, shortenedChars: 1, text: "f" };
const events: TelemetryEvent[] = [
  ...shellRun("small", ls(1), "Reach 100% coverage"),
  ...shellRun("large", ls(3), `Fix the INVOICE. ${"More. ".repeat(200)}`),
  {
    kind: "step",
    runId: "large",
    step: sampleStep(3, { edits: [edit], stuck: true, composite: 0.5, thought: "Done." }),
  },
  { kind: "finish", runId: "large", outcome: "failure: tests", implied: false },
  { kind: "start", runId: "empty", run: { runId: "empty", agentName: "idler" } },
];
await api.client.telemetry.send(events);

it.each([
  ["?sort=cost_usd", ["large", "small", "empty"]],
  ["?sort=cost_usd&order=asc", ["small", "large", "empty"]],
  ["?sort=mean_composite&limit=1&offset=1", ["small"]],
  ["?q=invoice", ["large"]],
  ["?q=%25", ["small"]],
  ["?q=%27%00_", []],
  ["?status=running&q=", ["empty"]],
  ["?status=ungraded", ["small"]],
  ["?status=failure&stuck=true", ["large"]],
  ["?agent_name=idler", ["empty"]],
])("lists runs by %s", async (query, ids) => {
  expect((await api.get<wire.Run[]>(`/v1/monitor/runs${query}`)).map(({ run_id }) => run_id)).toEqual(ids);
});

it("counts all that match beside a short page, and totals them", async () => {
  const { headers, body } = await api.send<wire.Run[]>("GET", "/v1/monitor/runs?limit=1&sort=step_count");
  expect(headers.get("x-total-count")).toBe("3");
  expect(wire.run.parse(body[0]).task).toHaveLength(300);
  expect(await api.get("/v1/monitor/health-summary")).toMatchObject({
    runs: 3,
    running: 1,
    failed: 1,
    steps: 5,
    cost_usd: 1.25,
    reasoning_health: 0.9,
  });
  expect(await api.get("/v1/monitor/facets")).toMatchObject({
    agent_name: ["idler"],
    model: ["test-model"],
    project_id: [],
  });
});

it("offers a project that has findings and no runs, but not to its neighbour", async () => {
  const keeper = await tenant(undefined, "keeper");
  await keeper.post("/v1/findings/shop", { content: "Dates are UTC" });
  const facetsFor = async (projectId?: string) => (await tenant(keeper.orgId, projectId)).get("/v1/monitor/facets");
  expect(await facetsFor()).toMatchObject({ org_id: [keeper.orgId], project_id: ["keeper"] });
  expect(await facetsFor("neighbour")).toMatchObject({ org_id: [], project_id: [] });
});

it("gives a timeline without the results, and a shortened result beside its original", async () => {
  const timeline = await api.get<wire.RunTimeline>("/v1/monitor/runs/large/timeline");
  expect(wire.runTimeline.parse(timeline)).toEqual(timeline);
  expect(timeline.steps).toMatchObject([{ tools: ["bash"] }, {}, {}, { edit_count: 1, summary: "Done." }]);
  expect(JSON.stringify(timeline)).not.toContain("file-0");
  expect(wire.stepDetail.parse(await api.get("/v1/monitor/runs/large/steps/3")).edits).toMatchObject([
    { text: "f", original: "file-0" },
  ]);
});

it("pairs a result with its call when their id is thousands of characters long", async () => {
  const { client } = await tenant();
  const id = randomBytes(4000).toString("base64");
  await client.telemetry.send([
    { kind: "step", runId: "r", step: sampleStep(0, { actions: [{ id, name: "ls", input: "" }] }) },
    { kind: "results", runId: "r", step: 0, results: [{ callId: id, text: "a.py", isError: false }] },
  ]);
  const [step] = (await client.readRun("r"))?.steps ?? [];
  expect(step?.results).toEqual([{ callId: step?.actions[0]?.id, text: "a.py", isError: false }]);
});

it("lets an admin tell apart two runs with one id", async () => {
  const other = await tenant();
  await other.post("/v1/monitor/runs", { run_id: "small" });
  expect(await admin.get(`/v1/monitor/runs/small?org_id=${api.orgId}`)).toMatchObject({ step_count: 1 });
  expect(await admin.get(`/v1/monitor/runs/small?org_id=${other.orgId}`)).toMatchObject({ step_count: 0 });
});

it("searches, edits and pages the library", async () => {
  const own = await tenant();
  await own.client.telemetry.send(shellRun("r", YAML_RECOVERY));
  await store.distill();
  const library = (query: string) => own.get<wire.LibraryPattern[]>(`/v1/library/patterns${query}`);
  const [learned, shared] = await library("?q=modulenotfound");
  expect([learned, shared]).toMatchObject([
    { tier: "e1", read_only: false, counts: { taught: 1 } },
    { tier: "e2", read_only: true },
  ]);
  await own.send("PATCH", `/v1/library/patterns/e1/${learned?.pattern_id}`, { fields: { dead_ends: ["Guessing"] } });
  expect(await library("?tier=e1")).toMatchObject([{ fields: { ...learned?.fields, dead_ends: ["Guessing"] } }]);
  expect(await library("?q=modulenotfound&offset=1")).toEqual([shared]);
});

it("streams each step once, and each change of a run, whoever writes them", async () => {
  const reader = await tenant();
  const [plain, full] = [await reader.stream("?run_id=b"), await reader.stream("?runs=true")];
  const elsewhere = await database.open();
  await elsewhere.scoped({ orgId: reader.orgId }).telemetry.send(shellRun("a", ls(2)));
  await elsewhere.close();
  await reader.post("/v1/monitor/runs", { run_id: "b" });
  for (const index of [0, 0, 1]) await reader.post("/v1/monitor/runs/b/steps", loopingStep(index));
  await reader.post("/v1/monitor/runs/b/finish", { outcome: "success" });

  await expect
    .poll(() => full.events.at(-1), SOON)
    .toMatchObject({ event: "run", data: { run_id: "b", status: "success" } });
  const steps = full.events.filter(({ event }) => event === "step").map(({ data }) => wire.stepEvent.parse(data));
  expect(steps.map(({ run_id, step_index }) => run_id + step_index)).toEqual(["a0", "a1", "b0", "b1"]);
  await expect.poll(() => plain.events.map(({ event }) => event), SOON).toEqual(["ready", "step", "step"]);
  plain.close();
  full.close();
});

it("prunes old runs, and keeps what they taught", async () => {
  const own = await tenant();
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 31 * 86_400_000);
  await own.client.telemetry.send(
    Array.from({ length: 45 }, (_, index) => shellRun(`old-${index}`, index === 0 ? YAML_RECOVERY : [])).flat(),
  );
  clock.mockRestore();
  await own.post("/v1/monitor/runs", { run_id: "new" });
  await store.distill();
  const pruner = await startServer({ store, port: 0, retentionDays: 30 });
  await expect.poll(() => own.get("/v1/monitor/runs"), SOON).toMatchObject([{ run_id: "new" }]);
  await pruner.close();
  expect(await own.client.patterns.retrieve({ tier: "e1", context: YAML_ERROR, topK: 1 })).toHaveLength(1);
});
