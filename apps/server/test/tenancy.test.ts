import { shellRun, YAML_ERROR, YAML_RECOVERY } from "@rb/testing";
import type * as wire from "@rb/types/wire";
import { describe, expect, it } from "vitest";
import { type Api, apiOf, loopingStep, SOON } from "./api.js";
import { testServer } from "./test-server.js";

const { url, store, tenant, admin } = await testServer();
/** In everything that the owner has stored, and in no request of another's. */
const MARK = "zebra";

const owner = await tenant(`${MARK}-org`, `${MARK}-project`);
await owner.post("/v1/monitor/runs", {
  run_id: "run",
  agent_name: MARK,
  metadata: { experiment_id: "trial", arm: "on" },
});
await owner.client.telemetry.send(
  shellRun(
    "run",
    YAML_RECOVERY.map(([command, output]) => [command, output, MARK]),
    MARK,
  ),
);
await owner.post("/v1/monitor/profiles", { profile_id: "mine", weights: { semantic_loop: 0.77 } });
const [findingId] = await owner.client.findings.store("repo", [
  { content: `Dates are ${MARK} time`, filePath: "a.ts", fileHash: "first" },
]);
await store.distill();
const [pattern] = await owner.get<wire.LibraryPattern[]>("/v1/library/patterns?tier=e1");

/** Lessons are the organisation's, so a key that is held to a project cannot change them. */
const wholeOrganisation = await tenant(owner.orgId);

const NOT_FOUND = { status: 404 };
const gives = (body: unknown, status = 200) => ({ status, body });

