import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { FIXTURES, fixtureText, jsonLines, read, readContent, requestOf, requestTexts } from "./files.js";

describe("the same conversation in each format", () => {
  it.each([
    ["ai-sdk.json", "ai-sdk"],
    ["anthropic-messages.json", "anthropic-messages"],
    ["atif.json", "atif"],
    ["claude-code.jsonl", "claude-code"],
    ["codex.jsonl", "codex"],
    ["gemini-cli.json", "gemini-cli"],
    ["gemini-cli.jsonl", "gemini-cli"],
    ["langchain.json", "langchain"],
    ["mini-swe-agent-v1.traj.json", "mini-swe-agent-v1"],
    ["mini-swe-agent-v2.traj.json", "mini-swe-agent-v2"],
    ["openai-chat.json", "openai-chat"],
    ["opencode.json", "opencode"],
    ["pi.jsonl", "pi"],
    ["openhands-sdk.jsonl", "openhands"],
    ["openhands.json", "openhands"],
    ["runs.jsonl", "runs"],
    ["swe-agent.traj", "swe-agent"],
  ])("recognises %s by its content", async (name, format) => {
    const { runs, problems } = await readContent(fixtureText(name), "unnamed");
    expect(problems).toEqual([]);
    expect(runs[0]).toMatchObject({ format, task: "Make the café tests pass." });
    const [first, second, ...others] = runs[0]?.calls ?? [];
    expect(others).toEqual([]);
    expect(first?.reply.toolCalls).toMatchObject([{ name: "bash", input: { command: "npm test" } }]);
    expect(second?.reply).toMatchObject({ text: "The sum skips the last item.", toolCalls: [] });
    expect(requestOf(second).slice(-3)).toMatchObject([
      { role: "user" },
      { role: "assistant", text: expect.stringMatching(/^I will run the tests\./) },
      { role: "tool", callId: first?.reply.toolCalls[0]?.id, text: "1 failed: totals are off by one\nexit 1" },
    ]);
  });

  it.each([
    "atif.json",
    "claude-code.jsonl",
    "codex.jsonl",
    "gemini-cli.json",
    "gemini-cli.jsonl",
    "langchain.json",
    "opencode.json",
    "pi.jsonl",
    "mini-swe-agent-v1.traj.json",
    "mini-swe-agent-v2.traj.json",
  ])("counts each token of %s once", async (name) => {
    const { runs } = await read(join(FIXTURES, name));
    expect(runs[0]?.calls.map(({ usage }) => usage)).toEqual([
      { fresh: 1000, cacheRead: 0, cacheWrite: 0, output: 20 },
      { fresh: 1100, cacheRead: 900, cacheWrite: 0, output: 20 },
    ]);
  });

  it.each([
    "atif.json",
    "claude-code.jsonl",
    "codex.jsonl",
    "gemini-cli.jsonl",
    "mini-swe-agent-v2.traj.json",
    "opencode.json",
    "openhands.json",
    "pi.jsonl",
  ])("keeps the time and model of %s", async (name) => {
    const { runs } = await read(join(FIXTURES, name));
    expect(runs[0]?.calls[0]).toMatchObject({ time: Date.UTC(2026, 2, 1, 10, 0, 1), model: expect.any(String) });
  });
});

describe("message lists", () => {
  const user = { role: "user", content: "Go." };
  const done = { role: "assistant", content: "Done." };

  it("reads a run's own id, grade and task", async () => {
    const { runs } = await read(join(FIXTURES, "runs.jsonl"));
    expect(runs).toMatchObject([
      { id: "first", outcome: "failure", taskId: "cafe-1", exitStatus: "gave up", calls: [{ model: "gpt-4o" }, {}] },
      { id: "second", outcome: undefined, calls: [{ model: undefined }, {}] },
    ]);
  });

  it("gives a list, a message a line and a list of runs the same id", async () => {
    const forms = [JSON.stringify([user, done]), jsonLines(user, done), JSON.stringify([{ messages: [user, done] }])];
    const ids = await Promise.all(forms.map(async (form) => (await readContent(form)).runs.map(({ id }) => id)));
    expect(ids).toEqual(Array(3).fill([expect.stringMatching(/^openai-chat-\w{12}$/)]));
    expect(new Set(ids.flat()).size).toBe(1);
  });

  it("keeps apart two runs with one id", async () => {
    const run = { id: 7, messages: [user, done] };
    expect((await readContent(jsonLines(run, run))).runs.map(({ id }) => id)).toEqual(["7", "7@2"]);
  });

  it("gives no run the id that it made for another", async () => {
    const runs = ["a", "a@2", "a", "a@3"].map((id) => ({ id, messages: [user, done] }));
    const ids = (await readContent(jsonLines(...runs))).runs.map(({ id }) => id);
    expect(ids).toEqual(["a", "a@2", "a@3", "a@3@2"]);
  });

  it("pairs a legacy function call with its result, and keeps arguments that are not JSON", async () => {
    const call = { role: "assistant", content: null, function_call: { name: "run", arguments: '{"cmd": "ls' } };
    const { runs } = await readContent(JSON.stringify([user, call, { role: "function", content: "a.txt" }, done]));
    const [toolCall] = runs[0]?.calls[0]?.reply.toolCalls ?? [];
    expect(toolCall?.input).toBe('{"cmd": "ls');
    expect(requestOf(runs[0]?.calls[1]).at(-1)).toEqual({ role: "tool", callId: toolCall?.id, text: "a.txt" });
  });

  it("passes over images, and says when it leaves out anything else", async () => {
    const image = { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } };
    const messages = [
      { role: "user", content: [{ type: "text", text: "Look." }, image] },
      { role: "assistant", content: [{ type: "widget", name: "ls" }] },
    ];
    const { runs, problems } = await readContent(JSON.stringify(messages));
    expect(requestTexts(runs[0])).toEqual([["Look."]]);
    expect(problems).toMatchObject([{ kind: "warning", message: 'left out content of the type "widget"' }]);
  });

  it("is bound from the first request that holds signed thinking", async () => {
    const thought = { role: "assistant", content: [{ type: "thinking", thinking: "Hm.", signature: "abc" }] };
    const { runs } = await readContent(JSON.stringify([user, done, user, thought, user, done]));
    expect(runs[0]?.calls.map(({ bound }) => bound)).toEqual([false, false, true]);
    expect(runs[0]?.calls[1]?.reply.reasoning).toBe("Hm.");
  });
});

