import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { createClient } from "@rb/client";
import { shellRun, YAML_RECOVERY } from "@rb/testing";
import type * as wire from "@rb/types/wire";
import { expect, it } from "vitest";
import { type Api, apiOf, loopingStep, SOON } from "../../../server/test/api.js";
import { newDatabase, serve } from "./serve.js";

const POSTGRES_CONTROL = process.env.RB_TEST_POSTGRES_CONTROL;

it("loses no acknowledged step when it is killed under load, and prints its key only once", async () => {
  const { db } = await newDatabase();
  const first = await serve(db);
  const api = apiOf(first.url, first.key);
  const acknowledged = Array<number>(10).fill(0);
  const writers = acknowledged.map(async (_, run) => {
    await api.post("/v1/monitor/runs", { run_id: `r${run}` });
    for (let index = 0; index < 1000; acknowledged[run] = ++index)
      await api.post(`/v1/monitor/runs/r${run}/steps`, loopingStep(index));
  });
  const ended = Promise.allSettled(writers);
  await expect.poll(() => Math.min(...acknowledged), SOON).toBeGreaterThan(5);
  await first.signal("SIGKILL");
  expect((await ended).map(({ status }) => status)).not.toContain("fulfilled");

  const second = await serve(db);
  expect([first.key, second.key]).toEqual([expect.stringMatching(/^rb_live_/), undefined]);
  for (const [run, count] of acknowledged.entries()) {
    const { steps, step_count } = await apiOf(second.url, first.key).get<wire.RunWithSteps>(`/v1/monitor/runs/r${run}`);
    expect(steps.slice(0, count)).toMatchObject(
      Array.from({ length: count }, (_, step_index) => ({ step_index, is_error: true })),
    );
    expect(step_count).toBe(steps.length);
  }
});

it("takes up the distillation that a killed server left", async () => {
  const database = await newDatabase();
  const first = await serve(database.db);
  const RUNS = 60;
  const events = Array.from({ length: RUNS }, (_, run) => shellRun(`r${run}`, YAML_RECOVERY)).flat();
  await createClient({ apiKey: first.key ?? "", baseUrl: first.url }).telemetry.send(events);
  await first.signal("SIGKILL");

  const store = await database.open();
  const taught = async () => (await store.patterns.list())[0]?.counts.taught ?? 0;
  expect(await taught()).toBeLessThan(RUNS);
  await serve(database.db);
  await expect.poll(taught, SOON).toBe(RUNS);
  await store.close();
});

it("scores the same on two servers as on one, and streams from either; on SIGTERM it drains", async () => {
  const { db } = await newDatabase();
  const [a, b] = await Promise.all([serve(db), serve(db)]);
  const key = a.key ?? b.key;
  const [one, two] = [apiOf(a.url, key), apiOf(b.url, key)];
  const stream = await two.stream("?run_id=alone");
  async function scores(run_id: string, serverFor: (index: number) => Api) {
    await one.post("/v1/monitor/runs", { run_id });
    const answers = [];
    for (let index = 0; index < 8; index++)
      answers.push(await serverFor(index).post(`/v1/monitor/runs/${run_id}/steps`, loopingStep(index)));
    return answers;
  }
  const alone = await scores("alone", () => one);
  expect(alone.at(-1)).toMatchObject({ fired: expect.arrayContaining(["semantic_loop"]) });
  expect(await scores("shared", (index) => (index % 2 ? one : two))).toEqual(alone);
  await expect.poll(() => stream.events.length, SOON).toBe(9);

  const body = JSON.stringify(loopingStep(8));
  const headers = { authorization: `Bearer ${key}`, expect: "100-continue", "content-length": body.length };
  const inFlight = request(`${b.url}/v1/monitor/runs/shared/steps`, { method: "POST", headers });
  await once(inFlight, "continue");
  const exited = b.signal("SIGTERM");
  await stream.ended;
  const [response] = await once(inFlight.end(body), "response");
  expect(JSON.parse(await text(response))).toHaveProperty("scores");
  expect(await exited).toBe(0);
  expect(await one.get("/v1/monitor/runs/shared")).toMatchObject({ step_count: 9 });
});

it.runIf(POSTGRES_CONTROL)("gives 503 while PostgreSQL is down, and recovers with nothing lost", async () => {
  const control = (action: string) => execFileSync(POSTGRES_CONTROL as string, [action]);
  const { url, key } = await serve((await newDatabase()).db);
  const api = apiOf(url, key);
  await api.post("/v1/monitor/runs", { run_id: "r" });
  await api.post("/v1/monitor/runs/r/steps", loopingStep(0));
  const stream = await api.stream();
  const step = () => api.send("POST", "/v1/monitor/runs/r/steps", loopingStep(1));

  control("stop");
  const during = await Promise.all([
    step(),
    api.send("GET", "/health"),
    api.send("GET", "/v1/monitor/stream"),
    stream.ended,
  ]).finally(() => control("start"));
  expect(during.map((answer) => answer && [answer.status, answer.headers.get("retry-after")])).toEqual([
    [503, "1"],
    [503, "1"],
    [503, "1"],
    undefined,
  ]);

  const again = await api.stream();
  expect((await step()).status).toBe(200);
  expect(await api.get("/v1/monitor/runs/r")).toMatchObject({ step_count: 2 });
  await expect.poll(() => again.events.map(({ event }) => event), SOON).toEqual(["ready", "step"]);
  again.close();
});
