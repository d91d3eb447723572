import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type FakeReply, startFakeProvider } from "@rb/testing";
import { expect, it, onTestFinished } from "vitest";
import { hasScript, openTerminal } from "./open-terminal.js";
import { tempProject } from "./temp-project.js";

const [ESCAPE, UP, CTRL_C, CTRL_D] = ["\x1b", "\x1b[A", "\x03", "\x04"];
const call = (name: string, input: object): FakeReply => ({ thinking: "Hm.", toolCalls: [{ name, input }] });
const edit = (old_string: string, new_string: string) =>
  call("edit_file", { file_path: "/a.js", old_string, new_string });
/** The text, and then a prompt that waits for the next message. */
const idleAfter = (text: string) => new RegExp(`${text}\n─+\n\n─+\n.*$`);

/** Each user's message that is a key of `turns` gets those replies in order. */
async function chatWith(turns: Record<string, (FakeReply | string)[]>) {
  const fake = await startFakeProvider(({ messages }) => {
    const asked = messages.findLastIndex(({ role, text }) => role === "user" && !text.startsWith("[REASONBLOCKS]"));
    const text = messages[asked]?.text ?? "";
    if (text.includes("replace this conversation")) return "We talked.";
    const replies = messages.slice(asked).filter(({ role }) => role === "assistant").length;
    return turns[text]?.[replies] ?? `Got ${JSON.stringify(text.slice(0, 60))}`;
  });
  onTestFinished(() => fake.close());
  const { cwd, outside } = tempProject({ "a.js": "sum = a - b\n", "my notes.txt": "x" });
  const env = { RB_THREADS: outside, ANTHROPIC_BASE_URL: fake.url };
  const terminal = openTerminal("agent --model anthropic:claude-sonnet-4-6", cwd, env);
  await terminal.type("", /\$0.00 · claude-sonnet-4-6$/);
  return { ...terminal, fake, cwd };
}

it.skipIf(!hasScript)(
  "takes a paste as one message, completes, recalls, renders Markdown and compacts",
  async () => {
    const { type, fake, closed } = await chatWith({
      hi: [{ thinking: "Hm.", text: "# Title\n\n**Bold** \x1b[2Jtext" }],
    });
    await type("hi\r", /Title\n\nBold text\n─+\n\n─+\n\$0.0\d+ · context [\d.]+K of .*$/);
    await type("\x1b[200~one\r\rtwo\r\x1b[201~", /─\none\n\ntwo\n\n─/);
    await type("\r", idleAfter(String.raw`Got "one\\n\\ntwo"`));
    await type("not\rmarked\r", /─\nnot\nmarked\n\n─/);
    await type("\r", idleAfter(String.raw`Got "not\\nmarked"`));
    expect(fake.requests).toHaveLength(3);

    await type(UP, /─\nnot\nmarked\n─/);
    await type(`${CTRL_C}see @not`, /→ my notes.txt/);
    await type("\t", /─\nsee @"my notes.txt"\n─/);
    await type("\r", /Loaded my notes.txt.\n\nGot "see[^─]*\n─/);
    await type("/comp", /→ compact/);
    await type("\r", idleAfter("in place of the earlier messages."));
    await type("next\r", idleAfter('Got "next"'));
    expect(fake.requests.at(-1)?.raw).toContain("We talked.");
    expect(fake.requests.at(-1)?.raw).not.toContain("Title");
    await type(CTRL_D, /rb agent --resume \w{8}$/);
    expect([await closed, fake.refusals]).toEqual([[0, null], []]);
  },
  120_000,
);

it.skipIf(!hasScript)(
  "asks before a change, remembers always, and shows and undoes edits",
  async () => {
    const { type, fake, cwd } = await chatWith({
      fix: [edit("a - b", "a + b"), call("write_file", { file_path: "/b.js", content: "new\n" }), "Fixed."],
      try: [edit("a - b", "0"), "Refused."],
      rename: [edit("sum", "total"), "Renamed."],
    });
    const file = join(cwd, "a.js");
    await type("try\r", /-sum = a - b\n\+sum = 0\n\nEdit \/a.js\?\n> No/);
    await type("also, okay\r", idleAfter("Refused."));
    await type("fix\r", /\+sum = a \+ b\n\nEdit/);
    await type("a\r", idleAfter("Fixed."));
    await type("rename\r", idleAfter("Renamed."));
    await type("/diff\r", /a.js\n@@.*\n-sum = a - b\n\+total = a \+ b\n\nb.js \(new\)\n@@.*\n\+new\n─/);
    await type("/undo\r", idleAfter("Undid the edit of a.js."));
    expect(readFileSync(file, "utf8")).toBe("sum = a + b\n");

    writeFileSync(file, "mine");
    await type("/undo\r", idleAfter("Undid the edit of b.js.\nLeft a.js, .*"));
    expect([readFileSync(file, "utf8"), existsSync(join(cwd, "b.js"))]).toEqual(["mine", false]);
    const [, first] = /(\w{8}) .*try/.exec(await type("/threads\r", idleAfter("try.*"))) ?? [];
    await type("/clear\r", idleAfter("New thread.*"));
    await type("other\r", idleAfter('Got "other"'));
    await type(`/threads ${first}\r`, idleAfter("Resumed thread.*"));
    await type("so\r", /Got "so/);
    expect(fake.requests.at(-1)?.raw).toContain("The user undid your last edits of: b.js");
    expect(fake.refusals).toEqual([]);
  },
  120_000,
);

it.skipIf(!hasScript)(
  "shows the plan and a command's output as it comes, and stops on Esc",
  async () => {
    const execute = (command: string) => call("execute", { command });
    const { type, fake } = await chatWith({
      slow: [
        call("write_todos", { todos: [{ content: "Wait", status: "in_progress" }] }),
        execute("echo st''arted; sleep 60"),
      ],
      list: [execute("ls -a"), execute("ls -l"), execute("ls; echo a\x1b]0;; echo hidden\x07"), "Listed."],
      long: [execute("seq 5000; exit 3"), "Failed."],
    });
    await type("slow\r", /Run this command\?\n> No/);
    await type("y\r", /│ started\n\nPlan: 0 of 1 done\n\[>\] Wait\n\n. Working/);
    await type("later\r", /1 more to send/);
    await type(ESCAPE, /Stopped.*─\nlater\n─/s);
    await type(`${CTRL_C}list\r`, /Similar too: always allow "ls ..."/);
    await type("s\r", /\$ ls; echo a\\u\{1b\}\]0;; echo hidden\\u\{7\}\n\nRun this command/);
    await type("\r", idleAfter("Listed."));
    await type("long\r", /exit 3\n\nRun this command/);
    await type("y\r", /│ 5000\n.*exit code 3/);
    await type("", idleAfter("Failed."));
    expect(fake.refusals).toEqual([]);
  },
  120_000,
);
