import { assessSteps, scoreStep } from "@rb/core";
import { PriceBook } from "@rb/core/internal";
import { startServer } from "@rb/server";
import { forServer } from "@rb/store/internal";
import { sampleStep, YAML_ERROR, YAML_RECOVERY } from "@rb/testing";
import * as wire from "@rb/types/wire";
import { expect, it } from "vitest";
import type { z } from "zod";
import { type Api, apiOf, loopingStep, SOON } from "./api.js";
import { testServer } from "./test-server.js";

type Scores = z.infer<typeof wire.stepScores>;

const { store, database, tenant } = await testServer();

const recovery = YAML_RECOVERY.map(([command, observation, thought], step_index) => ({
  step_index,
  thought,
  action: "bash",
  action_input: { command },
  observation,
}));
const retrieve = async (api: Api, body: object) =>
  wire.retrieved.parse(await api.post("/v1/traces/retrieve", body)).traces;
const learned = (api: Api) => retrieve(api, { context: YAML_ERROR, level: "e1" });
const loop = (length: number) => Array.from({ length }, (_, index) => loopingStep(index));

it("takes a plain harness from its first retrieval to what it taught", async () => {
  const api = await tenant();
  expect(await learned(api)).toEqual([]);
  expect(await retrieve(api, { context: "", tier: "e3" })).toMatchObject([{ tier: "e3" }, { tier: "e3" }]);
  expect(
    (
      await api.send("POST", "/v1/monitor/runs", {
        run_id: "team/run:1",
        task: "Fix the report",
        project_id: "web",
        model: null,
      })
    ).status,
  ).toBe(201);

  const steps = [];
  for (let fired: string[] = []; fired.length === 0 && steps.length < 10; ) {
    steps.push(loopingStep(steps.length));
    ({ fired } = await api.post<Scores>("/monitor/runs/team/run:1/steps", steps.at(-1)));
  }
  expect(steps.length).toBeLessThan(10);
  expect(await api.post("/v1/monitors/evaluate", { steps })).toMatchObject({
    inject: true,
    injection_path: "monitor",
    fired: ["semantic_loop"],
  });

  const whole = [...steps, ...recovery.slice(3).map((step, index) => ({ ...step, step_index: steps.length + index }))];
  expect(
    (await api.send("POST", "/v1/traces", { trace_id: "team/run:1", outcome: "success", steps: whole })).status,
  ).toBe(200);
  await api.post("/v1/monitor/runs/team%2Frun%3A1/finish", { outcome: "success" });

  await expect
    .poll(() => learned(api), SOON)
    .toMatchObject([{ source_trace_id: "team/run:1", fields: { unlock: expect.stringContaining("pyyaml") } }]);
  const run = wire.runWithSteps.parse(await api.get("/v1/monitor/runs/team/run:1"));
  expect(run).toMatchObject({ status: "success", step_count: whole.length, project_id: "web", task: "Fix the report" });
  expect(run.steps[0]).toMatchObject({ step_index: 0, action: "bash", observation: YAML_ERROR, is_error: true });
});

it("scores as the core does, and counts a step that is sent again once", async () => {
  const api = await tenant();
  await api.post("/v1/monitor/runs", { run_id: "r" });
  const answers: Scores[] = [];
  for (const step of loop(5)) {
    const [first, ...again] = await Promise.all(
      [1, 2, 3].map(() => api.post<Scores>("/v1/monitor/runs/r/steps", step)),
    );
    expect(again).toEqual([first, first]);
    answers.push(first as Scores);
  }
  const own = assessSteps(loop(5).map((step) => ({ ...step, actionInput: step.action_input, isError: true })));
  expect(answers).toMatchObject(own.map(({ scores, composite }) => ({ scores, total_score: composite })));
  expect(await api.post("/v1/monitor/runs/r/steps", loopingStep(0))).toEqual(answers[0]);
  expect(await api.get("/v1/monitor/runs/r")).toMatchObject({ step_count: 5 });
  expect(await api.post("/score", { text: "Maybe wrong", context: {} })).toEqual({
    difficulty: scoreStep("Maybe wrong"),
  });
});

