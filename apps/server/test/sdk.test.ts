import { ReasonBlocks } from "@rb/core";
import { CodebaseMemory } from "@rb/memory";
import { startServer } from "@rb/server";
import { describeBackend, sampleStep } from "@rb/testing";
import { expect, it } from "vitest";
import { loopingStep } from "./api.js";
import { testServer } from "./test-server.js";

const { url: baseUrl, store, tenant } = await testServer();

describeBackend("a server, through the client", () => ({
  tenant: async (orgId) => (await tenant(orgId)).client,
  distill: store.distill,
  close: async () => {},
}));

async function loop(rb: ReasonBlocks, calls: number, observation = loopingStep(0).observation) {
  const session = rb.session({
    runId: "team/run",
    task: "Fix it",
    experiment: { experimentId: "x", unitId: "u", onFraction: 1 },
  });
  for (let call = 0; call < calls; call++) {
    const decision = await session.beginStep({
      thought: `Try ${call}.`,
      action: "python report.py",
      observation,
      isError: true,
    });
    session.endStep(decision, {
      modelId: "claude-sonnet-4-5",
      usage: { fresh: 9, cacheRead: 0, cacheWrite: 5, cacheWrite1h: 5, output: 1 },
    });
  }
  session.finish({ outcome: "failure" });
  return session;
}

it("stores the SDK's run as the embedded store would", async () => {
  const { key: apiKey, client } = await tenant();
  const local = store.scoped({ orgId: "local" });
  for (const rb of [new ReasonBlocks({ apiKey, baseUrl: `${baseUrl}/v1/` }), new ReasonBlocks({ backend: local })]) {
    await loop(rb, 6);
    expect(await rb.flush({ timeoutMs: 30_000 })).toBe(true);
  }
  const { steps = [], costUsd } = (await local.readRun("team/run")) ?? {};
  expect(steps.some(({ stuck }) => stuck)).toBe(true);
  const untimed = steps.map(({ timestamp, latencyMs, ...step }) => step);
  expect(await client.readRun("team/run")).toMatchObject({ costUsd, arm: "on", status: "failure", steps: untimed });
});

it("shares a codebase's memory", async () => {
  const options = { codebaseId: "my-org/my-repo", apiKey: (await tenant()).key, baseUrl };
  await new CodebaseMemory(options).store("Invoice dates are parsed as UTC");
  expect(await new CodebaseMemory(options).formatRecall("invoice dates")).toContain("UTC");
});

it("counts what a revoked key loses, and says why", async () => {
  const { key: apiKey } = await tenant();
  await store.keys.revoke(apiKey);
  const errors: unknown[] = [];
  const rb = new ReasonBlocks({ apiKey, baseUrl, onError: (error) => errors.push(error) });
  await loop(rb, 2);
  await rb.flush({ timeoutMs: 30_000 });
  expect(rb.droppedEvents).toBeGreaterThanOrEqual(4);
  expect(errors.join()).toMatch(/401.*revoked/);
});

it("loses only the events that the server refuses, and takes long names and runs", async () => {
  const { key: apiKey, client } = await tenant();
  const errors: unknown[] = [];
  await using strict = await startServer({ store, port: 0, maxBodyBytes: 20_000 });
  const rb = new ReasonBlocks({ apiKey, baseUrl: strict.url, onError: (error) => errors.push(error) });
  rb.session({ runId: "before", agentName: "a".repeat(300) }).finish({ outcome: "success" });
  rb.session({ runId: "large", task: "word ".repeat(5000) }).finish({ outcome: "failure" });
  rb.session({ runId: "after", task: "Fix it" }).finish({ outcome: "success" });
  await rb.flush({ timeoutMs: 30_000 });
  expect(rb.droppedEvents).toBe(1);
  expect(errors.join()).toMatch(/413.*over the limit/);
  expect(await Promise.all(["before", "large", "after"].map(client.readRun))).toMatchObject([
    { status: "success", agentName: "a".repeat(300) },
    { status: "failure" },
    { status: "success", task: "Fix it" },
  ]);

  const sending = client.telemetry.send([
    { kind: "start", runId: "long", run: { runId: "long", orgId: "o".repeat(257) } },
    { kind: "step", runId: "long", step: sampleStep(10_001) },
    { kind: "step", runId: "long", step: sampleStep(-1) },
  ]);
  await expect(sending).rejects.toMatchObject({ refusedEvents: 2, message: expect.stringContaining("org_id") });
  expect(await client.readRun("long")).toMatchObject({ steps: [{ step: 10_001 }] });
});

it("steers with the server down, and drops and counts what its queue cannot hold", async () => {
  const stopped = await startServer({ store, port: 0 });
  await stopped.close();
  const errors: unknown[] = [];
  const rb = new ReasonBlocks({ apiKey: "k", baseUrl: stopped.url, onError: (error) => errors.push(error) });
  expect((await loop(rb, 6)).record.calls.some(({ fired }) => fired.includes("semantic_loop"))).toBe(true);
  for (let run = 0; run < 40; run++) rb.session({ agentName: "x".repeat(1_000_000) }).start();
  expect(rb.droppedEvents).toBeGreaterThan(0);
  expect(await rb.flush({ timeoutMs: 100 })).toBe(false);
  expect(errors.join()).toMatch(/Cannot reach the rb server.*ECONNREFUSED/);
});

it("refuses options that would leave the server unused", () => {
  expect(() => new ReasonBlocks({ baseUrl })).toThrow(/apiKey/);
  expect(() => new ReasonBlocks({ apiKey: "k", backend: store })).toThrow(/not both/);
  expect(() => new CodebaseMemory({ codebaseId: "c", apiKey: "k", baseUrl: "localhost:8000" })).toThrow(/baseUrl/);
});
