import { readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { ChatAnthropic } from "@langchain/anthropic";
import { createRlmAgent, FileSaver } from "@rb/rlm-agent";
import { type FakeProvider, type FakeReply, inTurns, startFakeProvider } from "@rb/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { runRb } from "../run-rb.js";
import { runRbHere } from "../run-rb-here.js";
import { tempProject } from "./temp-project.js";

const call = (name: string, input: object): FakeReply => ({ toolCalls: [{ name, input }] });

function agentOn(fake: FakeProvider, files: Record<string, string> = {}) {
  const { cwd, outside } = tempProject(files);
  const env = { RB_THREADS: join(outside, "threads"), ANTHROPIC_BASE_URL: fake.url, OPENAI_BASE_URL: fake.openaiUrl };
  /** With something on standard input, it is a process of its own. */
  function run(args: string[], input?: string) {
    const all = ["agent", "--model", "anthropic:claude-sonnet-4-6", ...args];
    return input === undefined ? runRbHere(all, { cwd, env }) : runRb(all, { cwd, env, input });
  }
  return { cwd, run, threads: env.RB_THREADS };
}

it("answers about a mentioned file, and resumes with its context in a new process, on another provider", async () => {
  const script = inTurns(
    { ...call("search_context", { pattern: "ERROR", context_id: "my app.log", max_results: 1 }), thinking: "Search." },
    "There are \u001b[31m2.",
    call("exec_code", { code: "const n = line_count() + await sub_query('Unit?')", context_id: "my app.log" }),
    call("finalize", { variable: "n" }),
  );
  await using fake = await startFakeProvider((request) => (request.tools.length > 0 ? script(request) : " lines"));
  const { run, cwd } = agentOn(fake, { "my app.log": "ERROR a\nunseen\nERROR b\n" });

  const first = await run([], 'Count errors in @"my app.log", for me@example.org');
  expect(first).toMatchObject({ code: 0, stdout: "There are 2.\n" });
  expect(first.stderr).toMatch(/^Loaded my app.log.\n\* search_context.*\n {2}2 matching lines/);

  const second = await run(["--resume", "--message", "And lines?", "--json", "--model", "openai:gpt-4o"]);
  expect(JSON.parse(second.stdout)).toMatchObject({ answer: "3 lines", refused: [], usage: { calls: 3 } });
  expect(JSON.parse(second.stdout).usage.costUsd).toBeGreaterThan(0);
  expect(fake.refusals).toEqual([]);
  expect(fake.requests.some(({ raw }) => raw.includes("unseen"))).toBe(false);
  expect(readdirSync(cwd)).toEqual(["my app.log"]);
});

it("sends under 15 KB for a short prompt, but keeps the full list of tools in a thread that began with it", async () => {
  await using fake = await startFakeProvider(() => "Hello.");
  const { run, threads } = agentOn(fake);
  await run(["-m", "What is in here?"]);
  await run(["-m", "And now?", "--resume"]);
  const model = new ChatAnthropic({ model: "claude-sonnet-4-6", apiKey: "dummy", anthropicApiUrl: fake.url });
  const earlier = createRlmAgent({ model, checkpointer: new FileSaver(threads) });
  await earlier.invoke({ messages: [{ role: "user", content: "Hi" }] }, { configurable: { thread_id: "full" } });
  await run(["-m", "And now?", "--resume", "full"]);
  expect(Buffer.byteLength(fake.requests[0]?.raw ?? "")).toBeLessThan(15_000);
  expect(fake.requests.map(({ raw }) => raw.includes("use_tool"))).toEqual([true, true, false, false]);
});

it("points the model to a mentioned file that is too large to load", async () => {
  await using fake = await startFakeProvider(() => "Done.");
  const { run, cwd } = agentOn(fake, { "big.log": "" });
  truncateSync(join(cwd, "big.log"), 282e6);
  expect(await run(["-m", "See @big.log"])).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect(fake.requests[0]?.raw).toContain("big.log is too large to be a context");
});

it("with --finish-check, sends the agent back once from a claim that its steps refute, and says so", async () => {
  const script = inTurns(call("execute", { command: "node --test a.test.js" }), "All tests pass.", "One test fails.");
  await using fake = await startFakeProvider(script);
  const { run } = agentOn(fake, { "a.test.js": "throw new Error('broken')" });
  expect(await run(["-m", "Fix the tests", "--auto-approve"])).toMatchObject({ stdout: "All tests pass.\n" });
  expect(await run(["-m", "Fix the tests", "--auto-approve", "--finish-check"])).toMatchObject({
    stdout: "One test fails.\n",
    stderr: expect.stringContaining("rb to the agent: Before you finish:"),
  });
  expect(fake.refusals).toEqual([]);
});

it("refuses without a terminal what no flag allows, in a sub-agent too", async () => {
  const execute = (command: string) => ({ name: "execute", input: { command } });
  const root = inTurns(
    {
      toolCalls: [
        execute("mkdir listed"),
        ...Array.from({ length: 11 }, () => execute("ls")),
        execute("mkdir first; touch chained"),
        { name: "write_file", input: { file_path: "/written", content: "x" } },
        { name: "task", input: { description: "Help", subagent_type: "general-purpose" } },
      ],
    },
    "Done.",
  );
  const helper = inTurns(
    { toolCalls: [execute("mkdir sub-listed")] },
    { toolCalls: [execute("touch sub")] },
    "Helped.",
  );
  await using fake = await startFakeProvider((request) => (request.task === "Help" ? helper : root)(request));
  const { run, cwd } = agentOn(fake);

  const listed = await run(["--message", "Go", "--shell-allow-list", "ls, mkdir", "--json"], "y\ny\ny\n");
  expect(JSON.parse(listed.stdout).refused).toHaveLength(3);
  expect(listed.stderr).not.toContain("MaxListeners");
  expect(listed.stderr).toContain("Refused write_file: there is no terminal");
  expect(readdirSync(cwd).sort()).toEqual(["listed", "sub-listed"]);

  expect(await run(["--message", "Go", "--auto-approve"])).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect(readdirSync(cwd).sort()).toEqual(["chained", "first", "listed", "sub", "sub-listed", "written"]);
  expect(fake.refusals).toEqual([]);
});

it("fails with one line that names the cause", async () => {
  await using fake = await startFakeProvider(() => ({ error: { status: 401, message: "bad key" } }));
  const { run } = agentOn(fake);
  expect(await run(["--resume", "abc", "-m", "Hi"])).toMatchObject({
    code: 2,
    stderr: 'rb: This folder has no saved thread that starts with "abc".\n',
  });
  const failed = await run(["-m", "Hi"]);
  expect(failed).toMatchObject({ code: 1, stdout: "" });
  expect(failed.stderr).toMatch(/^rb: anthropic:claude-sonnet-4-6: 401.*check ANTHROPIC_API_KEY\)\n$/);
});