/** For each route: a request that aims at the owner's data, and what another tenant gets for it. */
const CASES: Record<string, { body?: object; id?: string; other: object }> = {
  "POST /v1/monitor/runs": { body: { run_id: "run", task: "theirs", org_id: owner.orgId }, other: { status: 201 } },
  "POST /v1/monitor/runs/{id}/steps": { body: loopingStep(9), other: NOT_FOUND },
  "POST /v1/monitor/runs/{id}/finish": { body: { outcome: "failure" }, other: NOT_FOUND },
  "POST /v1/monitor/events": {
    body: { events: [{ kind: "finish", run_id: "run", outcome: "failure", implied: false }] },
    other: gives({ ok: true }),
  },
  "POST /v1/traces": { body: { trace_id: "run", outcome: "failure", steps: [loopingStep(9)] }, other: { status: 200 } },
  "DELETE /v1/monitor/runs/{id}": { other: NOT_FOUND },
  "GET /v1/monitor/runs": { other: gives([]) },
  "GET /v1/monitor/runs/{id}": { other: NOT_FOUND },
  "GET /v1/monitor/runs/{id}/timeline": { other: NOT_FOUND },
  "GET /v1/monitor/runs/{id}/steps/{step}": { other: NOT_FOUND },
  "GET /v1/monitor/spend": { other: gives({ total: { calls: 0 }, by_mode: [] }) },
  "GET /v1/monitor/health-summary": { other: gives({ runs: 0, steps: 0 }) },
  "GET /v1/monitor/facets": { other: gives({ org_id: [], agent_name: [] }) },
  "GET /v1/monitor/me": { other: gives({ kind: "live" }) },
  "POST /v1/score": { body: { text: "" }, other: { status: 200 } },
  "POST /v1/monitors/evaluate": {
    body: { task_profile: "mine", steps: [0, 1, 2, 3, 4].map(loopingStep) },
    other: gives({ composite: expect.toSatisfy((value: number) => value < 0.5) }),
  },
  "GET /v1/monitor/scorers": { other: gives({ default_weights: { semantic_loop: 0.25 } }) },
  "GET /v1/monitor/profiles": { other: gives([{ scope: "built_in" }, { scope: "built_in" }, { scope: "built_in" }]) },
  "POST /v1/monitor/profiles": {
    body: { profile_id: "mine", weights: {} },
    other: gives({ weights: { semantic_loop: 0.25 } }, 201),
  },
  "GET /v1/monitor/profiles/{id}": { id: "mine", other: NOT_FOUND },
  "PATCH /v1/monitor/profiles/{id}": { id: "mine", body: { weights: { semantic_loop: 0 } }, other: NOT_FOUND },
  "DELETE /v1/monitor/profiles/{id}": { id: "mine", other: NOT_FOUND },
  "POST /v1/traces/retrieve": {
    body: { context: YAML_ERROR, tier: "e1", org_id: owner.orgId },
    other: gives({ traces: [] }),
  },
  "GET /v1/library/patterns": { other: gives(expect.not.arrayContaining([expect.objectContaining({ tier: "e1" })])) },
  "PATCH /v1/library/patterns/{tier}/{id}": {
    id: pattern?.pattern_id,
    body: { fields: { unlock: "theirs" } },
    other: NOT_FOUND,
  },
  "DELETE /v1/library/patterns/{tier}/{id}": { id: pattern?.pattern_id, other: NOT_FOUND },
  "GET /v1/findings": { other: gives({ codebases: [] }) },
  "POST /v1/findings/{codebase}": { body: { content: "theirs", supersedes: findingId }, other: { status: 200 } },
  "GET /v1/findings/{codebase}": { other: gives({ findings: [], count: 0 }) },
  "DELETE /v1/findings/{codebase}": { other: gives({ deleted: 0 }) },
  "POST /v1/findings/{codebase}/batch": {
    body: { findings: [{ content: "theirs", supersedes: findingId }] },
    other: { status: 200 },
  },
  "POST /v1/findings/{codebase}/search": {
    body: { query: "dates", score_threshold: 0 },
    other: gives({ results: [] }),
  },
  "POST /v1/findings/{codebase}/invalidate": { body: { file_paths: ["a.ts"] }, other: gives({ invalidated: 0 }) },
  "POST /v1/findings/{codebase}/remove": { body: { finding_ids: [findingId] }, other: gives({ deleted: 0 }) },
  "PATCH /v1/findings/{codebase}/{id}": { id: findingId, body: { content: "theirs" }, other: NOT_FOUND },
  "DELETE /v1/findings/{codebase}/{id}": { id: findingId, other: NOT_FOUND },
  "POST /v1/findings/{codebase}/file-report": {
    body: { files: [{ file_path: "a.ts", file_hash: "other" }], adopt: true },
    other: gives({ ok: true }),
  },
  "POST /v1/sessions": { other: { status: 403 } },
  "DELETE /v1/sessions/current": { other: gives({ ok: true }) },
  "GET /v1/billing/meter": { other: gives({ used: 0 }) },
  "PATCH /v1/monitor/experiments/{id}": { id: "trial", body: { on_fraction: 0.1 }, other: NOT_FOUND },
  "GET /v1/monitor/experiments": { other: gives([]) },
  "GET /v1/monitor/experiments/{id}/report": { id: "trial", other: NOT_FOUND },
};
const STREAM = "GET /v1/monitor/stream";
const CLAIM = `?org_id=${owner.orgId}&project_id=${MARK}-project`;

function send(api: Api, route: string, prefix = "/v1") {
  const [method = "", template = ""] = route.split(" ");
  const { id = "run", body } = CASES[route] ?? {};
  const values: Record<string, string> = { id, step: "0", tier: "e1", codebase: "repo" };
  const path = template.replace("/v1", prefix).replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? "");
  return api.send(method, path + CLAIM, body);
}

const ownersData = () =>
  Promise.all(
    ["/monitor/runs", "/monitor/runs/run", "/monitor/profiles", "/library/patterns", "/findings/repo"].map(owner.get),
  );

it("has a case for every route", async () => {
  const { paths } = await admin.get<{ paths: Record<string, object> }>("/openapi.json");
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(routes.sort()).toEqual([...Object.keys(CASES), STREAM, "GET /health"].sort());
});

