import { aiSdkMiddleware, buildStepsFromMessages, makeAiSdkTools } from "@rb/ai-sdk";
import { ReasonBlocks } from "@rb/core";
import {
  buildLog,
  calling,
  expectAppendOnly,
  type FakeApi,
  type FakeRequest,
  fakeWorld,
  inTurns,
  notesIn,
  restoring,
  resultsIn,
  STUCK_RUN,
  SYSTEM,
  TASK,
  withThinking,
} from "@rb/testing";
import {
  generateText,
  type ModelMessage,
  pruneMessages,
  stepCountIs,
  streamText,
  ToolLoopAgent,
  tool,
  wrapLanguageModel,
} from "ai";
import { expect, test } from "vitest";
import { z } from "zod";
import { modelOf, nativeTools } from "./agents.js";

async function world(script?: Parameters<typeof fakeWorld>[0], api: FakeApi = "anthropic") {
  const made = await fakeWorld(script);
  const steering = aiSdkMiddleware(made.rb);
  const own = modelOf(made.fake, api, api === "anthropic" ? "claude-sonnet-5-5" : "gpt-4.1");
  const settings = {
    model: wrapLanguageModel({ model: own, middleware: steering }),
    tools: { ...nativeTools(), ...steering.tools },
    instructions: SYSTEM,
    stopWhen: stepCountIs(20),
  };
  return { ...made, steering, own, settings };
}

test("one ToolLoopAgent that serves many conversations keeps each one's signed prefix", async () => {
  const script = (request: FakeRequest) => ({
    ...([calling("build", request.task), restoring(request)][request.turn] ?? { text: "Done." }),
    thinking: "Hm.",
    delayMs: request.task.length % 5,
  });
  const { settings, fake, rb, events } = await world(script);
  const agent = new ToolLoopAgent(settings);
  const tasks = ["a", "bb", "cccc", "ddddddd"];
  await Promise.all(tasks.map((prompt) => agent.generate({ prompt })));
  await rb.flush();
  expect([fake.refusals, new Set(events.map(({ runId }) => runId)).size]).toEqual([[], tasks.length]);
  for (const task of tasks) {
    const requests = fake.requests.filter((request) => request.task === task);
    expectAppendOnly(requests);
    expect(resultsIn(requests.at(-1)).at(-1)).toBe(buildLog(task));
  }
});

test("conversations that open with the same example are still apart", async () => {
  const { settings, steering } = await world(() => "Done.");
  const ids = new Set<string>();
  for (const content of ["first", "second"]) {
    const example: ModelMessage[] = [
      { role: "user", content: "Hi" },
      { role: "assistant", content: "Hello" },
    ];
    await generateText({ ...settings, messages: [...example, { role: "user", content }] });
    ids.add(steering.runId);
  }
  expect(ids.size).toBe(2);
});

test.each([undefined, "named"])(
  "a history that is summed up starts a new run, unless the run is named: %s",
  async (runId) => {
    const { own, rb } = await world(() => "Done.");
    const steering = aiSdkMiddleware(rb, { runId });
    const model = wrapLanguageModel({ model: own, middleware: steering });
    for (const prompt of [TASK, "A summary of the work so far."]) await generateText({ model, prompt });
    expect(steering.stepLog).toHaveLength(runId ? 2 : 1);
  },
);

test("an answer that is asked for again keeps the notes that its thinking was signed with", async () => {
  const { settings, fake } = await world(withThinking(STUCK_RUN));
  const { responseMessages } = await generateText({ ...settings, prompt: TASK });
  await generateText({ ...settings, messages: [{ role: "user", content: TASK }, ...responseMessages.slice(0, 4)] });
  expect([fake.refusals, fake.requests[STUCK_RUN.length]?.prompt]).toEqual([[], fake.requests[2]?.prompt]);
});

test("stays one run while pruneMessages trims the history", async () => {
  const { settings, fake, steering, errors } = await world((request) =>
    inTurns(...STUCK_RUN)({ ...request, turn: fake.requests.length - 1 }),
  );
  const prepareStep = ({ messages }: { messages: ModelMessage[] }) => ({
    messages: pruneMessages({ messages, toolCalls: "before-last-2-messages" }),
  });
  await generateText({ ...settings, prompt: TASK, prepareStep });
  expect([fake.refusals, errors, steering.stepLog.length]).toEqual([[], [], STUCK_RUN.length]);
});

test("a loop that names one earlier response on every step repeats its cuts", async () => {
  const script = (request: FakeRequest) =>
    ["Hello.", calling("build", "api"), restoring(request)][request.turn] ?? "Done.";
  const { settings, fake, steering } = await world(script, "responses");
  const { response } = await generateText({ ...settings, prompt: "Hi" });
  await generateText({ ...settings, prompt: TASK, providerOptions: { openai: { previousResponseId: response.id } } });
  const [cut, restored] = resultsIn(fake.requests.at(-1));
  expect([cut, restored, steering.stepLog.length]).toEqual([resultsIn(fake.requests[2])[0], buildLog("api"), 4]);
});

test("keeps all of the caller's cache marks, wherever they are, within four", async () => {
  const { settings, fake } = await world([calling("build", "api"), { text: "Done." }]);
  const providerOptions = { anthropic: { cacheControl: { type: "ephemeral", ttl: "1h" } } };
  const { warnings } = await generateText({
    ...settings,
    tools: { ...settings.tools, marked: tool({ inputSchema: z.object({}), providerOptions }) },
    messages: [
      { role: "user", content: [{ type: "text", text: "Context.", providerOptions }] },
      { role: "user", content: TASK, providerOptions },
    ],
  });
  expect([fake.refusals, warnings, fake.requests.map(({ cacheMarks }) => cacheMarks)]).toEqual([[], [], [4, 4]]);
});

