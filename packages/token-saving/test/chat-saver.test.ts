import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type ChatMessage, ChatSaver, type ChatState } from "@rb/token-saving";
import { describe, expect, it, vi } from "vitest";
import { passingLog, sourceCode, word } from "./run.js";

const TASK: ChatMessage = { role: "user", content: "Fix it." };
const turn = (command: string, content: ChatMessage["content"]): ChatMessage[] => [
  {
    role: "assistant",
    content: null,
    tool_calls: [{ id: "same", function: { name: "bash", arguments: JSON.stringify({ command }) } }],
  },
  { role: "tool", tool_call_id: "same", content },
];

describe("ChatSaver", () => {
  it("changes only the long result, and never the caller's history", async () => {
    const history = [TASK, ...turn("pytest", passingLog(500))];
    const before = structuredClone(history);
    const saver = new ChatSaver();
    const sent = await saver.shorten(history);
    expect(sent.map((message, index) => message === history[index])).toEqual([true, true, false]);
    expect(history).toEqual(before);
    expect(await saver.shorten(history)).toEqual(sent);
    expect(saver.stats).toMatchObject({
      compressions: 1,
      charsSaved: passingLog(500).length - String(sent[2]?.content).length,
    });
  });

  it("keeps an image, and does not count it by its length", async () => {
    const image = { type: "image_url", image_url: { url: `data:image/png;base64,${"A".repeat(99_000)}` } };
    const history = [
      TASK,
      ...turn("shot", [{ type: "text", text: "ok" }, image]),
      ...turn("pytest", [{ type: "text", text: passingLog(500) }, image]).slice(1),
    ];
    const sent = await new ChatSaver().shorten(history);
    expect(sent[2]).toBe(history[2]);
    expect(sent[3]?.content).toEqual([{ type: "text", text: expect.stringContaining("[Shortened") }, image]);
  });

  it("sends the same requests when it is resumed from JSON before every call", async () => {
    const history = [TASK];
    const steady = new ChatSaver({ earlyExitMinCallIndex: 5, signalsFn: () => ({ streak: 1 }) });
    let resume: ChatState | undefined;
    for (let call = 0; call < 12; call++) {
      history.push(...(call % 2 ? turn("pytest", passingLog(90)) : turn("cat a.py", sourceCode(20, `f${call % 4}`))));
      const resumed = new ChatSaver({ earlyExitMinCallIndex: 5, signalsFn: () => ({ streak: 1 }), resume });
      const sent = await steady.shorten(history);
      expect(await resumed.shorten(structuredClone(history))).toEqual(sent);
      expect(sent.findLastIndex(({ role }) => role === "user")).toBe(call < 4 ? 0 : 11);
      resume = JSON.parse(JSON.stringify(resumed.state));
    }
    expect(resume?.stats).toEqual({ ...steady.stats, earlyExits: 1 });
  });

  const CLAUDE = { thinking_blocks: [{ type: "thinking", thinking: "Hm.", signature: "c2ln" }] };
  const OPENAI = { reasoning_details: [{ type: "reasoning.encrypted", data: "c2ln", format: "openai-responses-v1" }] };
  const reads = (count: number, thinking = {}): ChatMessage[] =>
    Array.from({ length: count }, (_, n) => turn(`cat ${word(n)}.py`, sourceCode(20, word(n))))
      .flat()
      .map((message) => (message.role === "assistant" ? { ...message, ...thinking } : message));

  it.each([
    ["no thinking", undefined, {}, true],
    ["Claude's thinking, on a model that it does not know", undefined, CLAUDE, false],
    ["Claude's thinking, on a model that binds", "claude-opus-5-5", CLAUDE, false],
    ["Claude's thinking, on an older model", "claude-sonnet-4-6", CLAUDE, true],
    ["OpenAI's reasoning", undefined, OPENAI, true],
  ])("folds in mid-turn only where history is not bound: %s", async (_, model, thinking, folds) => {
    const history = [TASK, ...reads(30, thinking)];
    expect((await new ChatSaver({ model }).shorten(history)).length < history.length).toBe(folds);
  });

  it("folds bound history when the user speaks, and sends no thinking behind the change", async () => {
    const history = [TASK, ...reads(30, CLAUDE), { role: "assistant", content: "Done.", ...CLAUDE }, TASK];
    const sent = await new ChatSaver({ readOutput: true }).shorten(history);
    expect(sent.map(({ role }) => role).join(" ")).toBe("user assistant tool assistant tool assistant user");
    expect(sent.map((message) => "thinking_blocks" in message).lastIndexOf(true)).toBe(1);
  });

  it("gives a turn its thinking back when the history is wound back into it", async () => {
    const working = [TASK, ...reads(30, CLAUDE)];
    const saver = new ChatSaver({ readOutput: true });
    await saver.shorten([...working, { role: "assistant", content: "Done.", ...CLAUDE }, TASK]);
    expect(saver.state.folds).toHaveLength(1);
    expect(await saver.shorten(working)).toEqual(working);
  });

  it("keeps a fold through a restart, and forgets it when the history is wound back", async () => {
    const history = [TASK, ...reads(30)];
    const saver = new ChatSaver({ readOutput: true });
    const sent = await saver.shorten(history);
    const resumed = new ChatSaver({ mode: "off", resume: JSON.parse(JSON.stringify(saver.state)) });
    expect(sent.length).toBeLessThan(20);
    expect(await resumed.shorten([...history, TASK])).toEqual([...sent, TASK]);
    expect(await resumed.shorten(history.slice(0, 21))).toEqual(history.slice(0, 21));
  });

  it("does not fold the first request after a version 1 state, only later ones", async () => {
    const history = [TASK, ...reads(30)];
    const saver = new ChatSaver({ readOutput: true, resume: { ...new ChatSaver().state, version: 1 } });
    expect(await saver.shorten(history)).toHaveLength(history.length);
    expect(saver.state.version).toBe(2);
    expect((await saver.shorten([...history, TASK])).length).toBeLessThan(20);
  });

  it("puts its note inside the newest result when asked to", async () => {
    const exit = { earlyExitMinCallIndex: 1, earlyExitText: "Stop.", signalsFn: () => ({ streak: 1 }) };
    const sent = await new ChatSaver({ ...exit, placement: "results" }).shorten([TASK, ...turn("ls", "a.py")]);
    expect(sent).toEqual([TASK, ...turn("ls", "a.py\n\nStop.")]);
  });

  it("warns of a hook that fails, when nobody listens", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const saver = new ChatSaver({ compressor: () => Promise.reject(new Error("broken")) });
    await saver.shorten([TASK, ...turn("pytest", passingLog(500))]);
    expect([warn.mock.calls, saver.stats.compressions]).toEqual([[["broken", "RbWarning"]], 1]);
    warn.mockRestore();
  });

  // The samples must never be made again: they stand for the states that users already hold.
  it.each([1, 2])("carries on from a version %i state with the very messages that were sent", async (version) => {
    const sample = readFileSync(new URL(`fixtures/state-version-${version}.json`, import.meta.url), "utf8");
    const { state, history, sent } = JSON.parse(sample);
    const saver = new ChatSaver({ mode: "off", resume: state });
    expect(await saver.shorten([...history, TASK])).toEqual([...sent, TASK]);
    expect(saver.stats).toEqual(state.stats);
    expect(sent).not.toEqual(history);
  });

  it("names what is wrong with its input", async () => {
    expect(() => new ChatSaver({ resume: { version: 3 } as unknown as ChatState })).toThrow('"resume.version"');
    await expect(new ChatSaver().shorten([TASK, { content: "x" } as ChatMessage])).rejects.toThrow("Message 1 is not");
  });
});

