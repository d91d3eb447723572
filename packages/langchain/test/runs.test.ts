import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { Command, MemorySaver } from "@langchain/langgraph";
import { makeLangchainTools, type RunRuntime, rbMiddleware } from "@rb/langchain";
import {
  buildLog,
  calling,
  expectAppendOnly,
  type FakeRequest,
  fakeWorld,
  inTurns,
  restoring,
  resultsIn,
  STUCK_RUN,
  TASK,
  withThinking,
} from "@rb/testing";
import {
  createAgent,
  humanInTheLoopMiddleware,
  modelRetryMiddleware,
  providerStrategy,
  tool,
  toolStrategy,
} from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { agentWith, claude, gpt, nativeTools, task } from "./agents.js";

const SHORT_RUN = withThinking([calling("build", "api"), { text: "Done." }]);
const nextTurn = (messages: BaseMessage[]) => ({ messages: [...messages, ...task("Go on.").messages] });

test("a run that is paused for approval is not finished, and resumes from its checkpoint in a new process", async () => {
  const script = (request: FakeRequest) => ({
    ...([calling("build", "api"), restoring(request)][request.turn] ?? { text: "Done." }),
    thinking: "Hm.",
  });
  const { fake, makeRb, events } = await fakeWorld(script);
  const checkpointer = new MemorySaver();
  const config = { configurable: { thread_id: "t" } };
  const invoke = async (input: Command | ReturnType<typeof task>) => {
    const steering = rbMiddleware(makeRb());
    const middleware = [humanInTheLoopMiddleware({ interruptOn: { read_output: true } }), steering];
    await createAgent({ model: claude(fake), tools: nativeTools(), middleware, checkpointer }).invoke(input, config);
    await steering.close();
    return events.flatMap((event) => (event.kind === "finish" ? event.outcome : []));
  };
  expect(await invoke(task())).toEqual([]);
  expect(await invoke(new Command({ resume: { decisions: [{ type: "approve" }] } }))).toEqual(["completed"]);
  expectAppendOnly(fake.requests);
  expect(resultsIn(fake.requests.at(-1))[1]).toBe(buildLog("api"));
  expect(new Set(events.map(({ runId }) => runId)).size).toBe(1);
  expect(events.flatMap((event) => (event.kind === "step" ? event.step.step : []))).toEqual([0, 1, 2]);
});

test("takes each run's options from the runtime, and addresses runs by id", async () => {
  const { fake, rb, events } = await fakeWorld(SHORT_RUN);
  const steering = rbMiddleware(rb, ({ context }: RunRuntime<{ ticket: string }>) => ({ runId: context.ticket }));
  const contextSchema = z.object({ ticket: z.string() });
  const agent = createAgent({ model: claude(fake), tools: nativeTools(), middleware: [steering], contextSchema });
  expect(steering.stepLog).toEqual([]);
  for (const ticket of ["one", "two"]) await agent.invoke(task(), { context: { ticket } });
  expect(fake.requests[3]?.raw).toBe(fake.requests[1]?.raw);
  steering.run("one").markFailure("wrong fix");
  await steering.close();
  expect(events.at(-1)).toMatchObject({ runId: "one", outcome: "failure: wrong fix" });
  expect(steering.stats.calls).toBe(4);
  expect(() => steering.stepLog).toThrow(/several runs/);
  expect(() => steering.run("three")).toThrow(/No recent run/);
});

test("a second conversation under a taken id becomes a run of its own", async () => {
  const { fake, rb } = await fakeWorld(SHORT_RUN);
  const steering = rbMiddleware(rb, { runId: "job" });
  const agent = agentWith(fake, steering);
  const results = [await agent.invoke(task()), await agent.invoke(task("Another."))];
  const runs = results.map(({ messages }) => steering.run(messages));
  expect(runs.map(({ runId, stepLog }) => [runId, stepLog.length])).toEqual([
    ["job", 2],
    [expect.stringMatching(/^job\/sub-/), 2],
  ]);
});

