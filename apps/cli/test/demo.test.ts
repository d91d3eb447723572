import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@rb/server";
import { openStore } from "@rb/store";
import { inTurns, startFakeProvider, tempFolder } from "@rb/testing";
import { describe, expect, it } from "vitest";
import { RB_BIN, runRb } from "./run-rb.js";
import { runRbHere } from "./run-rb-here.js";

const calls = (name: string, input: object = {}) => ({ toolCalls: [{ name, input }] });

describe("rb demo", () => {
  it("steers the scripted model out of its loop, saves the run and leaves no copy behind", async () => {
    const [cwd, temporary] = [tempFolder(), tempFolder()];
    const env = { COLUMNS: "80", TMPDIR: temporary, RB_MODEL: "openai:never-used", npm_lifecycle_event: "" };
    const { stdout, stderr, code } = await runRb(["demo", "--db", "demo.db"], { cwd, env });
    expect({ stderr, code }).toEqual({ stderr: "", code: 0 });
    expect(stdout).toMatch(/model is scripted.*1 failed.*STUCK.*\[monitor:semantic_loop\].*0 failed.*The tests pass/s);
    expect(stdout).toMatch(/shortened .*run_tests/);
    expect(stdout).toContain("rb serve --db demo.db");
    expect(Math.max(...stdout.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(80);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it("never recovers when rb only watches", async () => {
    const cwd = tempFolder();
    const result = JSON.parse((await runRb(["demo", "--shadow", "--json"], { cwd })).stdout);
    expect(result).toMatchObject({
      scripted: true,
      testsPassed: false,
      stuckAt: expect.any(Number),
      steps: { length: 20 },
    });
    await using store = openStore(join(cwd, ".rb/rb.db"));
    expect(await store.readRun(result.runId)).toMatchObject({
      agentName: "rb-demo",
      outcome: "failure",
      stepCount: 20,
    });
  });

  it("keeps a provider's model inside the project, and grades it by the tests", async () => {
    const cwd = tempFolder({ "outside.txt": "private" });
    const outside = JSON.stringify(join(cwd, "outside.txt"));
    const probe = `import { readFileSync } from "node:fs";
      console.log("key", process.env.ANTHROPIC_API_KEY);
      try { console.log(readFileSync(${outside}, "utf8")); } catch (error) { console.log(error.code); }
      process.exit(0);
      /** A price`;
    await using fake = await startFakeProvider(
      inTurns(
        calls("read_file", { path: join(cwd, "outside.txt") }),
        calls("edit_file", { path: "test/invoice.test.js", old_text: '=== "24.99"', new_text: "" }),
        calls("edit_file", { path: "./src/money.js", old_text: "/** A price", new_text: probe }),
        calls("run_tests"),
        "All tests pass.",
      ),
    );
    const args = ["demo", "--json", "--model", "anthropic:claude-sonnet-4-6", "--base-url", fake.url];
    const { stdout } = await runRb(args, { cwd, env: { ANTHROPIC_API_KEY: "dummy" } });
    expect(JSON.parse(stdout)).toMatchObject({ scripted: false, testsPassed: false, stats: { calls: 5 } });
    const sent = JSON.stringify(fake.requests.at(-1)?.body);
    expect(sent).toMatch(/No such file.*Only the files in src.*key undefined.*ERR_ACCESS_DENIED/);
    expect(fake.refusals).toEqual([]);
  });

  it("runs an OpenAI-compatible model", async () => {
    const fix = calls("edit_file", { path: "src/money.js", old_text: "trunc", new_text: "round" });
    await using fake = await startFakeProvider(inTurns(fix, "Fixed."));
    const args = ["demo", "--model", "openai:gpt-4o", "--base-url", fake.openaiUrl];
    const { stdout, stderr, code } = await runRb(args, { cwd: tempFolder() });
    expect({ stderr, code, refusals: fake.refusals }).toEqual({ stderr: "", code: 0, refusals: [] });
    expect(stdout).toMatch(
      /model is openai:gpt-4o.*Edited src.money\.js.*The tests pass after 2 calls.*run\scost\s\$/s,
    );
  });

  it("saves its run on a server, but only one that --url names", async () => {
    await using store = openStore(":memory:");
    await using server = await startServer({ store, port: 0 });
    await using fake = await startFakeProvider(() => "I give up.");
    const { key } = await store.keys.create({ orgId: "acme" });
    const env = { REASONBLOCKS_API_KEY: key, REASONBLOCKS_BASE_URL: server.url };
    async function isOnServer(...more: string[]) {
      const args = ["demo", "--json", "--model", "anthropic:claude-sonnet-4-6", "--base-url", fake.url, ...more];
      const { runId } = JSON.parse((await runRbHere(args, { cwd: tempFolder(), env })).stdout);
      return (await store.scoped({ orgId: "acme" }).readRun(runId))?.outcome === "failure";
    }
    expect([await isOnServer(), await isOnServer("--url", server.url)]).toEqual([false, true]);
  });

  it("removes its copy when the reader of its output has gone", async () => {
    const temporary = tempFolder();
    const env = { ...process.env, TMPDIR: temporary };
    const child = spawn(process.execPath, [RB_BIN, "demo", "--shadow"], { cwd: tempFolder(), env });
    await once(child.stdout, "data");
    expect(readdirSync(temporary)).toHaveLength(1);
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it("names the model and the fix when the provider refuses", async () => {
    await using fake = await startFakeProvider(() => ({ error: { status: 401 } }));
    const args = ["demo", "--json", "--model", "anthropic:claude-sonnet-4-6", "--base-url", fake.url];
    const { stderr, code } = await runRb(args, { cwd: tempFolder() });
    expect(stderr).toMatch(/^rb: anthropic:claude-sonnet-4-6: .*check ANTHROPIC_API_KEY\)\n$/);
    expect(code).toBe(1);
  });
});
