import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export const RB_BIN = join(import.meta.dirname, "../dist/bin.js");

interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string | Buffer;
}

/** Runs the built `rb` as a user would. */
export async function runRb(args: readonly string[], { cwd, env, input = "" }: RunOptions = {}) {
  const child = spawn(process.execPath, [RB_BIN, ...args], { cwd, env: { ...process.env, ...env } });
  child.stdin.end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, code: child.exitCode };
}
