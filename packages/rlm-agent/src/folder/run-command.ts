import { spawn } from "node:child_process";
import { once } from "node:events";
import { messageOf } from "@rb/types/internal";
import type { ExecuteResponse } from "deepagents";

/** A command gets only these variables. A list of what to hide would miss some provider's key. */
const PASSED_ON = /^(PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TZ|LANG|LANGUAGE|LC_[A-Z]+|VIRTUAL_ENV|JAVA_HOME|GOPATH)$/;
const MAX_OUTPUT_CHARS = 10_000_000;
/** How long to wait for output that a program outside the command's group still holds open. */
const DRAIN_MS = 1_000;

/** One listener serves every running command, as Node warns about more than ten. */
const killers = new Set<() => void>();
function killAll(): void {
  for (const kill of killers) kill();
}

interface CommandOptions {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
  readonly onOutput?: (text: string, command: string) => void;
}

/** Runs a command in a process group of its own, which ends with it, so that nothing is left running. */
export async function runCommand(command: string, options: CommandOptions): Promise<ExecuteResponse> {
  const { cwd, timeoutMs, signal } = options;
  signal?.throwIfAborted();
  const inherited = Object.entries(process.env).filter(([name]) => PASSED_ON.test(name));
  const env = { ...Object.fromEntries(inherited), ...options.env };
  const child = spawn("sh", ["-c", command], { cwd, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  let stoppedFor = "";

  function killGroup(): void {
    try {
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group has already ended.
    }
  }
  function stop(reason: string): void {
    stoppedFor ||= `[The command was stopped: ${reason}.]\n`;
    killGroup();
  }

  const streams = [child.stdout, child.stderr];
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      if (output.length < MAX_OUTPUT_CHARS) output += text;
      else stop(`it printed more than ${MAX_OUTPUT_CHARS} characters`);
      try {
        options.onOutput?.(text, command);
      } catch (error) {
        stop(`onOutput threw: ${messageOf(error)}`);
      }
    });
  }
  const timer = setTimeout(() => stop(`it ran for more than ${timeoutMs} ms`), timeoutMs);
  child.on("exit", () => {
    clearTimeout(timer);
    killGroup();
    setTimeout(() => streams.map((stream) => stream.destroy()), DRAIN_MS).unref();
  });
  signal?.addEventListener("abort", killGroup);
  if (killers.size === 0) process.on("exit", killAll);
  killers.add(killGroup);
  try {
    await once(child, "close");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", killGroup);
    killers.delete(killGroup);
    if (killers.size === 0) process.off("exit", killAll);
  }
  signal?.throwIfAborted();
  const truncated = output.length >= MAX_OUTPUT_CHARS;
  return { output: stoppedFor + output || "(no output)", exitCode: child.exitCode ?? 1, truncated };
}
