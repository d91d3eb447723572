// The rb command outside the checkout: once from its tarballs, and once from the repository's git URL.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { root } from "../pnpm.mjs";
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
console.log("the same rb runs from the git URL");
