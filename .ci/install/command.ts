// The rb command outside the checkout: once from its tarballs, and once from the repository's git URL.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inTurns } from "../../packages/testing/src/fake/in-turns.js";
import { startFakeProvider } from "../../packages/testing/src/fake/start-fake-provider.js";
import { root } from "../pnpm.mjs";
import { filesIn } from "../workspace.js";
import { cleanEnv, closureOf, emptyProject, type Project, tarballOf } from "./project.js";

const CONVERSATION = [
  { role: "user", content: "List the files." },
  {
    role: "assistant",
    content: "",
    tool_calls: [{ id: "1", type: "function", function: { name: "ls", arguments: "{}" } }],
  },
  { role: "tool", tool_call_id: "1", content: "a.ts" },
  { role: "assistant", content: "There is one." },
];

async function checkServer(rb: string, project: Project): Promise<void> {
  const server = spawn(rb, ["serve", "--port", "0"], { cwd: project.folder, env: cleanEnv, timeout: 120_000 });
  const exited = once(server, "exit");
  try {
    const link = await new Promise<string>((resolve, reject) => {
      for (const input of [server.stdout, server.stderr]) {
        createInterface({ input }).on("line", (line) => {
          const [found] = /http:\/\/127\.0\.0\.1:\d+\/\S*#\S+/.exec(line) ?? [];
          if (found) resolve(found);
        });
      }
      exited.then(() => reject(new Error("rb serve printed no sign-in link")));
    });
    const [, script = ""] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(link)).text()) ?? [];
    assert.match((await fetch(new URL(script, link))).headers.get("content-type") ?? "", /javascript/);
  } finally {
    server.kill();
    await exited;
  }
}

/** Both providers' SDKs, the sandbox's worker and the reasoning tools load only when they are used. */
async function checkModelCommands(rb: string, project: Project): Promise<void> {
  await using fake = await startFakeProvider(
    inTurns({ toolCalls: [{ name: "exec_code", input: { code: "6 * 7" } }] }, "Done."),
  );
  const env = { ANTHROPIC_BASE_URL: fake.url, OPENAI_BASE_URL: fake.openaiUrl, RB_THREADS: "threads" };
  for (const model of ["anthropic:claude-sonnet-4-6", "openai:gpt-4o"]) {
    assert.equal(await project.run(rb, ["agent", "--model", model, "--message", "Go"], env), "Done.\n");
    assert.match(fake.requests.at(-1)?.messages.at(-1)?.text ?? "", /^42/);
  }
  assert.match(await project.run(rb, ["think", "--mock", "Why?"]), /mock run/);
}

/** A command's own files may import what no run above has reached. */
async function checkImports(rb: string, project: Project): Promise<void> {
  const commands = join(dirname(realpathSync(rb)), "commands");
  const files = filesIn(commands, /\.js$/).map((file) => pathToFileURL(file).href);
  assert(files.length > 0);
  const code = `for (const file of ${JSON.stringify(files)}) await import(file);`;
  await project.run(process.execPath, ["--input-type=module", "--eval", code]);
}

async function checkCommand(rb: string, project: Project): Promise<string> {
  const json = async (...args: string[]) => JSON.parse(await project.run(rb, [...args, "--json"]));
  assert.match(await project.run(rb, ["demo"]), /semantic_loop/);

  writeFileSync(join(project.folder, "run.json"), JSON.stringify(CONVERSATION));
  assert.equal((await json("replay", "run.json")).runs[0].toolCalls, 1);

  mkdirSync(join(project.folder, "src"));
  writeFileSync(join(project.folder, "src/a.ts"), 'import "./b.js";');
  writeFileSync(join(project.folder, "src/b.ts"), "");
  assert.deepEqual((await json("graph", "src")).edges, [["a.ts", "b.ts"]]);

  await project.run(rb, ["memory", "add", "Sessions expire after an hour"]);
  assert.match(await project.run(rb, ["memory", "search", "session expired"]), /after an hour/);

  await checkServer(rb, project);
  await checkModelCommands(rb, project);
  await checkImports(rb, project);
  return project.run(rb, ["--help"]);
}

using fromTarballs = emptyProject();
await fromTarballs.install(closureOf("@rb/cli").map(tarballOf));
const help = await checkCommand(join(fromTarballs.folder, "node_modules/.bin/rb"), fromTarballs);
console.log("rb runs from its tarballs");

using fromGit = emptyProject();
const prefix = join(fromGit.folder, "global");
await fromGit.install(["--global", "--install-links", `--prefix=${prefix}`, `git+${pathToFileURL(root)}`]);
assert.equal(await checkCommand(join(prefix, "bin/rb"), fromGit), help);
const megabytes = Number.parseInt(await fromGit.run("du", ["-sm", prefix]), 10);
assert(megabytes <= 100, `the git install takes ${megabytes} MB`);
console.log("the same rb runs from the git URL");
