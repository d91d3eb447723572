import Anthropic from "@anthropic-ai/sdk";
import { type FakeProvider, type FakeScript, startFakeProvider } from "@rb/testing";
import { afterEach, describe, expect, test, vi } from "vitest";

type Params = Partial<Anthropic.MessageCreateParamsNonStreaming>;

let fake: FakeProvider;
afterEach(async () => {
  vi.useRealTimers();
  await fake.close();
});

const base = { model: "claude-sonnet-5-5", max_tokens: 100 };
const ask = { role: "user", content: "Go." } as const;

async function connect(script: FakeScript = () => "Fine.") {
  fake = await startFakeProvider(script);
  const client = new Anthropic({ baseURL: fake.url, apiKey: "dummy" });
  return { client, send: (params: Params) => client.messages.create({ ...base, messages: [ask], ...params }) };
}

const text = (value: string, ttl?: "5m" | "1h"): Anthropic.TextBlockParam => ({
  type: "text",
  text: value,
  ...(ttl && { cache_control: { type: "ephemeral", ttl } }),
});
const user = (...content: Anthropic.ContentBlockParam[]): Anthropic.MessageParam => ({ role: "user", content });
const call: Anthropic.MessageParam = {
  role: "assistant",
  content: [{ type: "tool_use", id: "a", name: "t", input: {} }],
};
const result = { type: "tool_result", tool_use_id: "a", content: "ok" } as const;
const tool = { name: "t", input_schema: { type: "object" } } as const;

test("a stream adds up to the same message as a plain reply", async () => {
  const toolCalls = [1, 2].map((n) => ({ name: "t", input: { n } }));
  const { client, send } = await connect(() => ({ thinking: "Hm 😀.", text: "Two calls.", toolCalls }));
  const plain = await send({});
  const streamed = await client.messages.stream({ ...base, messages: [ask] }).finalMessage();
  expect(plain.content.map(({ type }) => type)).toEqual(["thinking", "text", "tool_use", "tool_use"]);
  expect(streamed).toMatchObject({ content: plain.content, usage: plain.usage, stop_reason: "tool_use" });
});

test("a scripted error is retried, and is not a refusal", async () => {
  const { send } = await connect(({ attempt }) => (attempt === 0 ? { error: { status: 529 } } : "Fine."));
  await send({});
  expect(fake.requests.map(({ status }) => status)).toEqual([529, 200]);
  expect(fake.refusals).toEqual([]);
});

test.each<[string, Params, RegExp]>([
  ["a call without its result", { messages: [ask, call] }, /no tool_result/],
  ["a result without its call", { messages: [user(result)] }, /no such tool_use/],
  ["a result that is not first", { messages: [ask, call, user(text("Note"), result)] }, /must come first/],
  ["an empty text block", { messages: [user(text(" "))] }, /must not be empty/],
  ["five marks", { system: [..."abcd"].map((s) => text(s, "5m")), cache_control: { type: "ephemeral" } }, /at most 4/],
  ["a long mark after a short one", { system: [text("a", "5m"), text("b", "1h")] }, /must not follow/],
  ["a mark inside a result", { messages: [ask, call, user({ ...result, content: [text("x", "5m")] })] }, /not inside/],
  ["a tool listed twice", { tools: [tool, tool] }, /unique/],
  ["half an emoji", { system: "😀".slice(0, 1) }, /surrogate/],
])("refuses %s", async (_, params, why) => {
  const { send } = await connect();
  await expect(send(params)).rejects.toMatchObject({ status: 400 });
  expect(fake.refusals).toEqual([expect.stringMatching(why)]);
});

test("signed thinking binds the system prompt, the tools and earlier messages, but not marks or the model", async () => {
  const { send } = await connect(() => ({ thinking: "Hm.", text: "Yes." }));
  const head = { system: "Be brief.", tools: [tool] };
  const reply = { role: "assistant", content: (await send(head)).content } as const;
  const next = { ...head, messages: [ask, reply, ask] };
  for (const change of [
    { system: "Be long." },
    { tools: [] },
    { messages: [user(text("Go."), text("Note")), reply, ask] },
  ])
    await expect(send({ ...next, ...change })).rejects.toThrow(/signature/);
  await send({ ...next, model: "claude-opus-5-5", system: [text("Be brief.", "5m")] });
  expect(fake.refusals).toHaveLength(3);
});

