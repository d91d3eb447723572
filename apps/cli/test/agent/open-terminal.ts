import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { RB_BIN } from "../run-rb.js";

/** util-linux's `script` gives a program a real terminal. */
export const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

/** Runs `rb` in a terminal of 80 by 24, and reads its screen as a user would see it. */
export function openTerminal(args: string, cwd: string, env: Record<string, string>) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const child = spawn("script", ["-qec", `stty cols 80 rows 24; exec "$NODE" "$RB_BIN" ${args}`, "/dev/null"], {
    cwd,
    env: { ...process.env, ...env, NODE: process.execPath, RB_BIN, SHELL: "/bin/sh", TERM: "xterm-256color" },
  });
  const closed = once(child, "close");
  // The agent may still be saving its thread, in a folder that is removed next.
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  child.stdout.on("data", (bytes) => terminal.write(bytes));

  function screen(): string {
    const { active } = terminal.buffer;
    const lines = Array.from({ length: active.length }, (_, row) => active.getLine(row)?.translateToString().trimEnd());
    return lines.join("\n").trimEnd();
  }

  return {
    closed,
    async type(keys: string, expected: RegExp): Promise<string> {
      child.stdin.write(keys);
      await vi.waitFor(() => expect(screen()).toMatch(expected), 40_000);
      return screen();
    },
  };
}
