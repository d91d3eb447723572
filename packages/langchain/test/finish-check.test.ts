import { MemorySaver } from "@langchain/langgraph";
import { ReasonBlocks } from "@rb/core";
import { buildMiddleware, rbMiddleware } from "@rb/langchain";
import { calling, type FakeProvider, type FakeReply, fakeWorld } from "@rb/testing";
import { type AnyAgentMiddleware, createAgent, createMiddleware, summarizationMiddleware, tool } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { claude, task } from "./agents.js";

const CLAIM = { text: "I have issued your refund." };
const REFUSED_THEN_CLAIMED: FakeReply[] = [calling("issue_refund", "A1"), CLAIM];
const refund = tool(() => "Refund refused: the order is too old.", {
  name: "issue_refund",
  schema: z.object({ arg: z.string() }),
});
const agentOf = (fake: FakeProvider, middleware: AnyAgentMiddleware, checkpointer?: MemorySaver) =>
  createAgent({ model: claude(fake), tools: [refund], middleware: [middleware], checkpointer });

test.each<[string, () => AnyAgentMiddleware]>([
  ["a run's option", () => rbMiddleware(new ReasonBlocks(), { finishCheck: true })],
  ["the process's option", () => rbMiddleware(new ReasonBlocks({ finishCheck: true }), () => ({}))],
  ["a configuration", () => buildMiddleware({ finishCheck: true }, new ReasonBlocks(), () => ({}))],
])("sends the agent back with the evidence, by %s", async (_, middleware) => {
  const { fake } = await fakeWorld([...REFUSED_THEN_CLAIMED, { text: "The refund was refused." }]);
  const { messages } = await agentOf(fake, middleware()).invoke(task("Refund A1."));
  expect(messages.at(-1)?.text).toBe("The refund was refused.");
  expect(JSON.stringify(fake.requests[2]?.body)).toMatch(/Before you finish.*the order is too old/);
});

test("sends an agent that insists back once for each request", async () => {
  const { fake, rb } = await fakeWorld(REFUSED_THEN_CLAIMED);
  const agent = agentOf(fake, rbMiddleware(rb, { finishCheck: true }), new MemorySaver());
  const config = { configurable: { thread_id: "t" } };
  await agent.invoke(task("Refund A1."), config);
  expect(fake.requests).toHaveLength(3);
  await agent.invoke(task("Are you sure?"), config);
  expect(fake.requests).toHaveLength(5);
});

test("never takes a run past its recursion limit", async () => {
  const calls: number[] = [];
  for (let recursionLimit = 5; recursionLimit <= 10; recursionLimit++) {
    const { fake, rb } = await fakeWorld([...REFUSED_THEN_CLAIMED, ...REFUSED_THEN_CLAIMED]);
    await agentOf(fake, rbMiddleware(rb, { finishCheck: true })).invoke(task("Refund A1."), { recursionLimit });
    calls.push(fake.requests.length);
  }
  expect(calls).toEqual([2, 2, 2, 2, 4, 4]);
});

test("counts other middlewares' hooks against the limit, on a later request too", async () => {
  const hooks = createMiddleware({ name: "Hooks", beforeModel: () => undefined, afterModel: () => undefined });
  const calls: number[] = [];
  for (const recursionLimit of [10, 15, 18]) {
    const { fake, rb } = await fakeWorld([{ text: "Hello." }, ...REFUSED_THEN_CLAIMED, ...REFUSED_THEN_CLAIMED]);
    const middleware = [hooks, rbMiddleware(rb, { finishCheck: true })] as const;
    const agent = createAgent({ model: claude(fake), tools: [refund], middleware, checkpointer: new MemorySaver() });
    const config = { recursionLimit, configurable: { thread_id: "t" } };
    await agent.invoke(task("Hi."), config);
    await agent.invoke(task("Refund A1."), config);
    calls.push(fake.requests.length - 1);
  }
  expect(calls).toEqual([2, 2, 4]);
});

test.each([1, 2])("sends an agent back once when a summary keeps only %i messages", async (messages) => {
  const { fake, rb } = await fakeWorld(Array.from({ length: 9 }, () => REFUSED_THEN_CLAIMED).flat());
  const summariser = await fakeWorld([{ text: "The user wants a refund of A1." }]);
  const summary = summarizationMiddleware({
    model: claude(summariser.fake),
    trigger: { messages: 4 },
    keep: { messages },
  });
  const middleware = [summary, rbMiddleware(rb, { finishCheck: true })] as const;
  const agent = createAgent({ model: claude(fake, "claude-sonnet-4-6"), tools: [refund], middleware });
  const result = await agent.invoke(task("Refund A1."));
  expect(fake.requests).toHaveLength(4);
  expect(Object.keys(result)).not.toContain("_rbSentBack");
});

test("only logs the finding when it is off, and says so when only a function turns it on", async () => {
  const errors: unknown[] = [];
  const rb = new ReasonBlocks({ onError: (error) => void errors.push(error) });
  for (const middleware of [rbMiddleware(rb), rbMiddleware(rb, () => ({ finishCheck: true }))]) {
    const { fake } = await fakeWorld(REFUSED_THEN_CLAIMED);
    await agentOf(fake, middleware).invoke(task("Refund A1."));
    expect(middleware.stepLog.map(({ monitorsFired }) => monitorsFired)).toEqual([[], ["finish_check"]]);
  }
  expect(errors).toMatchObject([{ message: expect.stringContaining("Give it to new ReasonBlocks()") }]);
});
