import { startServer } from "@rb/server";
import { sampleStep } from "@rb/testing";
import type * as wire from "@rb/types/wire";
import { expect, it } from "vitest";
import { type Api, apiOf, loopingStep } from "./api.js";
import { testServer } from "./test-server.js";

const { url, link, store, tenant, admin } = await testServer({ signInLink: true });

async function addRuns(api: Api, experiment_id: string, arms: string[], metadata = {}) {
  for (const [index, arm] of arms.entries())
    await api.post("/v1/monitor/runs", {
      run_id: `${experiment_id}-${index}`,
      metadata: { experiment_id, arm, ...metadata },
    });
}

it("never pools experiments of one name, between organisations or between projects", async () => {
  await addRuns(await tenant("acme"), "rollout", ["on"]);
  await addRuns(await tenant("acme", "shop"), "rollout", ["on", "on"]);
  await addRuns(await tenant("globex"), "rollout", ["on", "on", "on"]);
  const report = (api: Api, query = "") => api.send("GET", `/v1/monitor/experiments/rollout/report?${query}`);
  const runsOn = (n_runs: number) => ({ body: { arms: { on: { n_runs } } } });
  expect(await admin.get("/v1/monitor/experiments")).toHaveLength(3);
  expect(await report(admin)).toMatchObject({ status: 409, body: { detail: expect.stringContaining("acme / shop") } });
  expect((await report(await tenant("acme"))).status).toBe(409);
  expect(await report(admin, "org_id=acme&no_project=true")).toMatchObject(runsOn(1));
  expect(await report(admin, "project_id=shop")).toMatchObject(runsOn(2));
  expect(await report(await tenant("globex"))).toMatchObject(runsOn(3));
});

it("remembers the planned share, from the runs or from whoever records it", async () => {
  const api = await tenant();
  const arms = Array.from({ length: 60 }, (_, index) => (index % 4 === 0 ? "on" : "off"));
  await addRuns(api, "said", arms, { on_fraction: 0.25 });
  await addRuns(api, "unsaid", arms);
  const srm = async (id: string) => (await api.client.experiments.report(id))?.srm;
  expect(await srm("said")).toMatchObject({ on_fraction: 0.25, flagged: false });
  expect(await srm("unsaid")).toMatchObject({ on_fraction: 0.5, flagged: true });
  await api.send("PATCH", "/v1/monitor/experiments/unsaid", { on_fraction: 0.25 });
  expect(await srm("unsaid")).toMatchObject({ on_fraction: 0.25, flagged: false });
});

it("reads, grades and deletes the very run that is named, and guesses at no delete", async () => {
  const whole = await tenant();
  const project = await tenant(whole.orgId, "later");
  await whole.post("/v1/monitor/runs", { run_id: "twin", task: "of no project" });
  await project.post("/v1/monitor/runs", { run_id: "twin", task: "of the project" });
  const first = `?org_id=${whole.orgId}&no_project=true`;
  expect(await admin.get(`/v1/monitor/runs/twin/timeline${first}`)).toMatchObject({ task: "of no project" });
  await whole.post("/v1/monitor/runs/twin/steps", loopingStep(0));
  await admin.post(`/v1/monitor/runs/twin/finish${first}`, { outcome: "failure" });
  expect((await whole.send("DELETE", "/v1/monitor/runs/twin")).status).toBe(409);
  expect((await admin.send("DELETE", `/v1/monitor/runs/twin${first}`)).status).toBe(200);
  expect(await whole.get("/v1/monitor/runs")).toMatchObject([
    { task: "of the project", step_count: 0, status: "running" },
  ]);
});

it("saves to the organisation that has the project, when an admin names only that", async () => {
  const owner = await tenant(undefined, "billing");
  const save = () => admin.send("POST", "/v1/monitor/profiles?project_id=billing", { profile_id: "strict" });
  await save();
  expect(await owner.get("/v1/monitor/profiles/strict")).toMatchObject({ scope: "project" });
  await tenant(undefined, "billing");
  expect(await save()).toMatchObject({ status: 409, body: { detail: expect.stringContaining("2 places") } });
});

