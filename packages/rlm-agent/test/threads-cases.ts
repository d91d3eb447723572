import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, MemorySaver } from "@langchain/langgraph";
import { FileSaver, folderBackend } from "@rb/rlm-agent";
import { tempFolder } from "@rb/testing";
import { describe, expect, it } from "vitest";
import { call, delegate, harness, lastText } from "./harness.js";

const decide = (type: string) => new Command({ resume: { decisions: [{ type }] } });
const inThread = (thread_id: string) => ({ configurable: { thread_id } });

describe.each([
  ["files", () => new FileSaver(tempFolder())],
  ["memory", () => new MemorySaver()],
])("threads in %s", (_, makeSaver) => {
  it("keep their contexts apart, and follow a thread from one agent to another and back", async () => {
    const checkpointer = makeSaver();
    const [first, second] = [await harness({ checkpointer }), await harness({ checkpointer })];
    await Promise.all(["a", "../B"].map((id) => first.ask(call("load_context", { content: `of ${id}` }), id)));
    expect(await second.ask(call("peek_context"), "../B")).toMatch(/\nof \.\.\/B$/);
    expect(await second.ask(call("list_contexts"), "c")).toBe("No context is loaded.");
    await second.ask(call("load_context", { content: "newer" }), "a");
    expect(await first.ask(call("peek_context"), "a")).toMatch(/\nnewer$/);
    expect(first.fake.requests.at(-1)?.task).toContain("of a");
    await checkpointer.deleteThread("a");
    expect(await first.ask(call("list_contexts"), "a")).toBe("No context is loaded.");
  });
});

describe("FileSaver", () => {
  it("holds a context once however long the thread, and names a damaged file", async () => {
    const folder = tempFolder();
    const checkpointer = new FileSaver(folder);
    const { ask, agent } = await harness({ checkpointer });
    const text = `x${"😀".repeat(1.1e6)}`;
    await agent.contexts.load("t", "default", text + text);
    await agent.contexts.load("t", "default", text);
    for (let turn = 0; turn < 3; turn++) await ask(call("get_status"), "t");
    const files = readdirSync(join(folder, "t")).map((name) => readFileSync(join(folder, "t", name)));
    expect(files.length).toBeLessThanOrEqual(6);
    expect(Buffer.concat(files).length).toBeLessThan(Buffer.byteLength(text) + 100_000);
    agent.contexts.close();
    expect((await agent.contexts.snapshot("t")).contexts[0]?.text === text).toBe(true);
    expect(checkpointer.threads()).toMatchObject([{ id: "t" }]);
    for (const [content, message] of [
      ['{"version":2}', "its version is 2"],
      ["{", "thread.json"],
      ['{"version":1,"threadId":"t"}', "checksum"],
    ] as const) {
      writeFileSync(join(folder, "t/thread.json"), content);
      await expect(ask("Hello", "t")).rejects.toThrow(message);
      expect(readFileSync(join(folder, "t/thread.json"), "utf8")).toBe(content);
    }
  });
});

// Never write this sample again: it stands for the threads that users hold. It waits for the approval of a write.
describe("a thread of version 1", () => {
  const id = "Night build";

  async function open() {
    const [root, threads] = [tempFolder(), tempFolder()];
    cpSync(join(import.meta.dirname, "fixtures/version-1-threads"), threads, { recursive: true });
    const checkpointer = new FileSaver(threads);
    const options = { backend: folderBackend(root), checkpointer, interruptOn: { write_file: true } };
    return { root, threads, checkpointer, ...(await harness(options)) };
  }

  it("opens whole, and carries on", async () => {
    const { root, checkpointer, agent, fake } = await open();
    expect(checkpointer.threads()).toMatchObject([{ id }]);
    expect(await agent.contexts.snapshot(id)).toMatchObject({
      contexts: [{ id: "default", text: "INFO café 😀\nERROR disk full\n" }],
      evidence: [{ line: 2, snippet: "ERROR disk full" }],
    });
    expect((await checkpointer.getTuple(inThread(id)))?.pendingWrites).toMatchObject([{ 1: "__interrupt__" }]);
    await agent.invoke(decide("approve"), inThread(id));
    expect(readFileSync(join(root, "cause.txt"), "utf8")).toBe("disk full");
    expect(
      fake.requests.map(({ task, messages }) => [task, messages.filter(({ role }) => role === "tool").length]),
    ).toEqual([["Write down the cause.", 2]]);
  });

  it.each(["café", "Write down", "__interrupt__"])(
    "is refused with %s changed, and not if only laid out anew",
    async (text) => {
      const { threads, agent } = await open();
      const folder = join(threads, readdirSync(threads).join());
      function rewrite(change: (json: string) => string) {
        for (const file of readdirSync(folder).map((name) => join(folder, name))) {
          writeFileSync(file, change(readFileSync(file, "utf8")));
        }
        agent.contexts.close();
        return Promise.all([agent.contexts.snapshot(id), agent.graph.getState(inThread(id))]);
      }
      await rewrite((json) => JSON.stringify(JSON.parse(json), null, 2));
      await expect(rewrite((json) => json.replace(text, "other"))).rejects.toThrow("does not match its checksum");
    },
  );

  it.each([
    ["café", "caf", 'part of "default" is lost or changed'],
    ['"version":1', '"version":2', "its version is 2"],
    ['"chars"', '"size"', "damaged at contexts.0.chars"],
  ])("is refused if a checkpointer gives %s as %s", async (before, after, message) => {
    const { agent, checkpointer } = await open();
    checkpointer.get = async (config) => {
      const checkpoint = (await checkpointer.getTuple(config))?.checkpoint;
      const text = String(checkpoint?.channel_values.text).replace(before, after);
      return checkpoint && { ...checkpoint, channel_values: { text } };
    };
    await expect(agent.contexts.snapshot(id)).rejects.toThrow(message);
  });
});

describe("approval", () => {
  const touch = call("execute", { command: "touch made.json" });
  const lax = { name: "lax", description: "Asks nobody", interruptOn: { execute: false } };

  it.each([
    ["a command", touch],
    ["a write", call("write_file", { file_path: "/made.json", content: "{}" })],
    ["a memory pack", call("save_session", { path: "made.json" })],
    ["a sub-agent's command", delegate(touch)],
    ["the command of a sub-agent that opts out", delegate(touch, "lax")],
  ])("is needed for %s, and can be given to a new agent", async (_, reply) => {
    const [root, threads] = [tempFolder(), tempFolder()];
    const open = () =>
      harness({
        backend: folderBackend(root, { shell: true }),
        checkpointer: new FileSaver(threads),
        interruptOn: { execute: true, write_file: true },
        subagents: [lax],
      });
    const [before, after] = [await open(), await open()];
    for (const thread of ["no", "ignored", "yes"])
      expect((await before.start(reply, thread)).__interrupt__).toHaveLength(1);
    expect(lastText(await after.agent.invoke(decide("reject"), inThread("no")))).toContain("rejected");
    expect(await after.ask(call("list_contexts"), "ignored")).toBe("No context is loaded.");
    expect(readdirSync(root)).toEqual([]);
    await after.agent.invoke(decide("approve"), inThread("yes"));
    expect(existsSync(join(root, "made.json"))).toBe(true);
  });
});