describe("read_output", () => {
  async function readerOf(text: string) {
    const history = [TASK, ...turn("pytest", text)];
    const saver = new ChatSaver({ readOutput: true });
    const handle = /read_output (\w+)/.exec(String((await saver.shorten(history))[2]?.content))?.[1];
    return (input: object) => saver.readOutput(JSON.stringify({ handle, ...input }), history);
  }

  it("returns the original, a range, or numbered matching lines", async () => {
    const read = await readerOf(passingLog(500));
    expect(await read({})).toBe(passingLog(500));
    expect(await read({ from: 1, to: 3, match: "", offset: 0 })).toBe(passingLog(3));
    expect(await read({ match: "CASE_250 " })).toBe("251:tests/test_api.py::test_case_250 PASSED [50%]");
    expect(new ChatSaver().tool.function).toMatchObject({ name: "read_output", parameters: { required: ["handle"] } });
  });

  it("keeps the definition that stored conversations were signed with", () => {
    const definition = JSON.stringify(new ChatSaver().tool.function, (key, value) =>
      key === "$schema" ? undefined : value,
    );
    expect(hash("sha256", definition).slice(0, 16)).toBe("b967036206ccf2b3");
  });

  it("pages a huge original without losing or splitting a character", async () => {
    const text = `x${"😀".repeat(150_000)}`;
    const read = await readerOf(text);
    const [, first = "", offset] = /^(.*)\n\[.* offset (\d+)\]$/.exec(await read({})) ?? [];
    expect(first.isWellFormed()).toBe(true);
    expect(first + (await read({ offset: Number(offset) }))).toBe(text);
  });

  it.each([
    [{ handle: "00000000" }, "No result in this conversation"],
    [{ from: 501 }, "only 500 lines"],
    [{ from: 9, to: 2 }, "is after"],
    [{ from: "x" }, '"from"'],
    [{ match: "(a+)+$" }, "No line holds"],
  ])("explains %o", async (input, message) => {
    expect(await (await readerOf(passingLog(500)))(input)).toContain(message);
  });
});
