import { createRequire } from "node:module";
import { format } from "node:util";
import { vi } from "vitest";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Runs the built `rb` in this process, one run at a time and with no standard input. Loading a provider's SDK takes
 * far longer than most commands do, and this way it happens once for a test file.
 */
export async function runRbHere(args: readonly string[], { cwd = ".", env = {} as Record<string, string> } = {}) {
  // Through Node's own loader, so that the test runner does not transform it.
  const { main } = createRequire(import.meta.url)("../dist/main.js") as typeof import("../src/main.js");
  const output = { stdout: "", stderr: "" };
  const home = process.cwd();
  const listeners = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  const spies = (["stdout", "stderr"] as const).flatMap((name) => {
    function write(text: unknown): boolean {
      output[name] += String(text);
      return true;
    }
    return [
      vi.spyOn(process[name], "write").mockImplementation(write),
      vi
        .spyOn(console, name === "stdout" ? "log" : "error")
        .mockImplementation((...all) => write(`${format(...all)}\n`)),
    ];
  });
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  process.chdir(cwd);
  try {
    await main(args);
    return { ...output, code: Number(process.exitCode ?? 0) };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    for (const signal of SIGNALS) {
      for (const listener of process.listeners(signal)) if (!listeners.has(listener)) process.off(signal, listener);
    }
  }
}