describe("mini-swe-agent v1", () => {
  it("goes by the layout when the version is no number", async () => {
    const trajectory = { ...JSON.parse(fixtureText("mini-swe-agent-v1.traj.json")), info: { mini_version: "dev" } };
    const { runs } = await readContent(JSON.stringify(trajectory));
    expect(runs[0]?.calls[0]?.reply.toolCalls).toHaveLength(1);
  });

  it.each([
    ["no fence", "I am thinking."],
    ["two fences", "```bash\nls\n```\n```bash\npwd\n```"],
    ["a fence that never closes", "```bash\nls"],
  ])("takes a reply with %s for a format error", async (_, content) => {
    const messages = [
      { role: "user", content: "Go." },
      { role: "assistant", content },
      { role: "user", content: "Give one action." },
      { role: "assistant", content: "```bash\nls\n```" },
    ];
    const { runs } = await readContent(JSON.stringify({ trajectory_format: "mini-swe-agent-1", messages }));
    expect(runs[0]?.calls.map(({ reply }) => reply.toolCalls.length)).toEqual([0, 1]);
    expect(requestOf(runs[0]?.calls[1]).at(-1)?.role).toBe("user");
  });
});

describe("SWE-agent", () => {
  it("reads actions written in text, and bills no demonstration", async () => {
    const history = [
      { role: "assistant", content: "An example.", is_demo: true },
      { role: "user", content: "Go." },
      { role: "assistant", content: "Listing.", action: "ls\n" },
      { role: "user", content: "a.txt" },
      { role: "assistant", content: "Done.", action: "submit" },
    ];
    const { runs } = await readContent(JSON.stringify({ trajectory: [], history }));
    expect(runs[0]?.calls.map(({ reply }) => reply.toolCalls[0]?.input)).toEqual([
      { command: "ls" },
      { command: "submit" },
    ]);
    expect(requestOf(runs[0]?.calls[1]).map(({ role }) => role)).toEqual(["assistant", "user", "assistant", "tool"]);
  });
});

describe("OpenHands", () => {
  it("counts parallel actions as one call, in an evaluation's output", async () => {
    const toolCalls = ["a", "b"].map((id) => ({ id, function: { name: "bash", arguments: "{}" } }));
    const response = { choices: [{ message: { role: "assistant", content: "Both.", tool_calls: toolCalls } }] };
    const events = ["a", "b"].flatMap((id) => {
      const metadata = { tool_call_id: id, function_name: "bash", model_response: response };
      return [
        { source: "agent", action: "run", tool_call_metadata: metadata },
        { source: "agent", observation: "run", content: id, tool_call_metadata: metadata },
      ];
    });
    const history = [...events, { source: "agent", action: "message", args: { content: "Done." } }];
    const { runs } = await readContent(jsonLines({ instance_id: "cafe-1", history }));
    expect(runs[0]?.taskId).toBe("cafe-1");
    expect(requestTexts(runs[0])).toEqual([[], ["Both.", "a", "b"]]);
  });
});

describe("ATIF", () => {
  const agent = (message: string, more = {}) => ({ source: "agent", message, ...more });
  const trajectory = (steps: unknown[], more = {}) => JSON.stringify({ schema_version: "ATIF-v1.7", steps, ...more });

  it("gives one unnamed output to the last of its calls", async () => {
    const calls = ["a", "b"].map((id) => ({ tool_call_id: id, function_name: "type", arguments: {} }));
    const step = agent("Typing.", { tool_calls: calls, observation: { results: [{ content: "screen" }] } });
    const { runs } = await readContent(trajectory([step, agent("Done.")]));
    expect(requestOf(runs[0]?.calls[1]).slice(1)).toMatchObject([
      { callId: "a", text: "" },
      { callId: "b", text: "screen" },
    ]);
  });

  it("bills no copied step, follows a compaction, and reads sub-agents as runs", async () => {
    const compaction = {
      source: "system",
      message: "Compacted.",
      observation: { results: [{ content: "Summary." }] },
      extra: { context_management: { boundary: "replace" } },
    };
    const steps = [
      { source: "system", message: "Rules." },
      agent("Old.", { is_copied_context: true }),
      agent("One."),
      compaction,
      agent("Two."),
    ];
    const { runs } = await readContent(
      trajectory(steps, { subagent_trajectories: [{ trajectory_id: "t", steps: [agent("Sub.")] }] }),
    );
    expect(requestTexts(runs[0])).toEqual([
      ["Rules.", "Old."],
      ["Rules.", "Compacted.", "Summary."],
    ]);
    expect(runs[1]).toMatchObject({ part: "agent-t", calls: [{ reply: { text: "Sub." } }] });
  });

  it("refuses a later major version by name", async () => {
    const { problems } = await readContent(trajectory([], { schema_version: "ATIF-v2.0" }));
    expect(problems).toMatchObject([{ kind: "error", message: expect.stringContaining("ATIF-v2.0") }]);
  });
});