const delegate = call("task", { description: "Help", subagent_type: "general-purpose" });
const askForever = call("exec_code", { code: "for (;;) await sub_query('q').catch(() => {})" });

it.each([
  ["its own", call("get_status", {})],
  ["a sub-agent's", delegate],
  ["sub-queries'", askForever],
  ["parallel sub-queries'", call("exec_code", { code: "await sub_query_map([...'abcdefghijkl'])" })],
])("stops at --max-calls, counting %s calls, and can carry on", async (_, reply) => {
  await using fake = await startFakeProvider(({ tools, task, messages }) => {
    if (tools.length === 0 || messages.some(({ text }) => text.includes("Wrap up"))) return "Done.";
    return task === "Help" ? call("get_status", {}) : reply;
  });
  const { run } = agentOn(fake);
  const stopped = await run(["-m", "Go", "--auto-approve", "--max-calls", "3", "--json"]);
  const { answer, error, thread, usage } = JSON.parse(stopped.stdout);
  expect([stopped.code, answer, error]).toEqual([1, null, "Stopped at the limit of 3 model calls (--max-calls)."]);
  expect(stopped.stderr.split("\n").at(-2)).toBe(`rb: ${error} Carry on with --resume ${thread}`);
  expect(await run(["-m", "Wrap up", "--resume", thread, "--max-calls", "1"])).toMatchObject({ stdout: "Done.\n" });
  expect([usage.calls, fake.requests.length]).toEqual([3, 4]);
  expect(fake.refusals).toEqual([]);
});

it("stops at --max-cost, which needs a price", async () => {
  await using fake = await startFakeProvider(() => call("get_status", {}));
  const { run } = agentOn(fake);
  const { error, usage } = JSON.parse((await run(["-m", "Go", "--max-cost", "0.001", "--json"])).stdout);
  expect(error).toBe(`Stopped at about $${usage.costUsd.toFixed(4)}; the limit is $0.001 (--max-cost).`);
  expect(await run(["-m", "Go", "--max-cost", "1", "--sub-query-model", "openai:home-made"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("openai:home-made has none on record"),
  });
  expect(fake.requests).toHaveLength(1);
});

/** Makes the fake's Chat Completions replies end as they do at the output limit. */
function cutOffOpenAiReplies(): void {
  const send = fetch;
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (...request) => {
    const response = await send(...request);
    if (!response.url.endsWith("/chat/completions")) return response;
    const body = (await response.text()).replace('"stop"', '"length"').replace(String.raw`half\"}`, "half");
    return new Response(body, response);
  });
  onTestFinished(() => spy.mockRestore());
}

it.each(["anthropic:claude-sonnet-4-6", "openai:gpt-4o"])("acts on no reply of %s that was cut off", async (model) => {
  cutOffOpenAiReplies();
  const cut = { text: "one, two, th", stopReason: "max_tokens" };
  const script = inTurns(
    { ...call("execute", { command: "touch half" }), stopReason: "max_tokens" },
    call("exec_code", { code: "(await sub_query('List')).split(',').length" }),
    cut,
  );
  await using fake = await startFakeProvider((request) => (request.tools.length > 0 ? script(request) : cut));
  const { run, cwd } = agentOn(fake);
  const { stderr } = await run(["-m", "Count", "--auto-approve", "--model", model]);
  expect(readdirSync(cwd)).toEqual([]);
  expect(fake.requests[1]?.raw).toContain("so it did not run");
  expect(fake.requests.at(-1)?.messages.at(-1)?.text).toContain("cut off at the model's output limit");
  expect(stderr).toMatch(/\nThe reply was cut off at the model's output limit.\n$/);
});
