import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { RB_BIN } from "../run-rb.js";

export async function tempFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "rb-reasoning-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** A folder with `rb` and a stand-in `claude` that runs `body`. As the whole PATH, it hides any real one. */
export async function standInClaude(body: string) {
  const folder = await tempFolder();
  const log = join(folder, "calls.jsonl");
  const claude = `#!${process.execPath}
const fs = require("node:fs");
const prompt = fs.readFileSync(0, "utf8");
const call = { args: process.argv.slice(2), prompt, nested: process.env.CLAUDECODE ?? null };
fs.appendFileSync(${JSON.stringify(log)}, JSON.stringify(call) + "\\n");
${body}`;
  await writeFile(join(folder, "claude"), claude, { mode: 0o755 });
  await writeFile(join(folder, "rb"), `#!/bin/sh\nexec "${process.execPath}" "${RB_BIN}" "$@"`, { mode: 0o755 });
  const calls = async (): Promise<{ args: string[]; prompt: string; nested: string | null }[]> =>
    (await readFile(log, "utf8"))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { env: { PATH: folder }, calls };
}