it("scores as the core does when a second server takes over between saves of the state", async ({ onTestFinished }) => {
  const one = await tenant();
  const second = await database.open();
  const server = await startServer({ store: second, port: 0 });
  onTestFinished(() => server.close().then(second.close));
  const two = apiOf(server.url, one.key);
  // Some of these are not stored as they were sent.
  const kinds = [
    {},
    { observation: `Error: bad ghp_${"a1".repeat(18)}` },
    { action_input: { command: "login --password hunter22x" } },
    { action_input: ["python", "report.py"] },
    { observation: "Error: \ud800" },
    { action: null, action_input: null, observation: "Call a tool.", is_error: false },
  ];
  const orders = [
    [0, 1, 2, 3, 4, 5],
    [13, 14, 15, 16, 17, 18],
    [3, 0, 1, 2, 7, 8],
  ];
  const cases = [
    ...kinds.map((kind) => ({ kind, order: orders[0] })),
    ...orders.slice(1).map((order) => ({ kind: {}, order })),
  ];
  for (const [run, { kind, order = [] }] of cases.entries()) {
    await one.post("/v1/monitor/runs", { run_id: `r${run}` });
    const steps = order.map((index) => ({ ...loopingStep(index), ...kind }));
    const answers = [];
    for (const [turn, step] of steps.entries())
      answers.push(await (turn === 3 || turn === 4 ? two : one).post(`/v1/monitor/runs/r${run}/steps`, step));
    const own = assessSteps(steps.map((step) => ({ ...step, actionInput: step.action_input, isError: step.is_error })));
    expect(answers, `r${run}`).toMatchObject(own.map(({ scores, composite }) => ({ scores, total_score: composite })));
  }

  await one.post("/v1/monitor/runs", { run_id: "long" });
  for (const step of loop(19)) await one.post("/v1/monitor/runs/long/steps", step);
  const unsaved = forServer(second)
    .scoped({})
    .runs.logStep("long", ({ since }) => Promise.reject(since.map(({ step }) => step)));
  await expect(unsaved).rejects.toEqual([17, 18]);
});

it("charges cached tokens once, and gives no price to a bare total or an unknown model", async () => {
  const api = await tenant();
  await api.post("/v1/monitor/runs", { run_id: "r", model: "claude-sonnet-4-5" });
  const split = { input_tokens: 1000, cache_read_tokens: 700, cache_write_tokens: 100, output_tokens: 50 };
  const steps = [split, { tokens: 500 }, { ...split, step_model: "unheard-of" }];
  for (const [step_index, step] of steps.entries()) await api.post("/v1/monitor/runs/r/steps", { step_index, ...step });
  const cost = new PriceBook().cost("claude-sonnet-4-5", { fresh: 200, cacheRead: 700, cacheWrite: 100, output: 50 });
  expect(await api.get("/v1/monitor/runs/r")).toMatchObject({
    cost_usd: expect.closeTo(cost?.total ?? 0, 12),
    unpriced_steps: 2,
    steps: [{ tokens: 1050 }, { tokens: 500, cost: null }, { cost: null }],
  });
});

it("keeps what a harness told its agent, and masks a step's metadata", async () => {
  const api = await tenant();
  await api.post("/v1/monitor/runs", { run_id: "r" });
  const told = {
    injections: 1,
    injection_sources: ["e3"],
    intervention_texts: ["Check first."],
    monitors_fired: ["mine"],
  };
  await api.post("/v1/monitor/runs/r/steps", {
    step_index: 0,
    ...told,
    metadata: { camelCase: 1, password: "a b" },
  });
  expect(await api.get("/v1/monitor/runs/r/steps/0")).toMatchObject({
    notes: [{ source: "e3", text: "Check first." }],
    metadata: { camelCase: 1, password: "[REDACTED]", monitors_fired: ["mine"] },
  });
});

it("takes a bare count of notes, a profile with no weights, and an empty organisation", async () => {
  const api = await tenant();
  await api.post("/v1/monitor/runs", { run_id: "r" });
  await api.post("/v1/monitor/runs/r/steps", { step_index: 0, injections: 2 });
  expect(await api.get("/v1/monitor/runs/r")).toMatchObject({ note_count: 2 });
  expect(await api.post("/v1/monitor/profiles", { profile_id: "plain" })).toMatchObject({
    weights: { semantic_loop: 0.25 },
  });
  expect(await api.post("/v1/traces/retrieve", { context: "", tier: "e1", org_id: "" })).toEqual({ traces: [] });
});

it("keeps no secret in the state that it scores from, and one run's fault from the others", async () => {
  const api = await tenant();
  const secret = `ghp_${"a1".repeat(18)}`;
  for (const run_id of ["r", "s"]) await api.post("/v1/monitor/runs", { run_id });
  await api.post("/v1/monitor/runs/r/steps", {
    ...loopingStep(0),
    action_input: { command: `login ${secret}` },
    observation: `Error: bad ${secret}`,
  });
  const { runs } = forServer(store).scoped({ orgId: api.orgId });
  const [failed, logged] = await Promise.allSettled([
    runs.logStep("r", ({ state }) => Promise.reject(JSON.stringify(state))),
    runs.logStep("s", async () => ({ step: { ...sampleStep(0), results: [] }, state: null })),
  ]);
  expect(failed).toMatchObject({ reason: expect.stringContaining("login [REDACTED]") });
  expect(JSON.stringify(failed)).not.toContain("a1a1");
  expect(logged).toMatchObject({ value: { step: 0 } });
});