test("puts a note before a system message in mid-history, and counts that message's mark", async () => {
  const { settings, fake } = await world(() => "Done.");
  const providerOptions = { anthropic: { cacheControl: { type: "ephemeral", ttl: "1h" } } };
  const messages: ModelMessage[] = [
    { role: "user", content: TASK },
    { role: "system", content: "Be brief.", providerOptions },
  ];
  await generateText({ ...settings, messages, allowSystemInMessages: true });
  expect([fake.refusals, notesIn(fake.requests[0]).length]).toEqual([[], 1]);
});

test("shortens a JSON result, and leaves the SDK's own history whole", async () => {
  const { settings, fake } = await world([calling("list", "all"), { text: "Done." }]);
  const rows = Array.from({ length: 900 }, (_, id) => ({ id, state: "ok", owner: "build-service" }));
  const list = tool({ inputSchema: z.object({ arg: z.string() }), execute: () => rows });
  const { responseMessages } = await generateText({ ...settings, tools: { ...settings.tools, list }, prompt: TASK });
  expect(resultsIn(fake.requests[1])[0]).toMatch(/cut: \d+ records/);
  expect(buildStepsFromMessages(responseMessages)[0]).toMatchObject({
    action: "list",
    observation: JSON.stringify(rows),
  });
});

test("routes to another provider's model, which gets no Anthropic marks", async () => {
  const { settings, own, rb, fake } = await world([calling("run_tests", "all"), { text: "Done." }]);
  const middleware = aiSdkMiddleware(rb, {
    modelRouting: { NORMAL: modelOf(fake, "chat", "gpt-4.1") },
    routingPolicy: "always",
  });
  await generateText({ ...settings, model: wrapLanguageModel({ model: own, middleware }), prompt: TASK });
  expect([fake.refusals, fake.requests.map(({ api }) => api)]).toEqual([[], ["anthropic", "chat"]]);
});

test("a stream that breaks is the run's failure", async () => {
  const { settings, steering } = await world([{ text: "Half a reply", breakStream: true }]);
  await streamText({ ...settings, prompt: TASK, onError: () => {} }).consumeStream();
  await steering.close();
  expect([steering.stepLog, steering.outcome]).toEqual([[], expect.stringMatching(/^failure/)]);
});

test("a tool of the user's that is named read_output stays in the off arm", async () => {
  const { own, rb, fake } = await world(() => "Done.");
  const middleware = aiSdkMiddleware(rb, { experiment: { experimentId: "e", unitId: "u", onFraction: 0 } });
  const tools = { read_output: tool({ description: "Mine.", inputSchema: z.object({}) }) };
  await generateText({ model: wrapLanguageModel({ model: own, middleware }), tools, prompt: TASK });
  expect(fake.requests[0]?.tools).toEqual(["read_output"]);
});

test("memory tools run, and tell the model what it got wrong", async () => {
  const calls = [
    { name: "recall_findings", input: { query: "auth" } },
    { name: "store_finding", input: {} },
  ];
  const { settings, fake } = await world([{ toolCalls: calls }, { text: "Done." }]);
  const memory = { store: async () => "f1", formatRecall: async (query: string) => `About ${query}.` };
  await generateText({ ...settings, tools: makeAiSdkTools(memory), prompt: TASK });
  expect(resultsIn(fake.requests[1])).toEqual(["About auth.", expect.stringMatching(/^Error: .*content/s)]);
});

test("routing by id needs a factory, so that nothing goes to a gateway unasked", () => {
  expect(() => aiSdkMiddleware(new ReasonBlocks(), { modelRouting: { SLOW: "gpt-4.1" } })).toThrow('"modelFactory"');
});

test("a result for the provider's own code goes to it whole, with no note or mark", async () => {
  const { settings, fake } = await world([{ text: "Done." }]);
  const call = { toolCallId: "a", toolName: "build" };
  const providerOptions = { anthropic: { caller: { type: "code_execution_20250825", toolId: "s" } } };
  const messages: ModelMessage[] = [
    { role: "user", content: TASK },
    { role: "assistant", content: [{ type: "tool-call", ...call, input: {}, providerOptions }] },
    { role: "tool", content: [{ type: "tool-result", ...call, output: { type: "text", value: buildLog("api") } }] },
  ];
  await generateText({ ...settings, messages });
  expect(Object(fake.requests[0]?.body).messages.at(-1).content).toEqual([
    { type: "tool_result", tool_use_id: "a", content: buildLog("api") },
  ]);
});

test.each(["the same", "a resumed"])("%s middleware keeps the prefix of a reply that was cut off", async (which) => {
  const { settings, fake, rb, own, steering } = await world([
    { text: "Half a reply.", breakStream: true },
    { text: "Done." },
  ]);
  const asked: ModelMessage[] = [{ role: "user", content: TASK }];
  await streamText({ ...settings, messages: asked, onError: () => {} }).consumeStream();
  const middleware =
    which === "the same" ? steering : aiSdkMiddleware(rb, { resume: JSON.parse(JSON.stringify(steering.record)) });
  await streamText({
    ...settings,
    model: wrapLanguageModel({ model: own, middleware }),
    messages: [...asked, { role: "assistant", content: "Half" }, { role: "user", content: "Go on." }],
  }).consumeStream();
  expect(notesIn(fake.requests[0])).toHaveLength(1);
  expectAppendOnly(fake.requests);
  expect(middleware.record).toMatchObject({ calls: [{ call: 0 }, { call: 1 }] });
  expect(middleware.record.unanswered).toBeUndefined();
});
