import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { openStore } from "@rb/store";
import { sampleStep, tempPath } from "@rb/testing";
import Libsql from "libsql";
import { expect, it } from "vitest";

const startWriter = (path: string, name: number, count: number) =>
  spawn(
    process.execPath,
    [join(import.meta.dirname, "fixtures/writer.mjs"), path, `${name}`, `${count}`, JSON.stringify(sampleStep(0))],
    {
      stdio: ["ignore", "pipe", "inherit"],
    },
  );

const everything = { query: "ledger", topK: 1000, scoreThreshold: 0 };

it("loses nothing when four processes create one store and write to one run", async () => {
  const path = tempPath();
  const exits = await Promise.all([0, 1, 2, 3].map((name) => once(startWriter(path, name, 60), "exit")));
  expect(exits.map(([code]) => code)).toEqual([0, 0, 0, 0]);
  await using store = openStore(path);
  const run = await store.readRun("shared");
  expect(run).toMatchObject({ stepCount: 240, costUsd: 60 });
  expect(run?.steps).toHaveLength(240);
  expect(await store.findings.search("code", everything)).toHaveLength(240);
});

it("keeps every acknowledged write of a process that is killed, and no half of one", async () => {
  const path = tempPath();
  for (const [name, killAfter] of [3, 17, 40].entries()) {
    const writer = startWriter(path, name, 1000);
    const exited = once(writer, "exit");
    let acknowledged = 0;
    for await (const _ of createInterface(writer.stdout)) if (++acknowledged === killAfter) writer.kill("SIGKILL");
    expect(await exited).toEqual([null, "SIGKILL"]);

    await using store = openStore(path);
    const run = await store.readRun("shared");
    const findings = await store.findings.list("code");
    expect(run?.steps.map(({ step }) => step)).toEqual(
      expect.arrayContaining(Array.from({ length: acknowledged }, (_, index) => name * 1000 + index)),
    );
    expect(findings.filter(({ content }) => content.includes(`w${name}n`)).length).toBeGreaterThanOrEqual(acknowledged);
    expect(run?.stepCount).toBe(run?.steps.length);
    expect(await store.findings.search("code", everything)).toHaveLength(findings.length);
  }
});

it("waits for another writer without blocking the event loop", async () => {
  const path = tempPath();
  await using store = openStore(path);
  const other = new Libsql(path);
  other.exec("begin immediate");
  setTimeout(() => other.exec("commit"), 30);
  expect(await store.findings.store("code", [{ content: "Waited" }])).toHaveLength(1);
  expect(other.inTransaction).toBe(false);
});

it("answers reads while a write waits for the lock", async () => {
  const path = tempPath();
  await using store = openStore(path);
  const other = new Libsql(path);
  other.exec("begin immediate");
  const writing = store.findings.store("code", [{ content: "Waited" }]);
  expect(await store.findings.list("code")).toEqual([]);
  other.exec("commit");
  expect(await writing).toHaveLength(1);
});

it("lets two stores in one process share a file", async () => {
  const path = tempPath();
  await using first = openStore(path);
  await using second = openStore(path);
  await Promise.all(
    [first, second, first, second].map((store, n) => store.findings.store("code", [{ content: `Fact ${n}` }])),
  );
  expect(await second.findings.list("code")).toHaveLength(4);
});
