import { type Content, GoogleGenAI } from "@google/genai";
import { type FakeScript, startFakeProvider } from "@rb/testing";
import { expect, onTestFinished, test } from "vitest";

const model = "gemini-3-pro-preview";
const ask = { role: "user", parts: [{ text: "Go." }] };
const result = { role: "user", parts: [{ functionResponse: { name: "t", response: { output: "ok" } } }] };
const unsigned = { role: "model", parts: [{ functionCall: { name: "t", args: {} } }] };

async function connect(script: FakeScript) {
  const fake = await startFakeProvider(script);
  onTestFinished(() => fake.close());
  return { fake, client: new GoogleGenAI({ apiKey: "dummy", vertexai: false, httpOptions: { baseUrl: fake.url } }) };
}

test("a streamed chat goes through a tool call, and its second request reads the cache", async () => {
  const { fake, client } = await connect(({ turn }) =>
    turn === 0 ? { thinking: "Hm.", text: "Looking.", toolCalls: [{ name: "t", input: { n: 1 } }] } : "Done.",
  );
  const chat = client.chats.create({ model, config: { systemInstruction: "word".repeat(5000) } });
  const calls = [];
  for await (const chunk of await chat.sendMessageStream({ message: "Go." }))
    calls.push(...(chunk.functionCalls ?? []));
  const answer = await chat.sendMessage({ message: result.parts });
  expect([calls, answer.text]).toEqual([[{ name: "t", args: { n: 1 } }], "Done."]);
  expect(answer.usageMetadata?.cachedContentTokenCount).toBeGreaterThan(4096);
  expect(fake.requests[1]?.messages.map(({ text }) => text)).toEqual(["Go.", "Looking.", "ok"]);
  expect((await client.models.countTokens({ model, contents: "Go." })).totalTokens).toBeGreaterThan(0);
  expect(fake.requests.map(({ stream }) => stream)).toEqual([true, false]);
});

test.each<[string, Content[], RegExp]>([
  ["a call without its result", [ask, unsigned, ask], /must match/],
  ["a result without its call", [ask, result], /must match/],
  ["a call of this turn without its signature", [ask, unsigned, result], /thought_signature/],
])("refuses %s", async (_, contents, why) => {
  const { fake, client } = await connect(() => "Fine.");
  await expect(client.models.generateContent({ model, contents })).rejects.toMatchObject({ status: 400 });
  expect(fake.refusals).toEqual([expect.stringMatching(why)]);
});
