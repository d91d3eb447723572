import type { ReasonBlocksOptions } from "@rb/core";
import { openStore } from "@rb/store";
import {
  buildLog,
  expectAppendOnly,
  type FakeReply,
  type FakeScript,
  fakeWorld,
  handleIn,
  notesIn,
  PlainAgent,
  resultsIn,
  STUCK_RUN,
  withThinking,
} from "@rb/testing";
import { describe, expect, test } from "vitest";
import { proxyTo } from "./proxied.js";

const SESSION = { "x-claude-code-session-id": "s1" };
const OWNER_KEY = "the-key-of-one-session";

async function stage(
  setup?: Parameters<typeof proxyTo>[1],
  script: FakeScript | FakeReply[] = withThinking(STUCK_RUN),
) {
  const { fake } = await fakeWorld(script);
  return { fake, ...(await proxyTo(fake.url, setup)) };
}

const post = (url: string, body: unknown, headers: Record<string, string> = {}) =>
  fetch(url, { method: "POST", headers, body: JSON.stringify(body) });

describe.each([
  ["its history", {}],
  ["its client's id", SESSION],
])("a conversation known by %s", (_, headers) => {
  test("is shortened, steered and billed as one run, which is stored as it happens", async () => {
    const { fake, url, rb, store, errors } = await stage();
    const agent = new PlainAgent(headers);
    await agent.step(url);
    await expect
      .poll(async () => (await store.runs.summary(agent.runId ?? ""))?.stepCount, { timeout: 20_000 })
      .toBe(1);
    await agent.finish(url);
    await rb.flush();

    expect([...fake.refusals, ...errors]).toEqual([]);
    expectAppendOnly(fake.requests);
    const [shortened = ""] = resultsIn(fake.requests.at(-1));
    expect(shortened.length).toBeLessThan(buildLog("api").length / 2);
    expect(await agent.readOutput(url, { handle: handleIn(shortened) })).toBe(buildLog("api"));
    expect(notesIn(fake.requests.at(-1))).not.toEqual([]);
    const output = fake.requests.reduce((sum, { usage }) => sum + (usage?.output ?? 0), 0);
    expect((await store.runs.list()).runs).toMatchObject([{ stepCount: STUCK_RUN.length, usage: { output } }]);
  });

  test("keeps its prefix and its originals when each call goes to another proxy", async () => {
    const { fake, url, store } = await stage();
    const [second, third] = [await proxyTo(fake.url, { store }), await proxyTo(fake.url, { store })];
    const agent = new PlainAgent(headers);
    await agent.finish(url, second.url);

    expect(fake.refusals).toEqual([]);
    expectAppendOnly(fake.requests);
    const handle = handleIn(resultsIn(fake.requests.at(-1))[0]);
    expect(await agent.readOutput(third.url, { handle })).toBe(buildLog("api"));
  });

  test("whose record is gone goes on without the refused thinking, and says so", async () => {
    const { fake, url } = await stage();
    const agent = new PlainAgent(headers);
    for (let call = 0; call < 6; call++) await agent.step(url);
    const forgetful = await proxyTo(fake.url);
    await agent.finish(forgetful.url);
    agent.messages.push({ role: "user", content: "Go on." });
    await agent.finish(forgetful.url);

    expect(fake.refusals).toHaveLength(1);
    expect(forgetful.errors).toEqual([expect.stringContaining("thinking")]);
  });

  test("is refused past its cost limit, after a restart too, and others go on", async () => {
    const { fake, url, store } = await stage({ maxCostUsd: 0.012 });
    const agent = new PlainAgent(headers);
    await expect(agent.finish(url)).rejects.toThrow(/^402 .*billing_error.*its limit is \$0.012/);
    const sent = fake.requests.length;
    const restarted = await proxyTo(fake.url, { store, maxCostUsd: 0.012 });
    const refused = await agent.ask(restarted.url);

    expect([refused.status, refused.headers.get("x-should-retry")]).toEqual([402, "false"]);
    expect(fake.requests).toHaveLength(sent);
    expect(await new PlainAgent({}, "Another task.").step(url)).toBe(true);
  });

  test("is out of another caller's reach", async () => {
    const { fake, url } = await stage({}, [...STUCK_RUN]);
    const [agent, other] = [new PlainAgent(headers), new PlainAgent({ ...headers, "x-api-key": "another" })];
    await agent.finish(url);
    const handle = handleIn(resultsIn(fake.requests.at(-1))[0]);

    expect(await other.readOutput(url, { handle })).toContain("No result");
    await other.step(url);
    expect(other.runId).not.toBe(agent.runId);
  });
});

