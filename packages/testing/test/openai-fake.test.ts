import { type FakeProvider, type FakeScript, inTurns, startFakeProvider } from "@rb/testing";
import OpenAI from "openai";
import { afterEach, expect, test } from "vitest";

let fake: FakeProvider;
afterEach(() => fake.close());

const model = "gpt-5";
const ask = { role: "user", content: "Go." } as const;
const toolCalls = [1, 2].map((n) => ({ name: "t", input: { n }, id: `c${n}` }));
const outputs = toolCalls.map(({ id }) => ({ type: "function_call_output", call_id: id, output: "ok" }) as const);

async function connect(script: FakeScript = inTurns({ thinking: "Hm.", text: "Two calls.", toolCalls }, "Done.")) {
  fake = await startFakeProvider(script);
  return new OpenAI({ baseURL: fake.openaiUrl, apiKey: "dummy" });
}

test("streams add up to the same replies as plain calls", async () => {
  const { chat, responses } = await connect();
  const plain = await chat.completions.create({ model, messages: [ask] });
  const stream = chat.completions.stream({ model, messages: [ask], stream_options: { include_usage: true } });
  expect(await stream.finalChatCompletion()).toMatchObject({ choices: plain.choices, usage: plain.usage });
  const { output, usage } = await responses.create({ model, input: "Go." });
  expect(output.map(({ type }) => type)).toEqual(["reasoning", "message", "function_call", "function_call"]);
  expect(await responses.stream({ model, input: "Go." }).finalResponse()).toMatchObject({ output, usage });
});

test("Chat Completions refuses a note between results, a missing result and a stray one", async () => {
  const { chat } = await connect();
  const reply = (await chat.completions.create({ model, messages: [ask] })).choices.map(({ message }) => message);
  const result = (id: string) => ({ role: "tool", tool_call_id: id, content: "ok" }) as const;
  const send = (...rest: OpenAI.ChatCompletionMessageParam[]) =>
    chat.completions.create({ model, messages: [ask, ...reply, ...rest] });
  await expect(send(result("c1"), ask, result("c2"))).rejects.toThrow(/no output follows tool call c2/);
  await expect(send(result("c1"))).rejects.toThrow(/no output/);
  await expect(send(result("c9"))).rejects.toThrow(/no such tool call/);
  await send(result("c1"), result("c2"), ask);
});

test("Responses keeps a reasoning item with its follower", async () => {
  const { responses } = await connect();
  const output = (await responses.create({ model, input: "Go." })).output as OpenAI.Responses.ResponseInputItem[];
  const send = (items: typeof output) => responses.create({ model, input: [ask, ...items, ...outputs] });
  await expect(send(output.toSpliced(1, 0, ask))).rejects.toThrow(/must follow it/);
  await expect(send(output.slice(1))).rejects.toThrow(/without its reasoning item/);
  expect((await send(output)).output_text).toBe("Done.");
});

test("Responses holds a thread by previous response or by conversation", async () => {
  const { responses } = await connect();
  const { id } = await responses.create({ model, input: "Go." });
  await expect(responses.create({ model, input: "And?", previous_response_id: id })).rejects.toThrow(/no output/);
  expect((await responses.create({ model, input: outputs, previous_response_id: id })).output_text).toBe("Done.");
  await responses.create({ model, input: "Go.", conversation: "conv_1" });
  expect((await responses.create({ model, input: outputs, conversation: "conv_1" })).output_text).toBe("Done.");
});

test("caches long prefixes by itself, and counts them within the input", async () => {
  const { chat } = await connect(() => "Fine.");
  const send = async (content: string) =>
    (await chat.completions.create({ model, messages: [{ role: "system", content }, ask] })).usage;
  const [first, second] = [await send("word".repeat(2000)), await send("word".repeat(2000))];
  expect([first, second].map((usage) => usage?.prompt_tokens_details?.cached_tokens)).toEqual([0, 1920]);
  expect(second?.prompt_tokens).toBe(first?.prompt_tokens);
  await send("Short.");
  expect((await send("Short."))?.prompt_tokens_details?.cached_tokens).toBe(0);
});

test("a delay outlasts a client's timeout, and a broken stream fails its reader", async () => {
  const { chat } = await connect(({ stream }) => (stream ? { text: "Cut.", breakStream: true } : { delayMs: 5000 }));
  const request = { model, messages: [ask] };
  await expect(chat.completions.create(request, { timeout: 50, maxRetries: 0 })).rejects.toThrow(/timed out/);
  await expect(chat.completions.stream(request).finalContent()).rejects.toThrow();
});
