import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { buildStepsFromMessages, makeLangchainTools, rbMiddleware, toLangchainTools } from "@rb/langchain";
import { fakeWorld, resultsIn } from "@rb/testing";
import { defineTool } from "@rb/types";
import { createAgent, tool } from "langchain";
import { expect, expectTypeOf, test } from "vitest";
import { z } from "zod";
import { claude, task } from "./agents.js";

test("memory and graph tools run in an agent, and their errors reach the model as text", async () => {
  const memory = {
    formatRecall: async (query: string) => `Known about ${query}.`,
    store: () => Promise.reject(new Error("read-only")),
  };
  const toolCalls = [
    { name: "recall_findings", input: { query: "auth" } },
    { name: "store_finding", input: { content: "A fact.", file_path: "a.ts", finding_type: "note" } },
    { name: "impact_analysis", input: { file_path: "a.ts" } },
  ];
  const { fake } = await fakeWorld([{ toolCalls }, { text: "Done." }]);
  await createAgent({
    model: claude(fake),
    tools: makeLangchainTools(memory, { formatImpact: (file) => `${file} has no importers.` }),
  }).invoke(task());
  expect(resultsIn(fake.requests[1])).toEqual(["Known about auth.", "Error: read-only", "a.ts has no importers."]);
});

test("a neutral tool gets its defaults and the thread's id", async () => {
  const input = z.object({ times: z.number().default(2) });
  const [native] = toLangchainTools([
    defineTool({
      name: "echo",
      description: "Echoes.",
      input,
      run: ({ times }, context) => `${context?.threadId} x${times}`,
    }),
  ]);
  expect(await native?.invoke({}, { configurable: { thread_id: "t1" } })).toBe("t1 x2");
});

test("the middleware leaves the types of the agent's own tool calls as they were", async () => {
  const { fake, rb } = await fakeWorld([{ toolCalls: [{ name: "add", input: { n: 1 } }] }, { text: "Done." }]);
  const add = tool(({ n }) => n + 1, { name: "add", schema: z.object({ n: z.number() }) });
  const run = await createAgent({ model: claude(fake), tools: [add], middleware: [rbMiddleware(rb)] }).streamEvents(
    task(),
    { version: "v3" },
  );
  const inputs: number[] = [];
  for await (const call of run.toolCalls) {
    if (call.name !== "add") continue;
    expectTypeOf(call.input).toEqualTypeOf<{ n: number }>();
    inputs.push(call.input.n);
  }
  expect(inputs).toEqual([1]);
});

test("buildStepsFromMessages pairs calls with results", () => {
  const steps = buildStepsFromMessages([
    new AIMessage({ content: "Look.", tool_calls: [{ id: "a", name: "read", args: { path: "x" } }] }),
    new ToolMessage({ content: "No such file.", tool_call_id: "a", status: "error" }),
  ]);
  expect(steps).toEqual([
    {
      stepIndex: 0,
      thought: "Look.",
      action: "read",
      actionInput: '{"path":"x"}',
      observation: "No such file.",
      isError: true,
    },
  ]);
});
