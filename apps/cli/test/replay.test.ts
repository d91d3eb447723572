import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Replayer, readRuns } from "@rb/replay";
import { startServer } from "@rb/server";
import { openStore } from "@rb/store";
import { tempFolder } from "@rb/testing";
import { describe, expect, it } from "vitest";
import { chatRunning, looping, reading } from "../../../packages/replay/test/conversations.js";
import { jsonLines } from "../../../packages/replay/test/files.js";
import { claudeSession } from "../../../packages/replay/test/sessions.js";
import { runRb as runWithProgress } from "./run-rb.js";

/** Progress lines come only when a replay is slow, so they are left out. */
async function runRb(...args: Parameters<typeof runWithProgress>) {
  const result = await runWithProgress(...args);
  return { ...result, stderr: result.stderr.replace(/^\d+ runs? replayed; file .*\n/gm, "") };
}

const runs = jsonLines(
  { id: "loops", model: "gpt-4o", outcome: "failure", messages: looping },
  { id: "reads", outcome: "success", messages: reading(6) },
);

/** An environment in which every agent's logs would be under `home`. */
function homeAt(home: string) {
  const moved = ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "XDG_DATA_HOME", "OPENCODE_DB"];
  const unset = [...moved, "PI_CODING_AGENT_DIR", "PI_CODING_AGENT_SESSION_DIR"].map((name) => [name, ""]);
  return { ...Object.fromEntries(unset), HOME: home, USERPROFILE: home, COLUMNS: "80", TZ: "UTC" };
}

