import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { isatty } from "node:tty";

export interface Launch {
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

/** A terminal sends these to the client itself. A second Ctrl-C would make it quit. */
const FROM_KEYBOARD: readonly NodeJS.Signals[] = ["SIGINT", "SIGQUIT"];
const SIGNALS: readonly NodeJS.Signals[] = [...FROM_KEYBOARD, "SIGTERM", "SIGHUP"];

/** Runs a program on this process's terminal, and outlives it whatever signal comes. */
export async function runClient(command: string, { args, env }: Launch, install?: string): Promise<Exit> {
  const child = spawn(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
  const hasTerminal = [0, 1, 2].some(isatty);
  const pass = (signal: NodeJS.Signals) => (hasTerminal && FROM_KEYBOARD.includes(signal)) || child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, pass);
  try {
    const [code, signal] = await once(child, "exit");
    return { code, signal };
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code !== "ENOENT") throw new Error(`Cannot start ${command}: ${code}.`, { cause });
    const advice = install ? ` Install it with: npm install -g ${install}` : "";
    throw new Error(`${command} is not installed, or is not on PATH.${advice}`);
  } finally {
    for (const signal of SIGNALS) process.off(signal, pass);
  }
}

/** Ends as the client did, so that a shell or a script cannot tell the difference. */
export function exitAs({ code, signal }: Exit): void {
  process.exitCode = code ?? 128 + (signal ? constants.signals[signal] : 0);
  if (signal && SIGNALS.includes(signal)) process.once("exit", () => process.kill(process.pid, signal));
}
