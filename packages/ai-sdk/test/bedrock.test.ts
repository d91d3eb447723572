import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { aiSdkMiddleware } from "@rb/ai-sdk";
import { ReasonBlocks } from "@rb/core";
import { fakeConverse, SYSTEM, TASK } from "@rb/testing";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import { expect, test } from "vitest";
import { nativeTools } from "./agents.js";

async function play(id: string, ownPoint = false) {
  const { points, answer } = fakeConverse();
  const fetch: typeof globalThis.fetch = async (_url, init) => Response.json(answer(JSON.parse(String(init?.body))));
  const bedrock = createAmazonBedrock({ region: "us-east-1", apiKey: "dummy", baseURL: "http://127.0.0.1", fetch });
  const middleware = aiSdkMiddleware(new ReasonBlocks());
  const providerOptions = ownPoint ? { bedrock: { cachePoint: { type: "default" } } } : undefined;
  await generateText({
    model: wrapLanguageModel({ model: bedrock(id), middleware }),
    instructions: { role: "system", content: SYSTEM, providerOptions },
    prompt: TASK,
    tools: nativeTools(),
    stopWhen: stepCountIs(3),
  });
  return { points, usage: middleware.stepLog[1]?.usage };
}

test.each([false, true])("Claude on Bedrock gets cache points (the caller has one: %s)", async (ownPoint) => {
  expect(await play("us.anthropic.claude-sonnet-5-5", ownPoint)).toEqual({
    points: [
      ["system text", "message text"],
      ["system text", "message toolResult"],
    ],
    usage: { fresh: 5, cacheRead: 1000, cacheWrite: 300, output: 9 },
  });
});

test.each(["anthropic.claude-3-haiku-20240307-v1:0", "us.amazon.nova-pro-v1:0"])(
  "%s would refuse one, and gets none",
  async (id) => {
    expect((await play(id)).points).toEqual([[], []]);
  },
);