it("gives nothing on any route to a key that is missing, made up or revoked", async () => {
  const before = await ownersData();
  const revoked = await tenant(owner.orgId);
  await revoked.get("/v1/monitor/me");
  await store.keys.revoke(revoked.keyId);
  for (const route of [...Object.keys(CASES), STREAM]) {
    const answers = [
      send(apiOf(url), route),
      send(apiOf(url), route, ""),
      send(apiOf(url, "rb_live_0"), route),
      send(revoked, route),
    ];
    for (const { status, body } of await Promise.all(answers))
      expect({ status, body }, route).toEqual({ status: 401, body: { detail: expect.any(String) } });
  }
  expect(await ownersData()).toEqual(before);
});

it.each(Object.entries(CASES))(
  "%s shows another organisation nothing, and lets it change nothing",
  async (route, { other }) => {
    const before = await ownersData();
    const answer = await send(await tenant(undefined, route.includes("patterns") ? undefined : "theirs"), route);
    expect(answer).toMatchObject(other);
    expect(JSON.stringify(answer.body)).not.toContain(MARK);
    expect(await ownersData()).toEqual(before);
  },
);

it("keeps another project of the organisation from all but its patterns", async () => {
  const before = await ownersData();
  for (const [index, [route, { other }]] of Object.entries(CASES).entries()) {
    if (!/patterns|retrieve/.test(route))
      expect(await send(await tenant(owner.orgId, `p${index}`), route), route).toMatchObject(other);
  }
  expect(await ownersData()).toEqual(before);
});

it("lets no one change a shared pattern", async () => {
  for (const api of [wholeOrganisation, admin]) {
    expect(
      (await api.send("PATCH", "/v1/library/patterns/e2/rb-e2-wrong-path", { fields: { unlock: "x" } })).status,
    ).toBe(403);
    expect((await api.send("DELETE", "/v1/library/patterns/e3/rb-e3-verify")).status).toBe(403);
    expect((await api.send("DELETE", "/v1/library/patterns/e1/rb-e3-verify")).status).toBe(404);
  }
});

it("lets a project's key read its organisation's lessons, and neither change nor delete them", async () => {
  for (const method of ["PATCH", "DELETE"])
    expect((await send(owner, `${method} /v1/library/patterns/{tier}/{id}`)).status).toBe(403);
  expect(await owner.get("/v1/library/patterns?tier=e1")).toMatchObject([{ fields: pattern?.fields, read_only: true }]);
});

describe("the live stream", () => {
  const logStep = async (api: Api, run_id: string) => {
    await api.post("/v1/monitor/runs", { run_id });
    await api.post(`/v1/monitor/runs/${run_id}/steps`, loopingStep(0));
  };

  it("carries only the caller's own steps", async () => {
    const writer = await tenant(undefined, "a");
    const readers = [await tenant(), await tenant(writer.orgId, "b")];
    const streams = await Promise.all(
      readers.map((api) => api.stream(`?runs=true&org_id=${writer.orgId}&project_id=a`)),
    );
    await logStep(writer, "private");
    await logStep(await tenant(readers[0]?.orgId, "a"), "own");
    await logStep(readers[1] as Api, "own");
    for (const { events, close } of streams) {
      await expect.poll(() => events.some(({ event }) => event === "step"), SOON).toBe(true);
      expect(new Set(events.slice(1).map(({ data }) => data.run_id))).toEqual(new Set(["own"]));
      close();
    }
  });

  it("ends, with nothing more, once its key is revoked", async () => {
    const reader = await tenant();
    const { events, ended } = await reader.stream();
    await store.keys.revoke(reader.key);
    await logStep(await tenant(reader.orgId), "later");
    await ended;
    expect(events).toEqual([{ event: "ready", data: {} }]);
  });
});

it("gives the owner what the others were refused", async () => {
  for (const route of Object.keys(CASES).filter(
    (name) => CASES[name]?.other === NOT_FOUND && !name.startsWith("DELETE"),
  )) {
    expect((await send(wholeOrganisation, route)).status, route).toBe(200);
  }
  for (const route of Object.keys(CASES).filter(
    (name) => CASES[name]?.other === NOT_FOUND && name.startsWith("DELETE"),
  )) {
    expect((await send(wholeOrganisation, route)).status, route).toBe(200);
  }
});
