import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { openStore } from "@rb/store";
import {
  buildLog,
  expectAppendOnly,
  fakeWorld,
  handleIn,
  PlainAgent,
  resultsIn,
  STUCK_RUN,
  tempFolder,
  withThinking,
} from "@rb/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { RB_BIN, runRb } from "../run-rb.js";
import { newDatabase } from "../server/serve.js";

const REPLIES = withThinking(STUCK_RUN);

/** `rb proxy` in a process of its own, until the test ends. */
async function proxy(db: string, upstream: string) {
  const args = [RB_BIN, "proxy", "--port", "0", "--json", "--db", db, "--upstream", `anthropic=${upstream}`];
  const child = spawn(process.execPath, args, { env: {} });
  const [log, exited] = [text(child.stderr), once(child, "exit")];
  async function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    return { code: (await exited)[0], log: await log };
  }
  onTestFinished(async () => void (await stop("SIGKILL")));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => [])]);
  if (!line) throw new Error(await log);
  return { url: String(JSON.parse(line).url), stop };
}

test.each([
  ["its history", {}],
  ["its id", { "x-rb-conversation": "c1" }],
])("a conversation known by %s survives kill -9, between calls and during one", async (_, headers) => {
  const { db } = await newDatabase();
  let running: Awaited<ReturnType<typeof proxy>>;
  const { fake } = await fakeWorld(async ({ turn, attempt }) => {
    if (turn === 2 && attempt === 0) await running.stop("SIGKILL");
    return REPLIES[turn] ?? "";
  });
  const agent = new PlainAgent(headers);
  running = await proxy(db, fake.url);
  await expect(agent.finish(running.url)).rejects.toThrow("fetch failed");
  running = await proxy(db, fake.url);
  for (let call = 2; call < 6; call++) await agent.step(running.url);
  await running.stop("SIGKILL");
  running = await proxy(db, fake.url);

  expect(await agent.readOutput(running.url, { handle: handleIn(resultsIn(fake.requests.at(-1))[0]) })).toBe(
    buildLog("api"),
  );
  await agent.finish(running.url);
  expect(fake.refusals).toEqual([]);
  expectAppendOnly(fake.requests);
  expect(await running.stop("SIGTERM")).toEqual({ code: 0, log: "" });
});

test("two proxies on one database take turns at ten conversations", async () => {
  const database = await newDatabase();
  const { fake } = await fakeWorld(REPLIES);
  const proxies = await Promise.all([proxy(database.db, fake.url), proxy(database.db, fake.url)]);
  const tasks = Array.from({ length: 10 }, (_, index) => `Mend build ${index}.`);
  const agents = tasks.map((task, index) => new PlainAgent(index % 2 ? { "x-rb-conversation": task } : {}, task));
  await Promise.all(agents.map((agent) => agent.finish(...proxies.map(({ url }) => url))));
  await Promise.all(proxies.map(({ stop }) => stop("SIGTERM")));

  expect(fake.refusals).toEqual([]);
  for (const task of tasks) expectAppendOnly(fake.requests.filter((request) => request.task === task));
  await using store = await database.open();
  expect((await store.runs.list()).runs.map(({ stepCount }) => stepCount)).toEqual(tasks.map(() => REPLIES.length));
});

test("no credential is in the store, the log or an error, and the store is its owner's alone", async () => {
  const db = join(tempFolder(), "rb.db");
  const { fake } = await fakeWorld(REPLIES);
  // They look like no vendor's keys, so masking cannot hide a leak.
  const secrets = { "x-api-key": "hush-1", authorization: "Bearer hush-2", cookie: "hush-3", "x-rb-caller": "hush-4" };
  const { url, stop } = await proxy(db, `${fake.url.replace("//", "//me:hush-5@")}?key=hush-6`);
  const agent = new PlainAgent(secrets);
  await agent.finish(url);
  expect(fake.requests[0]?.headers).toMatchObject({ "x-api-key": "hush-1", authorization: "Bearer hush-2" });
  await fake.close();
  const refusal = await (await agent.ask(url)).text();
  const { log } = await stop("SIGTERM");

  expect(refusal).toContain("Cannot reach");
  expect(log).toContain("Cannot reach");
  const files = readdirSync(dirname(db)).map((name) => join(dirname(db), name));
  const stored = files.map((file) => readFileSync(file, "latin1")).join();
  expect(stored).toContain("compiling module 250");
  expect([refusal, log, stored].map((each) => each.includes("hush"))).toEqual([false, false, false]);
  expect(files.map((file) => statSync(file).mode & 0o077)).toEqual(files.map(() => 0));
});

test("originals expire", async () => {
  const db = join(tempFolder(), "rb.db");
  await using store = openStore(db);
  await store.originals.put("run", new Map([["new", "text"]]));
  vi.spyOn(Date, "now").mockReturnValueOnce(Date.now() - 31 * 24 * 3_600_000);
  await store.originals.put("run", new Map([["old", "text"]]));
  vi.restoreAllMocks();
  await proxy(db, "http://127.0.0.1:1");
  expect([await store.originals.get("old"), await store.originals.get("new")]).toEqual([undefined, "text"]);
});

test("a bad start says why in one line", async () => {
  const db = join(tempFolder(), "rb.db");
  const { fake } = await fakeWorld();
  const { port } = new URL(fake.url);
  const cases: [string[], number, string][] = [
    [["--port", port], 1, `port ${port}: it is in use`],
    [["--upstream", "http://me:hush@localhost:1"], 2, "NAME=URL"],
    [["--upstream", "mine=localhost:1/hush"], 2, "http://"],
    [["--max-cost", "0"], 2, "above 0"],
  ];
  for (const [args, code, cause] of cases) {
    const result = await runRb(["proxy", "--db", db, ...args]);
    expect(result).toEqual({ code, stdout: "", stderr: expect.stringContaining(cause) });
    expect(result.stderr).toMatch(/^rb: (?!.*hush).*\n$/);
  }
});