test("a folded step comes back from another proxy, with its arguments", async () => {
  const read = (turn: number) => ({
    thinking: "Hm.",
    toolCalls: [{ name: "run_tests", input: { arg: `${turn} ${"shelf ".repeat(2000)}` } }],
  });
  const { fake, url, store } = await stage({}, ({ turn }) => (turn < 12 ? read(turn) : "Done."));
  const agent = new PlainAgent(SESSION);
  await agent.finish(url);
  agent.messages.push({ role: "user", content: "Now the next job." });
  await agent.finish(url);

  const [, handle] = /^- .*\[([0-9a-f]{8})\]/m.exec(resultsIn(fake.requests.at(-1)).join("\n")) ?? [];
  const restored = await agent.readOutput((await proxyTo(fake.url, { store })).url, { handle });
  expect(fake.refusals).toEqual([]);
  expect(restored).toContain(JSON.stringify(read(1).toolCalls[0]?.input));
  expect(restored).toBe(await agent.readOutput(url, { handle }));
});

test("in shadow mode the upstream gets the client's bytes", async () => {
  const { fake, url, calls } = await stage({ options: { shadow: true } });
  const agent = new PlainAgent();
  await agent.finish(url);
  expect(fake.requests.map(({ raw }) => raw)).toEqual(agent.sent);
  expect(calls.at(-1)?.run?.step.wouldSaveUsd).toBeGreaterThan(0);
});

test("side requests are billed but are no steps, and a compaction sees what the model saw", async () => {
  const { fake, url, calls } = await stage();
  const agent = new PlainAgent(SESSION);
  for (let call = 0; call < 3; call++) await agent.step(url);
  const seen = fake.requests.at(-1)?.prompt ?? [];
  await (await agent.ask(url, { tools: [], messages: [{ role: "user", content: "Give this a title." }] })).text();
  const messages = [...agent.messages, { role: "user", content: "Sum up." }];
  await (await agent.ask(url, { messages }, { "x-claude-code-request-class": "compaction" })).text();
  expect(fake.requests.at(-1)?.prompt.slice(0, seen.length)).toEqual(seen);
  await agent.finish(url);

  expect(fake.refusals).toEqual([]);
  expect(calls.map(({ run }) => run?.step.step)).toEqual([0, 1, 2, undefined, undefined, 3, 4, 5, 6]);
  expect(calls.every(({ costUsd }) => Number(costUsd) > 0)).toBe(true);
});

test.each(["the same", "another"])("a fork on %s proxy is a new run that sends its parent's prefix", async (which) => {
  const { fake, url, store, errors } = await stage();
  const [parent, fork] = [new PlainAgent(SESSION), new PlainAgent({ "x-claude-code-session-id": "s2" })];
  for (let call = 0; call < 6; call++) await parent.step(url);
  fork.messages.splice(0, 1, ...parent.messages);
  const forkUrl = which === "another" ? (await proxyTo(fake.url, { store })).url : url;
  await (await fork.ask(forkUrl, {}, { "x-claude-code-request-class": "auxiliary" })).text();
  expectAppendOnly(fake.requests);
  await fork.finish(forkUrl);
  await parent.finish(url);

  expect([...fake.refusals, ...errors]).toEqual([]);
  expectAppendOnly(fake.requests.toSpliced(6, 1));
  expect(fork.runId).not.toBe(parent.runId);
});

test("a client that keeps a signed reply behind its own summary goes on, and that is no fault of rb's", async () => {
  const { fake, url, errors } = await stage();
  const agent = new PlainAgent(SESSION);
  for (let call = 0; call < 3; call++) await agent.step(url);
  agent.messages.splice(0, 5, { role: "user", content: "A summary." });
  await agent.finish(url);
  expect(fake.refusals).toHaveLength(1);
  expect(errors).toEqual([]);
});

test("a run is named for the user's words, and a proxy that served none leaves none", async () => {
  const { fake, url, rb, store } = await stage();
  const idle = await proxyTo(fake.url, { store });
  await new PlainAgent(SESSION, "<system-reminder>\nToday is Monday.\n</system-reminder>\nFix it.").step(url);
  await idle.close();
  await Promise.all([rb.flush(), idle.rb.flush()]);
  expect((await store.runs.list()).runs).toMatchObject([{ task: "Fix it." }]);
});

test("a sub-agent is a run of its own, and spends from its parent's limit", async () => {
  const { url, rb, store } = await stage({ maxCostUsd: 0.012 });
  const subAgent = (id: string) => new PlainAgent({ ...SESSION, "x-claude-code-agent-id": id });
  const [parent, child] = [new PlainAgent(SESSION), subAgent("a1")];
  await parent.step(url);
  await expect(child.finish(url)).rejects.toThrow("402");
  await rb.flush();

  expect((await store.runs.summary(child.runId ?? ""))?.metadata).toMatchObject({ parentRunId: parent.runId });
  await expect(subAgent("a2").step(url)).rejects.toThrow("402");
  await expect(parent.step(url)).rejects.toThrow("402");
});

