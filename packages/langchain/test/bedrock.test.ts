import { ChatBedrockConverse } from "@langchain/aws";
import { ReasonBlocks } from "@rb/core";
import { rbMiddleware } from "@rb/langchain";
import { fakeConverse, SYSTEM, TASK } from "@rb/testing";
import { type AnyAgentMiddleware, createAgent, createMiddleware } from "langchain";
import { expect, test, vi } from "vitest";
import { nativeTools } from "./agents.js";

async function play(id: string, ...others: AnyAgentMiddleware[]) {
  const { points, answer } = fakeConverse();
  const credentials = { accessKeyId: "dummy", secretAccessKey: "dummy" };
  const model = new ChatBedrockConverse({ model: id, region: "us-east-1", endpointHost: "127.0.0.1", credentials });
  vi.spyOn(model.client, "send").mockImplementation(async ({ input }: { input: object }) => answer(input));
  const steering = rbMiddleware(new ReasonBlocks());
  const agent = createAgent({ model, systemPrompt: SYSTEM, tools: nativeTools(), middleware: [steering, ...others] });
  const { messages } = await agent.invoke({ messages: TASK });
  expect(JSON.stringify(messages)).not.toContain("cachePoint");
  return { points, usage: steering.stepLog[1]?.usage };
}

test("Claude on Bedrock gets cache points, and the stored history does not", async () => {
  expect(await play("us.anthropic.claude-sonnet-5-5")).toEqual({
    points: [
      ["system text", "message text"],
      ["system text", "message toolResult"],
    ],
    usage: { fresh: 5, cacheRead: 1000, cacheWrite: 300, output: 9 },
  });
});

test("a model that sets its own points gets none of rb's", async () => {
  const caching = createMiddleware({
    name: "caching",
    wrapModelCall: (request, handler) =>
      handler({ ...request, modelSettings: { cache_control: { type: "ephemeral" } } }),
  });
  const { points } = await play("us.anthropic.claude-sonnet-5-5", caching);
  expect(points[1]).toEqual(["tools toolSpec", "system text", "message toolResult"]);
});

test("a model that would refuse one gets none", async () => {
  expect((await play("us.amazon.nova-pro-v1:0")).points).toEqual([[], []]);
});