test.each(["claude-opus-4-8", "claude-opus-5", "claude-fable-5"])(
  "%s checks the thinking, but not what precedes it",
  async (model) => {
    const { send } = await connect(() => ({ thinking: "Hm.", text: "Yes." }));
    const { content } = await send({ model });
    const saying = (content: Anthropic.ContentBlockParam[]) =>
      send({ model, system: "New.", messages: [ask, { role: "assistant", content }, ask] });
    await saying(content);
    const reworded = content.map((block) => (block.type === "thinking" ? { ...block, thinking: "Ha." } : block));
    await expect(saying(reworded)).rejects.toThrow(/signature/);
  },
);

test.each([
  ["claude-haiku-4-5", 1],
  ["claude-sonnet-4-6", 0],
])("after the user's text, %s drops %i thinking blocks", async (model, dropped) => {
  const { send } = await connect(() => ({ thinking: "Hm.", toolCalls: [{ id: "a", name: "t", input: {} }] }));
  const reply = { role: "assistant", content: (await send({ model })).content } as const;
  await send({ model, messages: [ask, reply, user(result)] });
  await send({ model, messages: [ask, reply, user(result, text("Note"))] });
  expect(fake.requests.map(({ droppedThinking }) => droppedThinking)).toEqual([0, 0, dropped]);
});

test("counting tokens is no model request", async () => {
  const { client } = await connect();
  const counted = await client.messages.countTokens({ model: base.model, messages: [user(text("word".repeat(9)))] });
  expect([counted.input_tokens, fake.requests]).toEqual([9, []]);
});

test("a thread holds the conversation, and its system prompt cannot change", async () => {
  const { client } = await connect(({ messages }) => `${messages.length} messages`);
  const first = await client.beta.messages.create({ ...base, messages: [ask], thread: { type: "create" } });
  const next = { ...base, messages: [ask], thread: { type: "continue", previous_message_id: first.id } as const };
  await expect(client.beta.messages.create({ ...next, system: "New." })).rejects.toThrow(/stay the same/);
  expect((await client.beta.messages.create(next)).content).toEqual([text("3 messages")]);
});

describe("billing", () => {
  const long = "word".repeat(2000);
  const billed = () => fake.requests.map(({ usage }) => [usage?.cacheRead, usage?.cacheWrite]);

  test("writes only at a mark on a long enough prefix, and reads an exact prefix of the same model", async () => {
    const { send } = await connect();
    const system = [text(long, "5m")];
    for (const params of [{ system: long }, { system: [text("Short.", "5m")] }, { system }, { system }])
      await send(params);
    await send({ system, model: "claude-opus-5-5" });
    await send({ system: [text(`!${long.slice(1)}`, "5m")] });
    expect(billed()).toEqual([
      [0, 0],
      [0, 0],
      [0, 2000],
      [2000, 0],
      [0, 2000],
      [0, 2000],
    ]);
  });

  test("leaves out what precedes a compaction", async () => {
    const { client } = await connect(() => ({ compaction: "In short.", text: "Go on." }));
    const messages = [user(text(long))];
    const { content } = await client.beta.messages.stream({ ...base, messages }).finalMessage();
    await client.beta.messages.create({ ...base, messages: [...messages, { role: "assistant", content }, ask] });
    expect(fake.requests.map(({ usage }) => (usage?.fresh ?? 0) > 100)).toEqual([true, false]);
  });

  test("looks back twenty blocks from a mark", async () => {
    const { send } = await connect();
    await send({ messages: [user(text(long, "5m"))] });
    for (const between of [20, 19])
      await send({
        messages: [user(text(long), ...Array.from({ length: between }, () => text("more")), text("last", "5m"))],
      });
    expect(billed().slice(1)).toEqual([
      [0, 2021],
      [2000, 20],
    ]);
  });

  test("forgets a prefix after its time to live", async () => {
    const { send } = await connect();
    const system = [text(long, "1h"), text(long, "5m")];
    expect((await send({ system })).usage.cache_creation?.ephemeral_1h_input_tokens).toBe(2000);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 301_000 });
    await send({ system });
    expect(billed()[1]).toEqual([2000, 2000]);
  });
});