test.each([
  ["is full", () => Promise.reject(new Error("the disk is full"))],
  ["hangs", () => new Promise<never>(() => {})],
])("a store that %s is reported, and the conversation goes on unharmed", async (_, fail) => {
  const broken = new Proxy({}, { get: () => fail });
  const options = { records: broken } as ReasonBlocksOptions;
  const unrecorded = await stage({ options }, withThinking(STUCK_RUN).slice(-3));
  await new PlainAgent(SESSION).finish(unrecorded.url);
  expect(unrecorded.fake.refusals).toEqual([]);
  expect(unrecorded.errors).toContainEqual(expect.stringContaining("record could not be stored"));

  const { fake, url, errors } = await stage({ originals: { put: fail, get: fail } });
  const agent = new PlainAgent(SESSION);
  await agent.finish(url);

  expect(fake.refusals).toEqual([]);
  expectAppendOnly(fake.requests);
  expect(errors).toContainEqual(expect.stringContaining("Cannot store the originals"));
  expect(await agent.readOutput(url, { handle: handleIn(resultsIn(fake.requests.at(-1))[0]) })).toBe(buildLog("api"));
});

test("a reply that broke off is asked for again with the same bytes, and counts once", async () => {
  const replies = withThinking(STUCK_RUN);
  const { fake, url, calls } = await stage({}, ({ turn, stream }) => ({ ...replies[turn], breakStream: stream }));
  const agent = new PlainAgent(SESSION);
  await agent.step(url);
  await expect((await agent.ask(url, { stream: true })).text()).rejects.toThrow();
  await agent.finish(url);

  expect(fake.refusals).toEqual([]);
  expect(fake.requests[2]?.prompt).toEqual(fake.requests[1]?.prompt);
  expect(calls.map(({ run }) => run?.step.step)).toEqual(replies.map((_, step) => step));
});

describe("the proxy's own routes", () => {
  test("a run takes its experiment from headers, and its outcome from its own caller alone", async () => {
    const store = openStore(":memory:");
    const { url } = await stage({ store });
    const agent = new PlainAgent({ "x-rb-experiment": "rollout", "x-rb-unit": "t1", "x-rb-on-fraction": "0" });
    await agent.finish(url);
    const grade = (run_id: unknown, outcome: string, headers = agent.headers) =>
      post(`${url}/rb/outcome`, { run_id, outcome }, headers);

    expect((await grade(agent.runId, "success")).status).toBe(200);
    expect((await grade(agent.runId, "failure", { "x-api-key": "another" })).status).toBe(404);
    expect((await grade("mistyped", "failure")).status).toBe(404);
    expect((await store.runs.list()).runs).toMatchObject([{ experimentId: "rollout", arm: "off", status: "success" }]);
  });

  test("bad input is named", async () => {
    const { url, fake } = await stage();
    await expect(new PlainAgent({ "x-rb-experiment": "rollout" }).step(url)).rejects.toThrow(/^400 .*x-rb-unit/);
    expect(await (await post(`${url}/rb/outcome`, { outcome: "success" })).text()).toContain("run_id");
    expect(await (await post(`${url}/rb/read_output`, {})).json()).toMatchObject({ is_error: true });
    expect(await (await fetch(`${url}/rb/read_output`, { method: "POST", body: "{" })).text()).toContain("not JSON");
    expect(fake.requests).toEqual([]);
  });

  test("read_output answers over MCP", async () => {
    const { url, fake } = await stage();
    const agent = new PlainAgent();
    await agent.finish(url);
    const params = {
      name: "read_output",
      arguments: { handle: handleIn(resultsIn(fake.requests.at(-1))[0]), from: 8, to: 8 },
    };
    const headers = { ...agent.headers, accept: "application/json, text/event-stream" };
    const response = await post(`${url}/rb/mcp`, { jsonrpc: "2.0", id: 1, method: "tools/call", params }, headers);
    expect(await response.text()).toContain("compiling module 7 of 500");
  });
});

describe("one person's proxy", () => {
  test("keeps a conversation through a new token, and its routes and address to itself", async () => {
    const { url, fake, calls } = await stage({ ownerKey: OWNER_KEY });
    const agent = new PlainAgent(SESSION);
    for (let token = 0; await agent.step(url); token++) agent.headers["x-api-key"] = `token-${token}`;

    expect(fake.refusals).toEqual([]);
    expect(new Set(calls.map(({ run }) => run?.id)).size).toBe(1);
    expect((await post(`${url}/rb/read_output`, {}, agent.headers)).status).toBe(401);
    expect((await agent.ask(new URL(url).origin)).status).toBe(404);
  });

  test("leaves alone a program that the coding agent runs", async () => {
    const { url, fake, calls } = await stage({ ownerKey: OWNER_KEY });
    const program = new PlainAgent();
    await program.finish(url);
    expect(fake.requests.map(({ raw }) => raw)).toEqual(program.sent);
    expect(calls).toEqual([]);
  });
});
