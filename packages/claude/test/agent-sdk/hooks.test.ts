import { createSdkMcpServer, type Options } from "@anthropic-ai/claude-agent-sdk";
import type { FileReadOutput, GrepOutput } from "@anthropic-ai/claude-agent-sdk/sdk-tools";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { type ClaudeAgentOptions, claudeAgentHooks, makeClaudeAgentSdkTools } from "@rb/claude/agent-sdk";
import { buildLog, TASK } from "@rb/testing";
import { expect, onTestFinished, test } from "vitest";
import { bash, drain, keepingRb, MODEL, ScriptedCli, STUCK } from "./scripted-cli.js";

function world(run?: ClaudeAgentOptions, own?: Options) {
  const kept = keepingRb();
  const steering = claudeAgentHooks(kept.rb, run);
  return { ...kept, steering, cli: new ScriptedCli(steering.options(own)) };
}

async function connect(server: NonNullable<Options["mcpServers"]>[string] | undefined): Promise<Client> {
  if (!server || !("instance" in server)) expect.unreachable();
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await Promise.all([server.instance.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  return client;
}

const stdoutOf = (output: unknown): string => Object(output).stdout;

test("shortens output in its own shape, steers a loop, and records exactly what was sent", async () => {
  const { steering, cli, errors } = world();
  await drain(cli.turn(STUCK));
  const cut = stdoutOf(cli.outputs[0]);
  expect(cli.outputs[0]).toEqual({ stdout: expect.stringContaining("left-pad"), stderr: "", interrupted: false });
  expect(cut.length).toBeLessThan(buildLog("api").length / 2);
  const { calls } = steering.record;
  expect(calls.flatMap(({ edits }) => edits.map(({ text }) => text))).toEqual([cut]);
  expect(calls.flatMap(({ block }) => block ?? [])).toEqual(cli.context);
  expect(steering.stepLog.flatMap(({ injectionSources }) => injectionSources)).toContain("monitor:semantic_loop");
  expect([steering.stepLog.length, steering.outcome, errors]).toEqual([STUCK.length + 1, "completed", []]);
  expect(steering.stats.savedUsd).toBeGreaterThan(0);
  expect(steering.stepLog.every(({ usageEstimated }) => usageEstimated)).toBe(true);
});

test("a wrapped query adds the usage, once a reply, and the model's words", async () => {
  const { steering, cli } = world();
  await drain(steering.wrap(cli.turn(STUCK)));
  const { stepLog } = steering;
  for (const step of stepLog)
    expect(step).toMatchObject({ modelId: MODEL, usage: { fresh: 3, cacheRead: 2000, cacheWrite: 50 } });
  expect(stepLog.reduce((sum, { usage }) => sum + (usage?.output ?? 0), 0)).toBe(100 * stepLog.length);
  expect(stepLog.map(({ thoughtPreview }) => thoughtPreview)).toEqual([...STUCK.map(() => "Trying."), "Done."]);
});

test("read_output gives the original through the SDK's own MCP server", async () => {
  const { steering, cli } = world({}, { allowedTools: ["Bash"] });
  await drain(cli.turn(STUCK));
  const client = await connect(cli.options.mcpServers?.rb);
  const input = { handle: /read_output (\w+)/.exec(stdoutOf(cli.outputs[0]))?.[1] };
  const { content } = await client.callTool({ name: "read_output", arguments: input });
  expect(content).toEqual([{ type: "text", text: buildLog("api") }]);
  expect((await client.listTools()).tools).toMatchObject([{ _meta: { "anthropic/alwaysLoad": true } }]);
  expect(cli.options.allowedTools).toEqual(["Bash", "mcp__rb__read_output"]);

  await drain(cli.turn([[{ name: "mcp__rb__read_output", input, output: content }]]));
  expect([cli.outputs.at(-1), steering.stats.restores]).toEqual([content, 1]);
});

test("parallel results are one step, each cut alone, with images and files left whole", async () => {
  const log = buildLog("web");
  const image = { type: "image", data: "A".repeat(50_000), mimeType: "image/png" };
  const grep: GrepOutput = { mode: "content", numFiles: 1, filenames: [], content: log + log };
  const read: FileReadOutput = {
    type: "text",
    file: { filePath: "a.log", content: log, numLines: 502, startLine: 1, totalLines: 502 },
  };
  const { steering, cli } = world();
  await drain(
    cli.turn([
      [
        bash("make web", log),
        bash("make web", log),
        { name: "mcp__ci__build", input: {}, output: [{ type: "text", text: log }, image] },
        { name: "Grep", input: { pattern: "left-pad" }, output: grep },
        { name: "Read", input: { file_path: "a.log" }, output: read },
      ],
    ]),
  );
  const shortened = expect.stringMatching(/\[Shortened.*read_output/);
  expect(cli.outputs).toMatchObject([
    { stdout: shortened },
    cli.outputs[0],
    [{ text: shortened }, image],
    { ...grep, content: shortened },
    read,
  ]);
  expect(steering.stepLog.map(({ edits }) => edits.length)).toEqual([0, 4]);
  expect(steering.stepLog[1]?.originalContextChars).toBeLessThan(6 * log.length + 500);
});

test.each<[string, ClaudeAgentOptions]>([
  ["the off arm", { experiment: { experimentId: "e", unitId: "u", onFraction: 0 } }],
  ["shadow mode", { shadow: true }],
])("%s changes nothing, adds no tool, and still logs", async (_, run) => {
  const { steering, cli } = world(run);
  await drain(cli.turn(STUCK));
  expect([Object.keys(cli.options), cli.context, stdoutOf(cli.outputs[0])]).toEqual([["hooks"], [], buildLog("api")]);
  expect(steering.stepLog.flatMap(({ monitorsFired }) => monitorsFired)).toContain("semantic_loop");
});

test("never rewrites an output that a hook of the user's may be masking", async () => {
  const hookSpecificOutput = { hookEventName: "PostToolUse", updatedToolOutput: { stdout: "masked" } } as const;
  const { cli, rb, events } = world(
    {},
    { hooks: { PostToolUse: [{ matcher: "Edit|Bash", hooks: [async () => ({ hookSpecificOutput })] }] } },
  );
  await drain(cli.turn(STUCK.slice(0, 1)));
  await rb.flush();
  expect(cli.outputs).toEqual([{ stdout: "masked" }]);
  expect(JSON.stringify(events)).not.toContain("left-pad");
});

test("50 sessions at once, and a sub-agent, each get a run of their own", async () => {
  const alone = world();
  await drain(alone.cli.turn(STUCK));
  const { steering, cli, events } = world({ runId: "first" });
  const others = Array.from({ length: 49 }, (_, index) => new ScriptedCli(steering.options(), `other-${index}`));
  const child = new ScriptedCli(cli.options, cli.sessionId, "agent-1");
  await Promise.all([cli, ...others, child].map((one) => drain(one.turn(STUCK))));
  await steering.close();
  for (const one of [cli, ...others])
    expect([one.outputs, one.context]).toEqual([alone.cli.outputs, alone.cli.context]);
  expect(new Set(events.map(({ runId }) => runId)).size).toBe(51);
  const run = steering.run(cli.sessionId, "agent-1");
  expect([run?.stepLog.length, run?.outcome, child.context]).toEqual([STUCK.length + 1, "completed", cli.context]);
  expect(events.find(({ runId }) => runId === run?.runId)).toMatchObject({
    run: { agentName: "fixer", metadata: { parentRunId: "first" } },
  });
  expect(JSON.stringify(child.outputs)).not.toContain("read_output");
});

test("a resumed run keeps its id, counts on, and does not repeat the standing rules", async () => {
  const first = world();
  await drain(first.cli.turn([]));
  const { steering, cli } = world({ resume: JSON.parse(JSON.stringify(first.steering.record)) });
  await drain(cli.turn(STUCK.slice(0, 1)));
  expect([steering.runId, steering.stepLog.map(({ step }) => step)]).toEqual([first.steering.runId, [1, 2]]);
  expect([first.cli.context.length, cli.context]).toEqual([1, []]);
});

test("a failed turn is the run's outcome", async () => {
  const { steering, cli } = world();
  await cli.fire({ hook_event_name: "UserPromptSubmit", prompt: TASK });
  await cli.fire({ hook_event_name: "StopFailure", error: "rate_limit" });
  expect(steering.outcome).toBe("failure: rate_limit");
});

test("steers on when a custom monitor throws and the backend hangs", async () => {
  const never = () => new Promise<never>(() => {});
  const { rb, errors } = keepingRb({ backend: { telemetry: { send: never }, patterns: { retrieve: never } } as never });
  const assess = () => expect.unreachable("a bug in my monitor");
  const cli = new ScriptedCli(claudeAgentHooks(rb, { monitors: [{ name: "mine", assess }] }).options());
  await drain(cli.turn(STUCK));
  expect(cli.context.length).toBeGreaterThan(1);
  expect(errors.join()).toContain("a bug in my monitor");
});

test("refuses what it cannot do", () => {
  const { rb } = keepingRb();
  expect(() => claudeAgentHooks(rb, { modelRouting: { SLOW: "x" } } as never)).toThrow('"modelRouting"');
  expect(() => claudeAgentHooks(rb).options({ mcpServers: { rb: { command: "x" } } })).toThrow('"mcpServers.rb"');
});

test("memory tools run over MCP, and an error comes back as text", async () => {
  const tools = makeClaudeAgentSdkTools({
    store: async () => "f1",
    formatRecall: () => Promise.reject(new Error("down")),
  });
  const client = await connect(createSdkMcpServer({ name: "memory", tools }));
  expect(await client.callTool({ name: "store_finding", arguments: { content: "A fact." } })).toMatchObject({
    content: [{ text: "Saved as f1." }],
  });
  expect(await client.callTool({ name: "recall_findings", arguments: { query: "x" } })).toMatchObject({
    content: [{ text: "Error: down" }],
    isError: true,
  });
});

test("makes one span a call", async () => {
  let ended = 0;
  const startSpan = () => ({ setAttributes: () => {}, setStatus: () => {}, end: () => void ended++ });
  const { rb } = keepingRb({ tracer: { startSpan } });
  await drain(new ScriptedCli(claudeAgentHooks(rb).options()).turn(STUCK));
  expect(ended).toBe(STUCK.length + 1);
});

test("the same caption is a loop only when no image comes with it", async () => {
  const firedWith = async (...images: object[]) => {
    const { steering, cli } = world();
    const look = { name: "mcp__web__look", input: {}, output: [{ type: "text", text: "The page." }, ...images] };
    await drain(cli.turn(Array.from({ length: 6 }, () => [look])));
    return steering.stepLog.flatMap(({ monitorsFired }) => monitorsFired);
  };
  expect(await firedWith()).toContain("semantic_loop");
  expect(await firedWith({ type: "image", data: "AAAA", mimeType: "image/png" })).toEqual([]);
});