it("keeps a link's browser signed in on the next server, until it signs out", async () => {
  const byLink = apiOf(url, link?.split("key=")[1]);
  const { key } = await byLink.post<{ key: string }>("/v1/sessions");
  await using restarted = await startServer({ store, port: 0, signInLink: true });
  await using withoutLink = await startServer({ store, port: 0 });
  const browser = apiOf(restarted.url, key);
  expect(await browser.get("/v1/monitor/me")).toMatchObject({ kind: "link" });
  expect((await browser.send("POST", "/v1/sessions")).status).toBe(403);
  expect((await apiOf(withoutLink.url, key).send("GET", "/v1/monitor/me")).status).toBe(401);
  await browser.send("DELETE", "/v1/sessions/current");
  expect((await browser.send("GET", "/v1/monitor/me")).status).toBe(401);
});

it("keeps the money of live, shadow and replayed runs apart, and counts assumed prices", async () => {
  const api = await tenant();
  const cost = { total: 1, fresh: 1, cacheRead: 0, cacheWrite: 0, output: 0 };
  await api.client.telemetry.send([
    { kind: "step", runId: "live", step: sampleStep(0, { cost, savedUsd: 0.1, priceAssumed: true }) },
    { kind: "step", runId: "shadow", step: sampleStep(0, { cost, savedUsd: 0.2, applied: false }) },
    { kind: "start", runId: "replay", run: { runId: "replay", metadata: { replayed: true } } },
    { kind: "step", runId: "replay", step: sampleStep(0, { cost, savedUsd: 0.4 }) },
  ]);
  expect(await api.get("/v1/monitor/health-summary")).toMatchObject({
    cost_usd: 1,
    saved_usd: 0.1,
    by_mode: [
      { mode: "live", saved_usd: 0.1, assumed_steps: 1 },
      { mode: "shadow", saved_usd: 0.2, assumed_steps: 0 },
      { mode: "replay", saved_usd: 0.4 },
    ],
  });
  expect(await api.get("/v1/monitor/runs?mode=shadow")).toMatchObject([{ run_id: "shadow" }]);
});

it("takes what the ReasonBlocks API takes", async () => {
  const { key } = await store.keys.create({ orgId: "o".repeat(256), name: "nightly" });
  const api = apiOf(url, key);
  const trace_id = "Ticket #7: café / retry?";
  const steps = [0, 1].map(loopingStep);
  const stored = await api.post<{ run_id: string }>("/v1/traces", { trace_id, steps, calls: [] });
  await api.post("/v1/traces", { trace_id, steps });
  await api.post("/v1/traces", { manifest: { trace_id: "both" }, steps, calls: [] });
  expect(stored).toMatchObject({ trace_id, stored: true });
  expect(await api.get(`/v1/monitor/runs/${stored.run_id}`)).toMatchObject({ step_count: 2, metadata: { trace_id } });
  const named = (name: string) =>
    admin.get<wire.Run[]>(`/monitor/runs?limit=10000&api_key_name=${name}&org_id=${"o".repeat(256)}`);
  expect(await named("nightly")).toMatchObject([{ step_count: 2 }, { step_count: 2 }]);
  expect(await named("other")).toEqual([]);
  expect(await api.get("/billing/meter")).toMatchObject({ used: 4, cap: null });
});

it.each([" rechnung ", "falsch  prüfen", "über", "ÜBER", "u\u0308ber", "logs/session-7.jsonl"])(
  "finds a run by %j",
  async (q) => {
    const api = await tenant();
    const task = "Über die Rechnung: prüfen, was falsch ist";
    await api.post("/v1/monitor/runs", { run_id: "session-7", task, metadata: { replayed: true } });
    await api.post("/v1/monitor/runs", { run_id: "other", task: "falsch" });
    expect(await api.get(`/v1/monitor/runs?q=${encodeURIComponent(q)}`)).toMatchObject([{ run_id: "session-7" }]);
  },
);
