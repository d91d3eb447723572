// Message lists, as the libraries themselves write them.
import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  SystemMessage,
  ToolMessage,
} from "@langchain/core/messages";
import { convertToModelMessages, type UIMessage } from "ai";
import { describe, expect, it } from "vitest";
import { jsonLines, readContent, requestOf } from "./files.js";

const expected = [
  { role: "system", text: "Be brief." },
  { role: "user", text: "Is order 7 paid?" },
  {
    role: "assistant",
    text: "Looking.",
    reasoning: "Two look-ups.",
    hasSignedThinking: true,
    toolCalls: [
      { id: "a", name: "order", input: { id: 7 } },
      { id: "b", name: "payment", input: { id: 7 } },
    ],
  },
  { role: "tool", callId: "a", text: '{"total":12}' },
  { role: "tool", callId: "b", text: "Timed out", isError: true },
];

async function secondCallOf(text: string, format: string) {
  const { runs, problems } = await readContent(text);
  expect(problems).toEqual([]);
  expect(runs).toMatchObject([{ format, calls: [{}, { reply: { text: "Unknown." } }] }]);
  expect(requestOf(runs[0]?.calls[1])).toMatchObject(expected);
  return runs[0]?.calls;
}

describe("the AI SDK", () => {
  const chat: UIMessage[] = [
    { id: "0", role: "system", parts: [{ type: "text", text: "Be brief." }] },
    { id: "1", role: "user", parts: [{ type: "text", text: "Is order 7 paid?" }] },
    {
      id: "2",
      role: "assistant",
      parts: [
        { type: "step-start" },
        { type: "reasoning", text: "Two look-ups.", providerMetadata: { anthropic: { signature: "c2ln" } } },
        { type: "text", text: "Looking." },
        { type: "tool-order", toolCallId: "a", state: "output-available", input: { id: 7 }, output: { total: 12 } },
        {
          type: "dynamic-tool",
          toolName: "payment",
          toolCallId: "b",
          state: "output-error",
          input: { id: 7 },
          errorText: "Timed out",
        },
        { type: "step-start" },
        { type: "data-status", data: "done" },
        { type: "text", text: "Unknown." },
      ],
    },
  ];

  it("reads an interface's messages and the model's as the same conversation, whole or a line each", async () => {
    for (const messages of [chat, await convertToModelMessages(chat)]) {
      await secondCallOf(JSON.stringify(messages), "ai-sdk");
      await secondCallOf(JSON.stringify({ messages }), "ai-sdk");
      await secondCallOf(jsonLines(...messages), "ai-sdk");
    }
  });
});

describe("LangChain", () => {
  const messages = [
    new SystemMessage("Be brief."),
    new HumanMessage("Is order 7 paid?"),
    new AIMessage({
      content: [
        { type: "thinking", thinking: "Two look-ups.", signature: "c2ln" },
        { type: "text", text: "Looking." },
        { type: "tool_use", id: "a", name: "order", input: { id: 7 } },
      ],
      tool_calls: [
        { id: "a", name: "order", args: { id: 7 } },
        { id: "b", name: "payment", args: { id: 7 } },
      ],
      response_metadata: { model: "claude-sonnet-4-6" },
      usage_metadata: {
        ...{ input_tokens: 1000, output_tokens: 30, total_tokens: 1030 },
        input_token_details: { cache_read: 700, cache_creation: 200 },
      },
    }),
    new ToolMessage({ tool_call_id: "a", content: '{"total":12}' }),
    new ToolMessage({ tool_call_id: "b", content: "Timed out", status: "error" }),
    new AIMessage("Unknown."),
  ];

  it.each([
    ["serialised", JSON.stringify(messages)],
    ["stored", JSON.stringify(mapChatMessagesToStoredMessages(messages))],
    ["in a graph's state", JSON.stringify({ values: { messages }, next: [] })],
    ["a line each", jsonLines(...messages)],
  ])("reads messages that are %s", async (_, text) => {
    expect((await secondCallOf(text, "langchain"))?.[0]).toMatchObject({
      model: "claude-sonnet-4-6",
      usage: { fresh: 100, cacheRead: 700, cacheWrite: 200, output: 30 },
    });
  });

  const cache = { cache_read_input_tokens: 3000, cache_creation_input_tokens: 500 };
  const details = { input_token_details: { cache_read: 3000, cache_creation: 500 } };
  const whole = { input_tokens: 4000, output_tokens: 30, ...cache };
  it.each([
    ["leaves the cache out of its total", whole, { input_tokens: 4000, ...details }],
    ["says nothing of the cache", whole, { input_tokens: 4000 }],
    ["has the only whole count, as after a stream", cache, { input_tokens: 7500, ...details }],
  ])("bills what Anthropic counted when LangChain %s", async (_, usage, totals) => {
    const reply = {
      type: "ai",
      content: "Yes.",
      response_metadata: { usage },
      usage_metadata: { output_tokens: 30, ...totals },
    };
    const { runs } = await readContent(JSON.stringify([{ type: "human", content: "Paid?" }, reply]));
    expect(runs[0]?.calls[0]?.usage).toEqual({ fresh: 4000, cacheRead: 3000, cacheWrite: 500, output: 30 });
  });
});
