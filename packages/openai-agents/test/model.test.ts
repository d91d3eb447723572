import {
  Agent,
  type AgentInputItem,
  type Model,
  Runner,
  RunState,
  retryPolicies,
  shellTool,
  tool,
  Usage,
} from "@openai/agents";
import { ReasonBlocks } from "@rb/core";
import { buildStepsFromMessages, makeOpenAITools, openaiModel } from "@rb/openai-agents";
import {
  buildLog,
  calling,
  expectAppendOnly,
  type FakeRequest,
  fakeWorld,
  inTurns,
  notesIn,
  restoring,
  resultsIn,
  STUCK_RUN,
  TASK,
  withThinking,
} from "@rb/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { nativeTools, providerOf } from "./agents.js";

async function world(
  script: Parameters<typeof fakeWorld>[0],
  options: Parameters<typeof openaiModel>[1] = {},
  responses = true,
) {
  const made = await fakeWorld(script);
  const provider = providerOf(made.fake, responses);
  const settings = { model: "gpt-4.1-mini", modelFactory: (id: string) => provider.getModel(id), ...options };
  const model = openaiModel(made.rb, settings);
  const agent = new Agent({ name: "builder", model, tools: [...nativeTools(), ...model.tools] });
  return { ...made, provider, settings, model, agent, runner: new Runner({ modelProvider: provider }) };
}

test.each([true, false])("a handoff to another model is one run, with its cuts (Responses: %s)", async (responses) => {
  const handOver = { toolCalls: [{ name: "transfer_to_writer", input: {} }] };
  const script = (request: FakeRequest) =>
    [calling("build", "api"), handOver, restoring(request)][request.turn] ?? "Written.";
  const { model, agent, runner, fake, errors } = await world(script, {}, responses);
  const writer = new Agent({ name: "writer", model: model.wrap("gpt-4.1"), tools: [...model.tools] });
  const result = await runner.run(agent.clone({ handoffs: [writer] }), TASK);
  expect([result.lastAgent?.name, fake.refusals, errors]).toEqual(["writer", [], []]);
  expect(model.stepLog.map(({ modelId }) => modelId)).toEqual(["gpt-4.1-mini", "gpt-4.1-mini", "gpt-4.1", "gpt-4.1"]);
  const results = resultsIn(fake.requests.at(-1));
  expect([results[0], results.at(-1)]).toEqual([resultsIn(fake.requests[1])[0], buildLog("api")]);
});

test("as a runner's provider it steers every agent, and an agent used as a tool gets its own run", async () => {
  const delegate = { toolCalls: [{ name: "fixer", input: { input: "Fix the tests." } }] };
  const script = (request: FakeRequest) =>
    (request.task === TASK ? inTurns(delegate, "Done.") : inTurns(...STUCK_RUN))(request);
  const { model, fake, rb, events } = await world(script);
  const fixer = new Agent({ name: "fixer", model: "gpt-4.1", tools: [...nativeTools(), ...model.tools] });
  await new Runner({ modelProvider: model }).run(new Agent({ name: "lead", tools: [fixer.asTool({})] }), TASK);
  await rb.flush();
  const steps = events.filter(({ kind }) => kind === "step");
  expect([model.stepLog.length, steps.length, new Set(steps.map(({ runId }) => runId)).size]).toEqual([
    2,
    2 + STUCK_RUN.length,
    2,
  ]);
  expect(notesIn(fake.requests.at(-2)).length).toBeGreaterThan(1);
  expect(notesIn(fake.requests.at(-1))).toEqual(notesIn(fake.requests[0]));
});

test("one wrapper that serves many conversations at once sends what each would alone", async () => {
  const script = (request: FakeRequest) => ({
    ...([calling("build", request.task), restoring(request)][request.turn] ?? { text: "Done." }),
    delayMs: request.task.length % 5,
  });
  const tasks = ["a", "bb", "bb", "cccc", "ddddddd"];
  const shared = await world(script);
  await Promise.all(tasks.map((task) => shared.runner.run(shared.agent, task)));
  await shared.rb.flush();
  const alone: string[] = [];
  for (const task of tasks) {
    const { runner, agent, fake } = await world(script);
    await runner.run(agent, task);
    alone.push(...fake.requests.map(({ raw }) => raw));
  }
  expect(shared.fake.requests.map(({ raw }) => raw).sort()).toEqual(alone.sort());
  expect(shared.events.filter(({ kind }) => kind === "finish")).toHaveLength(tasks.length);
});

