import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type FakeProvider, type FakeReply, inTurns, startFakeProvider } from "@rb/testing";
import { expect, it } from "vitest";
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
  return { cwd, run };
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
