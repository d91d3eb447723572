import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { runRb } from "../run-rb.js";
import { standInClaude, tempFolder } from "./stand-in-claude.js";

const MARKETPLACE = join(import.meta.dirname, "../../../../packages/reasonkit");
const ENHANCE = ["enhance", "--model", "claude-cli", "Why?"];

const readJson = async (...path: string[]) => JSON.parse(await readFile(join(...path), "utf8"));

test("the plugin's command, found through its marketplace, passes a prompt to claude as text", async () => {
  const [entry] = (await readJson(MARKETPLACE, ".claude-plugin/marketplace.json")).plugins;
  expect((await readJson(MARKETPLACE, entry.source, ".claude-plugin/plugin.json")).name).toBe(entry.name);
  const command = await readFile(join(MARKETPLACE, entry.source, "commands/reasonkit.md"), "utf8");
  const prompt = '--help $(echo expanded) `echo too` "it\'s" $HOME';
  const script = /```sh\n(.*?)```/s.exec(command)?.[1]?.replace(/^PROMPT$/m, () => prompt) ?? "";
  const claude = await standInClaude('console.log(prompt.includes("Sort it") ? \'{"mode": "direct"}\' : "Because.")');

  const { stdout } = await promisify(execFile)("/bin/sh", ["-c", script], { env: { ...claude.env, CLAUDECODE: "1" } });

  expect(stdout).toBe("Because.\n");
  const call = {
    args: expect.arrayContaining(["-p", "--tools", ""]),
    prompt: expect.stringContaining(prompt),
    nested: null,
  };
  expect(await claude.calls()).toEqual([call, call]);
});

test("says what claude said when it fails, and that input piped beside an argument is not read", async () => {
  const { env } = await standInClaude('console.log("Please run /login"); process.exit(1)');
  const run = promisify(execFile)("/bin/sh", ["-c", "echo text | rb enhance --model claude-cli Why"], { env });
  await expect(run).rejects.toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/Standard input is not read.*\/login/s),
  });
});

test("says to install claude when there is none", async () => {
  const result = await runRb(ENHANCE, { env: { PATH: await tempFolder() } });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("Install Claude Code") });
});

test("Ctrl-C ends claude, and still prints the trace", async () => {
  const { env } = await standInClaude('process.kill(process.ppid, "SIGINT"); setTimeout(() => {}, 100_000)');
  const { code, stdout } = await runRb([...ENHANCE, "--json"], { env });
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { error: "The run was aborted.", trace: { callCount: 1 } }]);
});