it("says what opened the gate, and what supplied the text", async () => {
  const api = await tenant();
  const evaluate = (body: object) => api.post("/v1/monitors/evaluate", body);
  expect(await evaluate({})).toMatchObject({
    inject: false,
    intervention_text: null,
    injection_path: null,
    composite: 0,
  });
  expect(await evaluate({ steps: recovery.slice(3) })).toMatchObject({ inject: false, fired: [] });
  expect(await evaluate({ steps: loop(6) })).toMatchObject({
    intervention_source: "e2",
    pattern_id: "rb-e2-missing-module",
    failure_type: "semantic_loop",
  });
  const steps = loop(6).map((step) => ({
    ...step,
    is_error: undefined,
    observation: "The gizmo is jammed",
    observation_is_error: true,
  }));
  expect(await evaluate({ steps, weights: { unheard_of: 1 } })).toMatchObject({
    inject: true,
    intervention_source: "monitor",
    pattern_id: null,
  });
  expect(await evaluate({ steps, weights: { semantic_loop: -1, cyclic_compression: 0 } })).toMatchObject({
    inject: false,
  });
});

it("learns from a trace of raw model calls", async () => {
  const api = await tenant();
  const calls = recovery.concat(recovery.slice(0, 1)).map(({ thought, action_input }, call_index) => ({
    call_index,
    messages: [
      { role: "user", content: "Fix it" },
      ...recovery
        .slice(0, call_index)
        .flatMap(({ observation }) => [{ role: "assistant" }, { role: "tool", content: observation }]),
    ],
    response: thought ?? "",
    tool_calls:
      call_index < recovery.length ? [{ function: { name: "bash", arguments: JSON.stringify(action_input) } }] : [],
    tokens: { input: 100, output: 10 },
  }));
  const manifest = { trace_id: "t", model: "claude-sonnet-4-5", outcome_status: "success", task_context: "Fix it" };
  expect((await api.send("POST", "/v1/traces", { manifest, calls })).status).toBe(202);
  await expect.poll(() => learned(api), SOON).toMatchObject([{ source_trace_id: "t" }]);
  expect(await api.get("/v1/monitor/runs/t")).toMatchObject({ usage: { fresh: 600, output: 60 }, unpriced_steps: 0 });
});

it("weighs steps by the project's profile before the organisation's, and guards what is not the caller's", async () => {
  const org = await tenant();
  const project = await tenant(org.orgId, "billing");
  const composite = async (api: Api, run_id: string) => {
    await api.post("/v1/monitor/runs", { run_id, task_profile: "strict" });
    for (const step of loop(5)) await api.post(`/v1/monitor/runs/${run_id}/steps`, step);
    const { total_score, scores } = await api.post<Scores>(`/v1/monitor/runs/${run_id}/steps`, loopingStep(5));
    return total_score / (scores.semantic_loop ?? 0);
  };
  const strict = (weight: number) => ({
    profile_id: "strict",
    weights: { semantic_loop: weight, cyclic_compression: 0, silent_topic_drift: 0 },
  });
  await org.post("/v1/monitor/profiles", strict(0.9));
  expect(await composite(project, "a")).toBeCloseTo(0.9);
  expect((await project.send("DELETE", "/v1/monitor/profiles/strict")).status).toBe(403);
  await project.post("/v1/monitor/profiles", strict(0.1));
  await project.send("PATCH", "/v1/monitor/profiles/strict", { weights: { semantic_loop: 0.5 } });
  expect(await composite(project, "b")).toBeCloseTo(0.5);
  expect(await composite(org, "c")).toBeCloseTo(0.9);

  expect((await org.send("POST", "/v1/monitor/profiles", strict(1))).status).toBe(409);
  expect((await org.send("PATCH", "/v1/monitor/profiles/coding", { weights: {} })).status).toBe(403);
  expect((await org.send("PATCH", "/v1/monitor/profiles/strict", { weights: { semantic_lop: 1 } })).status).toBe(422);
});

it("edits findings under a codebase id with a slash, encoded or not", async () => {
  const api = await tenant();
  const { finding_id } = wire.findingStored.parse(
    await api.post("/v1/findings/my-org/my-repo", { content: "Dates are local", file_path: null }),
  );
  await api.post("/v1/findings/my-org%2Fmy-repo", { content: "Prices are cents" });
  await api.send("PATCH", `/findings/my-org/my-repo/${finding_id}`, { content: "Invoices use UTC" });
  expect(await api.post("/findings/my-org/my-repo/search", { query: "invoices UTC" })).toMatchObject({
    results: [{ id: finding_id }],
  });
  expect(await api.get("/findings/my-org/my-repo?limit=1&order=desc")).toMatchObject({
    count: 2,
    findings: [{ content: "Prices are cents" }],
  });
  expect((await api.send("DELETE", "/findings/my-org/my-repo/mistyped")).status).toBe(404);
  expect((await api.send("DELETE", `/findings/my-org/my-repo/${finding_id}`)).body).toEqual({ deleted: 1 });
  expect(await api.get("/findings")).toEqual({ codebases: [{ codebase_id: "my-org/my-repo", count: 1 }] });
});