test("a run that waits for approval is not finished, and carries on from JSON", async () => {
  const script = withThinking([calling("build", "api"), calling("release", "now"), { text: "Released." }]);
  const { model, runner, fake, makeRb, settings } = await world(script);
  const parameters = z.object({ arg: z.string() });
  const release = tool({ name: "release", description: "", parameters, needsApproval: true, execute: () => "ok" });
  const agentOn = (own: typeof model) =>
    new Agent({ name: "builder", model: own, tools: [...nativeTools(), release, ...own.tools] });
  const paused = await runner.run(agentOn(model), TASK);
  expect(model.outcome).toBeNull();

  const resumed = openaiModel(makeRb(), { ...settings, resume: JSON.parse(JSON.stringify(model.record)) });
  const agent = agentOn(resumed);
  const state = await RunState.fromString(agent, paused.state.toString());
  for (const request of state.getInterruptions()) state.approve(request);
  expect((await runner.run(agent, state)).finalOutput).toBe("Released.");
  expectAppendOnly(fake.requests);
  expect([resumed.runId, resumed.outcome]).toEqual([model.runId, "completed"]);
});

test("follows a thread by previousResponseId across turns", async () => {
  const script = (request: FakeRequest) =>
    [calling("build", "api"), "Built.", restoring(request)][request.turn] ?? "Done.";
  const { model, agent, runner, fake } = await world(script);
  const { lastResponseId: previousResponseId } = await runner.run(agent, TASK);
  await runner.run(agent, "Show the log.", { previousResponseId });
  expect(fake.requests.at(-1)?.raw).not.toContain(TASK);
  expect([resultsIn(fake.requests.at(-1)).at(-1), model.stepLog.length]).toEqual([buildLog("api"), 4]);
});

test("the runner's own retry gets the model's advice and the same bytes", async () => {
  const script = ({ attempt }: FakeRequest) => (attempt < 3 ? { error: { status: 429 } } : "Done.");
  const { model, agent, runner, fake } = await world(script);
  const retry = { maxRetries: 3, policy: retryPolicies.providerSuggested(), backoff: { initialDelayMs: 1 } };
  expect((await runner.run(agent.clone({ modelSettings: { retry } }), TASK)).finalOutput).toBe("Done.");
  expect([new Set(fake.requests.map(({ raw }) => raw)).size, model.stepLog.length]).toEqual([1, 1]);
});

test.each([true, false])(
  "a model given by name keeps the SDK's default settings (Responses: %s)",
  async (responses) => {
    const { agent, runner, fake } = await world(() => "Done.", { model: "gpt-5.6-luna", shadow: true }, responses);
    await runner.run(agent, TASK);
    await runner.run(new Agent({ name: "bare", model: "gpt-5.6-luna", tools: nativeTools() }), TASK);
    expect(fake.requests[0]?.raw).toContain('"verbosity":"low"');
    expect(fake.requests[0]?.body).toEqual(fake.requests[1]?.body);
  },
);

test("a routed model is not sent reasoning settings that it would refuse", async () => {
  const routing = { model: "gpt-5.4", modelRouting: { NORMAL: "openai:gpt-4.1" }, routingPolicy: "always" } as const;
  const { agent, runner, fake, provider, rb } = await world([calling("run_tests", "all"), { text: "Done." }]);
  const model = openaiModel(rb, { ...routing, modelFactory: (id) => provider.getModel(id.replace("openai:", "")) });
  await runner.run(agent.clone({ model, modelSettings: { reasoning: { effort: "high" }, maxTokens: 99 } }), TASK);
  expect(fake.requests.map(({ body }) => [body.model, body.reasoning, body.max_output_tokens])).toEqual([
    ["gpt-5.4", { effort: "high" }, 99],
    ["gpt-4.1", undefined, 99],
  ]);
});