describe("rb replay", () => {
  it("finds an agent's logs, and audits any number of runs on one screen", async () => {
    const output = Array.from({ length: 600 }, (_, line) => `step ${line} passed`).join("\n");
    const usage = (call: number) => ({
      ...{
        input_tokens: 0,
        output_tokens: 10,
        cache_read_input_tokens: 3000 * call,
        cache_creation_input_tokens: 3000,
      },
      cache_creation: { ephemeral_1h_input_tokens: 3000 },
    });
    const calls = (run: number) =>
      Array.from({ length: 30 }, (_, call) => ({
        id: `r${run}c${call}`,
        minute: run * 1440,
        output: `${call}\n${output}`,
        usage: usage(call),
      }));
    const logs = Array.from({ length: 12 }, (_, run) => [
      `.claude/projects/shop/${run}.jsonl`,
      claudeSession(`s${run}`, calls(run)),
    ]);
    const env = homeAt(tempFolder(Object.fromEntries(logs)));
    const { stdout, code } = await runRb(["replay", "--since", "2026-05-03"], { env });
    expect(code).toBe(0);
    expect(stdout).toMatch(/^\$9\.36 for 300 calls in 10 runs \(Claude Code\), 2026-05-03 to 2026-05-12\n/);
    expect(stdout).toMatch(/Cache reads +\$3\.9\d +42% +Bash results .*Cache writes +\$5\.40 +58%.*Dearest runs/s);
    expect(stdout).toMatch(
      /rb would save ~\$.*\n {2}rb wrap claude .*five-minute .*\$2\.0\d:\sCLAUDE_CODE_PROMPT_CACHE_TTL=5m\n$/s,
    );
    const lines = stdout.trimEnd().split("\n");
    expect(lines.length).toBeLessThanOrEqual(24);
    expect(lines.filter(({ length }) => length > 80)).toEqual([]);
  });

  it("names the replayed mode in the command that collects its saving", async () => {
    const log = Array.from({ length: 2000 }, (_, line) => `tests/test_shop.py::test_${line} PASSED`).join("\n");
    const messages = chatRunning(["pytest -v tests/a", "pytest -v tests/b"], () => log);
    const cwd = tempFolder({ "run.jsonl": jsonLines({ id: "tests", agent: "codex", model: "gpt-4o", messages }) });
    const { stdout } = await runRb(["replay", "run.jsonl", "--mode", "append-only"], { cwd });
    expect(stdout).toContain("  rb wrap --mode append-only codex  ");
  });

  it("says where it looked when no agent has logs", async () => {
    const { stderr, code } = await runRb(["replay"], { env: homeAt(tempFolder({})) });
    expect(stderr).toMatch(/No recorded runs in .*\.claude.*\.codex.*give a file or a folder/s);
    expect(code).toBe(1);
  });

  it("says that a bill with no usage flatters rb, and that its cache misses are unknown", async () => {
    const { stdout } = await runRb(["replay", "runs.jsonl", "--run", "loops"], {
      cwd: tempFolder({ "runs.jsonl": runs }),
    });
    expect(stdout.replace(/\s+/g, " ")).toMatch(
      /^~\$.*Cache misses: unknown.*the real bill is higher, and rb's share of it lower/,
    );
  });

  it("prints a table that fits the terminal, and one bad file hides no other", async () => {
    const cwd = tempFolder({ "in/bad.json": '{"messages": [,]}', "in/notes.txt": "Notes", "in/runs.jsonl": runs });
    const { stdout, stderr, code } = await runRb(["replay", "in", "--per-run"], { cwd, env: { COLUMNS: "80" } });
    expect(stdout).toMatch(/^loops +8 +~\$0\.\d+ +~\$0\.\d+ +-?[\d.]+%\n +Stuck at call \d: .*npm test/m);
    expect(stdout).toMatch(/^reads +6 +\? +\? +\?\nTotal, 2 runs +14 /m);
    expect(Math.max(...stdout.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(80);
    expect(stderr).toMatch(/^rb: skipped in.notes\.txt: .*known: Claude Code.*\nrb: in.bad\.json: .*not valid JSON\n$/);
    expect(code).toBe(1);
  });

  it("says so when rb would raise a run's bill", async () => {
    const messages = chatRunning(["date"], () => "Friday");
    const cwd = tempFolder({ "run.jsonl": jsonLines({ id: "short", model: "gpt-4o", messages }) });
    const { stdout } = await runRb(["replay", "run.jsonl", "--per-run"], { cwd });
    expect(stdout).toMatch(/^short .* -[\d.]+%$/m);
    expect(stdout).toContain("rb would raise this bill");
    expect(stdout).not.toContain("rb proxy");
  });

  it("reports as JSON, and dumps requests that hold every recorded message", async () => {
    const cwd = tempFolder({ "runs.jsonl": runs });
    const flags = ["--json", "--mode", "classic", "--price-as", "claude-sonnet-4-6", "--dump", "dump.jsonl"];
    const { stdout, stderr } = await runRb(["replay", ".", ...flags], { cwd });
    expect(stderr).toBe("");
    expect(JSON.parse(stdout)).toMatchObject({
      runs: [
        { id: "loops", format: "runs", calls: 8, toolCalls: 8, stuckAt: expect.any(Number) },
        { id: "reads", stuckAt: null, shortened: 3 },
      ],
      totals: { calls: 14, unpricedRuns: 0 },
    });
    const lines = readFileSync(join(cwd, "dump.jsonl"), "utf8").trim().split("\n");
    const calls: { run: string; keep: number; append: { content: string }[] }[] = lines.map((line) => JSON.parse(line));
    expect(calls).toHaveLength(14);
    expect(calls.map(({ keep }) => keep > 0)).toEqual(calls.map((_, index) => index !== 0 && index !== 8));
    const last = calls.reduce<{ content: string }[]>(
      (request, { keep, append }) => [...request.slice(0, keep), ...append],
      [],
    );
    const expected = reading(6)
      .slice(0, -2)
      .map((message, index) =>
        message.role === "tool" && index < 8 ? { ...message, content: expect.stringContaining("truncated") } : message,
      );
    expect(last.filter(({ content }) => !content.startsWith("[REASONBLOCKS]"))).toMatchObject(expected);
  });

  it("lists its problems as JSON even when it finds no run", async () => {
    const { stdout, code } = await runRb(["replay", ".", "--json"], { cwd: tempFolder({ "notes.txt": "Notes" }) });
    expect(JSON.parse(stdout)).toMatchObject({ runs: [], problems: [{ kind: "skipped", file: "notes.txt" }] });
    expect(code).toBe(1);
  });

  it("explains each call, and lets no control character through", async () => {
    const hostile = "\u001b[2J\u009b31m\u0007\u202e";
    const messages = [
      ...reading(4),
      ...chatRunning(Array(6).fill("npm test"), () => `Error: ${hostile}boom`, { content: hostile }),
    ];
    const cwd = tempFolder({ "run.jsonl": jsonLines({ id: `a${hostile}b`, messages }) });
    const args = ["replay", "run.jsonl", "--explain", "--mode", "classic"];
    const [text, json] = await Promise.all([runRb(args, { cwd }), runRb([...args, "--json"], { cwd })]);
    expect(text.stdout).toMatch(/^Call 3 {2}NORMAL {2}score 0\.\d\d/m);
    expect(text.stdout).toMatch(/shortened .* chars from call 0: bash cat totals0\.js/);
    expect(text.stdout).toMatch(
      /removed +1\d\d of 200 lines, from: const value2\d.*\n +instead +\[\.\.\. \d+ chars truncated/,
    );
    expect(text.stdout).toMatch(
      /STUCK.*\n +monitors +semantic_loop.*call \d: .*npm test.*note +\[monitor:semantic_loop\]/s,
    );
    expect(JSON.parse(json.stdout).runs[0]).toMatchObject({ id: `a${hostile}b`, steps: { length: 10 } });
    expect(text.stdout + json.stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  });

  it("stores runs once, however often they are saved", async () => {
    const cwd = tempFolder({ "runs.jsonl": runs });
    const save = () => runRb(["replay", "runs.jsonl", "--json", "--save", "--db", "rb.db"], { cwd });
    const [first, second] = [await save(), await save()];
    expect(second).toEqual(first);
    expect(first).toMatchObject({ code: 0, stderr: "Saved 2 runs to rb.db.\n" });
    const store = openStore(join(cwd, "rb.db"));
    try {
      expect(await store.readRun("loops")).toMatchObject({
        task: "Make the totals test pass.",
        outcome: "failure",
        steps: { length: 8 },
      });
    } finally {
      await store.close();
    }
  });

  it("saves to a server, under the key's organisation", async () => {
    await using store = openStore(":memory:");
    await using server = await startServer({ store, port: 0 });
    const { key } = await store.keys.create({ orgId: "acme" });
    const cwd = tempFolder({ "runs.jsonl": runs });
    const saved = await runRb(["replay", "runs.jsonl", "--save", "--url", server.url], {
      cwd,
      env: { REASONBLOCKS_API_KEY: key },
    });
    expect(saved).toMatchObject({ code: 0, stderr: `Saved 2 runs to ${server.url}.\n` });
    expect(await store.scoped({ orgId: "acme" }).readRun("loops")).toMatchObject({ outcome: "failure", stepCount: 8 });
    expect(readdirSync(cwd)).toEqual(["runs.jsonl"]);
  });

  it("saves the last results too when a Replayer is given only a key", async () => {
    await using store = openStore(":memory:");
    await using server = await startServer({ store, port: 0 });
    const { key } = await store.keys.create({ orgId: "acme" });
    const messages = chatRunning(["date"], () => "Friday");
    const folder = tempFolder({ "run.jsonl": jsonLines({ id: "short", messages }) });
    for await (const run of readRuns(folder)) await new Replayer({ apiKey: key, baseUrl: server.url }).replay(run);
    expect(JSON.stringify(await store.scoped({ orgId: "acme" }).readRun("short"))).toContain("Friday");
  });

  it.each([
    [["runs.jsonl", "--price-as", "nobody-knows"], 2, /--price-as: no price is known/],
    [[".", "--dump", "runs.jsonl"], 2, /would overwrite the transcript/],
    [["damaged.json", "--dump", "./damaged.json"], 2, /would overwrite the transcript/],
    [["runs.jsonl", "--db", "rb.db"], 2, /--db needs --save/],
    [["runs.jsonl", "--run", "absent"], 1, /No run has "absent"/],
    [["runs.jsonl", "--since", "last Tuesday"], 2, /--since: "last Tuesday" is no date or age/],
    [["runs.jsonl", "--since", "2026-02-30"], 2, /--since: "2026-02-30" is no date or age/],
    [["runs.jsonl", "--since", "2999-01-01"], 1, /No recorded runs since 2999-01-01 in runs.jsonl/],
    [["missing.json"], 1, /missing\.json: no such file/],
  ])("refuses %j in one line, and changes nothing", async (args, exitCode, message) => {
    const cwd = tempFolder({ "runs.jsonl": runs, "damaged.json": '{"messages": [,]}' });
    const { stdout, stderr, code } = await runRb(["replay", ...args], { cwd });
    expect({ stdout, code, lines: stderr.trim().split("\n").length }).toEqual({ stdout: "", code: exitCode, lines: 1 });
    expect(stderr).toMatch(message);
    expect(readFileSync(join(cwd, "runs.jsonl"), "utf8")).toBe(runs);
  });
});
