import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type FakeReply, startFakeProvider } from "@rb/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { RB_BIN } from "../run-rb.js";
import { hasScript } from "./open-terminal.js";
import { tempProject } from "./temp-project.js";

const REPLIES: Record<string, FakeReply> = {
  fix: { toolCalls: [{ name: "edit_file", input: { file_path: "/a.js", old_string: "a - b", new_string: "a + b" } }] },
  hide: { toolCalls: [{ name: "execute", input: { command: "echo a\x1b]0;; echo hidden\x07" } }] },
  "two\nlines": { text: "One message." },
};

it.skipIf(!hasScript)(
  "with its output piped, asks with a diff, shows hidden text and takes a paste",
  async () => {
    await using fake = await startFakeProvider(({ messages }) => {
      const asked = messages.findLastIndex(({ text }) => text in REPLIES);
      const result = messages.slice(asked).find(({ role }) => role === "tool");
      return result ? `Result: ${result.text}` : (REPLIES[messages[asked]?.text ?? ""] ?? "");
    });
    const { cwd, outside } = tempProject({ "a.js": "sum = a - b\n" });
    const env = { ...process.env, NODE: process.execPath, RB_BIN, RB_THREADS: outside, ANTHROPIC_BASE_URL: fake.url };
    const command = '"$NODE" "$RB_BIN" agent --model anthropic:claude-sonnet-4-6 | cat';
    const terminal = spawn("script", ["-qec", command, "/dev/null"], { cwd, env: { ...env, SHELL: "/bin/sh" } });
    onTestFinished(() => void terminal.kill());
    let screen = "";
    terminal.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
    async function type(keys: string, expected: RegExp): Promise<void> {
      screen = "";
      terminal.stdin.write(keys);
      await vi.waitFor(() => expect(stripVTControlCharacters(screen).replaceAll("\r", "")).toMatch(expected), 40_000);
    }

    await type("", /> $/);
    await type("fix\r", /-sum = a - b\n\+sum = a \+ b\nEdit \/a.js\? \[y\/N\] $/);
    await type("\r", /The user refused.*\n> $/);
    expect(readFileSync(join(cwd, "a.js"), "utf8")).toBe("sum = a - b\n");
    await type("fix\r", /\[y\/N\] $/);
    await type("y\r", /Result: Successfully.*\n> $/);
    expect(readFileSync(join(cwd, "a.js"), "utf8")).toBe("sum = a + b\n");
    await type("hide\r", /\$ echo a\\u\{1b\}\]0;; echo hidden\\u\{7\}\n.*\[y\/N\] $/);
    await type("n\r", /The user refused.*\n> $/);
    await type("two\rlines\r", /One message.\n> $/);
    await type("/tokens\r", /7 model calls.*\n> $/);
    await type("/threads\r", /\* \w{8} .* fix\n> $/);
    const closed = once(terminal, "close");
    await type("/quit\r", /rb agent --resume \w{8}/);
    expect(await closed).toEqual([0, null]);
    expect(fake.refusals).toEqual([]);
  },
  120_000,
);