test("learns the id of a Chat Completions model from its stream, and prices it", async () => {
  const { provider, rb, runner } = await world(() => "Done.", {}, false);
  const model = openaiModel(rb, { model: await provider.getModel("gpt-4.1") });
  await (await runner.run(new Agent({ name: "a", model }), TASK, { stream: true })).completed;
  expect(model.stepLog).toMatchObject([{ modelId: "gpt-4.1", cost: expect.any(Number) }]);
});

test("a stream that breaks reaches the caller, and is the run's failure", async () => {
  const { model, agent, runner } = await world([{ text: "Half a reply", breakStream: true }]);
  await expect(runner.run(agent, TASK, { stream: true }).then(({ completed }) => completed)).rejects.toThrow();
  await model.close();
  expect([model.stepLog, model.outcome]).toEqual([[], expect.stringMatching(/^failure/)]);
});

test("shortens the shell tool's output, and keeps its exit code", async () => {
  const inputs: (string | AgentInputItem[])[] = [];
  const own: Model = {
    async getResponse({ input }) {
      const call = { type: "shell_call" as const, callId: "c1", action: { commands: ["make"] } };
      const text = { type: "output_text" as const, text: "Done." };
      return {
        usage: new Usage(),
        output: [
          inputs.push(input) === 1
            ? call
            : { type: "message", role: "assistant", status: "completed", content: [text] },
        ],
      };
    },
    getStreamedResponse: () => expect.unreachable(),
  };
  const outcome = { type: "exit", exitCode: 2 } as const;
  const shell = shellTool({
    shell: { run: async () => ({ output: [{ stdout: buildLog("api"), stderr: "make: failed", outcome }] }) },
  });
  const model = openaiModel(new ReasonBlocks(), { model: own });
  const { history } = await new Runner().run(new Agent({ name: "a", model, tools: [shell, ...model.tools] }), TASK);
  expect(inputs[1]?.at(-1)).toMatchObject({
    output: [{ stdout: expect.stringMatching(/make: failed\n\[Shortened/), outcome }],
  });
  expect(buildStepsFromMessages(history)).toContainEqual(expect.objectContaining({ action: "shell", isError: true }));
});

test("memory tools run, and tell the model what it got wrong", async () => {
  const calls = [
    { name: "recall_findings", input: { query: "auth" } },
    { name: "store_finding", input: { content: "A fact." } },
    { name: "impact_analysis", input: { path: "a.ts" } },
  ];
  const { agent, runner, fake } = await world([{ toolCalls: calls }, { text: "Done." }]);
  const memory = { store: async () => "f1", formatRecall: async (query: string) => `About ${query}.` };
  await runner.run(agent.clone({ tools: makeOpenAITools(memory, { formatImpact: String }) }), TASK);
  expect(resultsIn(fake.requests[1])).toEqual([
    "About auth.",
    "Saved as f1.",
    expect.stringMatching(/^Error: .*file_path/s),
  ]);
});

test.each([
  [{ model: 4 }, "model"],
  [{ modelFactory: "gpt" }, "modelFactory"],
  [{ modelRouting: { SLOW: {} } }, "modelRouting.SLOW"],
  [{ agentname: "x" }, "agentname"],
])("names a bad option: %j", (options, name) => {
  expect(() => openaiModel(new ReasonBlocks(), options as never)).toThrow(`"${name}"`);
});

test("a shared wrapper takes up a run that waited while hundreds of others came and went", async () => {
  const call = { type: "function_call", callId: "call_0123456789abcdef", name: "ask", arguments: "{}" } as const;
  const own: Model = {
    getResponse: async ({ input }) => ({
      usage: new Usage(),
      output: JSON.stringify(input).includes(TASK) ? [call] : [],
    }),
    getStreamedResponse: () => expect.unreachable(),
  };
  const model = openaiModel(new ReasonBlocks(), { model: own });
  const ask = (input: string | AgentInputItem[]) =>
    model.getResponse({ input, modelSettings: {}, tools: [], handoffs: [], outputType: "text", tracing: false });
  await ask(TASK);
  const { runId } = model;
  for (let other = 0; other < 300; other++) await ask(`Task ${other}`);
  await ask([
    { role: "user", content: TASK },
    call,
    { ...call, type: "function_call_result", status: "completed", output: "Yes." },
  ]);
  expect([model.runId, model.record.calls.length]).toEqual([runId, 2]);
});