test("two branches of one history, run at once, each send what they would alone", async () => {
  const { fake, rb } = await fakeWorld((request) => ({
    ...([{ text: "Hello." }, calling("build", request.messages.at(-1)?.text ?? "")][request.turn] ?? { text: "Done." }),
    thinking: "Hm.",
    delayMs: 5,
  }));
  const agent = agentWith(fake, rbMiddleware(rb));
  const { messages } = await agent.invoke(task());
  const branch = (text: string) => agent.invoke({ messages: [...messages, ...task(text).messages] });
  await Promise.all([branch("api"), branch("web")]);
  await branch("api");
  await branch("web");
  const sent = fake.requests.map(({ raw }) => raw);
  expect(sent.slice(1, 5).sort()).toEqual(sent.slice(5).sort());
});

test("a history that lost its stamps keeps its prefix while its run is live and named", async () => {
  const { fake, rb } = await fakeWorld(SHORT_RUN);
  const agent = agentWith(fake, rbMiddleware(rb, { runId: "chat" }));
  const { messages } = await agent.invoke(task());
  for (const message of messages) message.response_metadata = {};
  await agent.invoke(nextTurn(messages));
  expectAppendOnly(fake.requests);
});

test("goes on without the thinking, and says why, when a history that lost its stamps is refused", async () => {
  const { fake, rb, errors } = await fakeWorld(SHORT_RUN);
  const agent = agentWith(fake, rbMiddleware(rb));
  const { messages } = await agent.invoke(task());
  for (const message of messages) message.response_metadata = {};
  await agent.invoke(nextTurn((await agent.invoke(nextTurn(messages))).messages));
  expect(fake.requests.map(({ status }) => status)).toEqual([200, 200, 400, 200, 200]);
  expect(errors.join()).toContain("response_metadata");
});

test("an options function that makes a new id each time gives a run for each turn, with one prefix", async () => {
  const { fake, rb } = await fakeWorld(SHORT_RUN);
  let made = 0;
  const steering = rbMiddleware(rb, () => ({ runId: `turn-${++made}` }));
  const agent = agentWith(fake, steering);
  await agent.invoke(nextTurn((await agent.invoke(task())).messages));
  expect(["turn-1", "turn-2"].map((id) => steering.run(id).stepLog.length)).toEqual([2, 1]);
  expectAppendOnly(fake.requests);
});

test("a damaged stamp and an options function that throws are reported, and the run goes on", async () => {
  const { fake, rb, errors } = await fakeWorld([{ text: "Done." }]);
  const steering = rbMiddleware(rb, () => {
    throw new Error("no ticket");
  });
  const earlier = new AIMessage({ content: "Hello.", response_metadata: { rb: { version: 99 } } });
  await agentWith(fake, steering).invoke({ messages: [...task().messages, earlier, ...task("Go on.").messages] });
  expect(errors.join()).toMatch(/version 99.*no ticket/);
  expect(fake.requests[0]?.messages.map(({ text }) => text)).toEqual([TASK, "Hello.", "Go on."]);
});

test("an error that escapes fails the run, and a middleware's retry is the same step of the same run", async () => {
  const flaky = (request: FakeRequest) =>
    request.attempt === 0 ? { error: { status: 500 } } : inTurns(...SHORT_RUN)(request);
  const { fake, rb } = await fakeWorld(flaky);
  const [failing, retried] = [rbMiddleware(rb), rbMiddleware(rb)];
  await expect(agentWith(fake, failing).invoke(task("First."))).rejects.toThrow(/500/);
  expect(failing.run(failing.runId).outcome).toMatch(/^failure: \w*Error$/);
  await agentWith(fake, modelRetryMiddleware({ initialDelayMs: 0 }), retried).invoke(task());
  expect([retried.stepLog.map(({ step }) => step), retried.run(retried.runId).outcome]).toEqual([[0, 1], "completed"]);
});

