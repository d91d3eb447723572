import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { startFakeProvider } from "@rb/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { standInClaude } from "../reasoning/stand-in-claude.js";
import { RB_BIN, runRb } from "../run-rb.js";
import { tempProject } from "./temp-project.js";

async function connect(cwd: string, flags: string[] = [], env?: Record<string, string>) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [RB_BIN, "mcp", ...flags], cwd, env }),
  );
  onTestFinished(() => client.close());
  async function call(name: string, input: Record<string, unknown>, signal?: AbortSignal): Promise<string> {
    const { content, isError } = await client.callTool({ name, arguments: input }, { signal });
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    if (isError) throw new Error(text);
    return text;
  }
  const { tools } = await client.listTools();
  const notReadOnly = tools.filter(({ annotations }) => !annotations?.readOnlyHint).map(({ name }) => name);
  return { call, names: tools.map(({ name }) => name), notReadOnly };
}

it("offers only the groups and tools of --tools, and refuses a name that it lacks", async () => {
  const { cwd } = tempProject({});
  const { names } = await connect(cwd, ["--tools", "memory, exec_code"]);
  expect(names).toEqual(["recall_findings", "store_finding", "exec_code"]);
  expect(await runRb(["mcp", "--tools", "memroy"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/no "memroy".*memory, impact/),
  });
});

it("serves memory, impact and contexts, confined to its folder", async () => {
  const { cwd, outside } = tempProject({ "dates.ts": "export {}", "app.log": "ERROR a\nINFO b\n" });
  writeFileSync(join(outside, "other.ts"), "import './project/dates.js'");
  symlinkSync(join(outside, "other.ts"), join(cwd, "link.ts"));
  const { call, names, notReadOnly } = await connect(cwd);
  expect(notReadOnly).toEqual(["store_finding", "save_session"]);
  expect(names).not.toContain("reasonkit_think");

  expect(await call("recall_findings", { query: "dates" })).toContain("No findings");
  expect(readdirSync(cwd)).not.toContain(".rb");
  await call("store_finding", { content: "Dates are parsed as UTC", file_path: "dates.ts" });
  expect(await call("recall_findings", { query: "parsed dates" })).toContain("Dates are parsed as UTC");

  expect(await call("impact_analysis", { file_path: "dates.ts" })).not.toMatch(/main.ts|other.ts|link.ts/);
  writeFileSync(join(cwd, "main.ts"), "import './dates.js'");
  expect(await call("impact_analysis", { file_path: "dates.ts" })).toContain("main.ts");

  await call("load_file_context", { path: "app.log" });
  expect(await call("exec_code", { code: "grep(ctx, /ERROR/)" })).toBe('["ERROR a"]');
  await expect(call("exec_code", { code: "await sub_query('q')" })).rejects.toThrow("no model is set");
  await expect(call("search_context", {})).rejects.toThrow("pattern");
  for (const path of ["../other.ts", join(outside, "other.ts"), "link.ts"]) {
    await expect(call("load_file_context", { path })).rejects.toThrow("outside the working folder");
    await expect(call("store_finding", { content: "x", file_path: path })).rejects.toThrow("outside the working");
  }
});

it("adds sub-queries and reasonkit_think when a model is set", async () => {
  const everyField = JSON.stringify({
    ...{ dimensions: [..."abcde"], perspectives: [{ angle: "a", view: "cheap" }], themes: ["cost"], insights: [] },
    ...{ conclusion: "a table", premises: ["it is small"], hidden_premises: [], validity: "valid", reasoning: "so" },
    ...{ fallacies: [], answer: "A table.", confidence: 0.8 },
  });
  await using fake = await startFakeProvider(({ task }) => {
    if (task.includes("Which store?")) return everyField;
    return task === "Hi" ? "Hello" : { error: { status: 401 } };
  });
  const { call, notReadOnly } = await connect(tempProject({}).cwd, [
    "--model",
    "openai:small",
    "--base-url",
    fake.openaiUrl,
  ]);
  expect(notReadOnly).toEqual(["store_finding", "exec_code", "save_session", "reasonkit_think"]);
  expect(await call("exec_code", { code: "await sub_query('Hi')" })).toBe("Hello");
  expect(await call("reasonkit_think", { query: "Which queue?" })).toContain("check OPENAI_API_KEY");
  expect(fake.requests.at(-1)?.task).toContain("Which queue?");

  const thought = JSON.parse(await call("reasonkit_think", { query: "Which store?" }));
  expect(thought).toMatchObject({ success: true, answer: "A table.", findings: { laserlogic: { validity: "valid" } } });
  expect(thought.steps).toHaveLength(6);
});

it("fails a sub-query whose reply was cut off", async () => {
  await using fake = await startFakeProvider(() => ({ text: "one, tw", stopReason: "max_tokens" }));
  const { call } = await connect(tempProject({}).cwd, ["--model", "anthropic:small", "--base-url", fake.url]);
  await expect(call("exec_code", { code: "await sub_query('List')" })).rejects.toThrow("cut off");
});

it("ends the model's call when the client cancels reasonkit_think", async () => {
  const { cwd } = tempProject({});
  const { env } = await standInClaude(
    'fs.writeFileSync("draft", String(process.pid)); fs.renameSync("draft", "pid"); setTimeout(() => {}, 40_000)',
  );
  const { call } = await connect(cwd, ["--model", "claude-cli"], env);
  const cancel = new AbortController();
  const thinking = call("reasonkit_think", { query: "Which queue?" }, cancel.signal);
  await vi.waitUntil(() => existsSync(join(cwd, "pid")), 20_000);
  cancel.abort();
  await expect(thinking).rejects.toThrow();
  const pid = Number(readFileSync(join(cwd, "pid"), "utf8"));
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), 20_000);
});