test("keeps a structured response, and finishes the run with it", async () => {
  const { fake, rb } = await fakeWorld(({ turn, tools }) =>
    turn === 0 ? calling("build", "api") : { toolCalls: [{ name: tools.at(-1) ?? "", input: { cause: "left-pad" } }] },
  );
  const steering = rbMiddleware(rb);
  const responseFormat = toolStrategy(z.object({ cause: z.string() }));
  const result = await createAgent({
    model: claude(fake),
    tools: nativeTools(),
    middleware: [steering],
    responseFormat,
  }).invoke(task());
  expect(result.structuredResponse.cause).toBe("left-pad");
  expect(steering.run(result.messages)).toMatchObject({ outcome: "completed", stats: { calls: 2 } });
});

test("its tools suit OpenAI's strict mode, which a structured response turns on, and have no null type for Gemini", async () => {
  const { fake, rb } = await fakeWorld([{ ...calling("build", "api"), text: "" }, { text: '{"cause":"left-pad"}' }]);
  const memory = { store: async () => "id", formatRecall: async () => "" };
  const result = await createAgent({
    model: gpt(fake),
    tools: [...nativeTools(), ...makeLangchainTools(memory)],
    middleware: [rbMiddleware(rb)],
    responseFormat: providerStrategy(z.object({ cause: z.string() })),
  }).invoke(task());
  expect(result.structuredResponse.cause).toBe("left-pad");
  expect(fake.requests[0]?.raw).toMatch(/"name":"read_output".*"strict":true/);
  expect(fake.requests[0]?.raw).not.toMatch(/"null"|"default":/);
});

test("a tool that returns directly finishes the run", async () => {
  const { fake, rb } = await fakeWorld([calling("submit", "it")]);
  const submit = tool(() => "Submitted.", {
    name: "submit",
    schema: z.object({ arg: z.string() }),
    returnDirect: true,
  });
  const steering = rbMiddleware(rb);
  const { messages } = await createAgent({ model: claude(fake), tools: [submit], middleware: [steering] }).invoke(
    task(),
  );
  expect(steering.run(messages).outcome).toBe("completed");
});

test("stamps and bills replies that are streamed as events", async () => {
  const { fake, rb } = await fakeWorld(SHORT_RUN);
  const steering = rbMiddleware(rb);
  const { messages } = await (await agentWith(fake, steering).streamEvents(task(), { version: "v3" })).output;
  expect(fake.requests.map(({ stream }) => stream)).toEqual([true, true]);
  expect(steering.run(messages).stepLog.map(({ usage }) => usage)).toEqual(fake.requests.map(({ usage }) => usage));
});

test("uses none of the recursion limit", async () => {
  const { fake, rb } = await fakeWorld();
  const recursionLimit = 2 * STUCK_RUN.length;
  await expect(agentWith(fake).invoke(task(), { recursionLimit: recursionLimit - 2 })).rejects.toThrow(
    /Recursion limit/,
  );
  const { messages } = await agentWith(fake, rbMiddleware(rb)).invoke(task(), { recursionLimit });
  expect(messages.at(-1)?.text).toBe("I could not fix it.");
});

test("offers no read_output to an agent that has no tools", async () => {
  const { fake, rb } = await fakeWorld([{ text: "Hello." }]);
  await createAgent({ model: claude(fake), middleware: [rbMiddleware(rb)] }).invoke(task());
  expect(fake.requests[0]?.tools).toEqual([]);
});

test("does not take an agent past OpenAI's limit of tools", async () => {
  const { fake, rb } = await fakeWorld([{ text: "Done." }]);
  const tools = Array.from({ length: 128 }, (_, n) => tool(() => "", { name: `tool_${n}`, schema: z.object({}) }));
  await createAgent({ model: gpt(fake), tools, middleware: [rbMiddleware(rb)] }).invoke(task());
  expect(fake.requests[0]?.tools).toHaveLength(128);
});
