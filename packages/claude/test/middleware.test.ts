import Anthropic from "@anthropic-ai/sdk";
import { anthropicMiddleware, buildStepsFromMessages, makeAnthropicClassifier, toClaudeTools } from "@rb/claude";
import type { RunOptions } from "@rb/core";
import {
  buildLog,
  calling,
  expectAppendOnly,
  type FakeReply,
  type FakeScript,
  fakeWorld,
  notesIn,
  resultsIn,
  SYSTEM,
} from "@rb/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";

const base = { model: "claude-sonnet-5-5", max_tokens: 100, system: SYSTEM };
/** A request with no tools gets no standing rules, which are the note in these tests. */
const withTool = { ...base, tools: [{ name: "bash", input_schema: { type: "object" as const } }] };
const ask = { role: "user", content: "Go." } as const;
const text = (value: string) => ({ type: "text", text: value }) as const;
const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } } as const;
const withResult = (
  content: Anthropic.ToolResultBlockParam["content"],
  ...after: Anthropic.TextBlockParam[]
): Anthropic.MessageParam[] => [
  ask,
  { role: "assistant", content: [{ type: "tool_use", id: "a", name: "build", input: {} }] },
  { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content }, ...after] },
];

async function connect(script: FakeScript | FakeReply[] = [{ text: "Done." }], run?: RunOptions) {
  const world = await fakeWorld(script);
  const steering = anthropicMiddleware(world.rb, run);
  const client = new Anthropic({ baseURL: world.fake.url, apiKey: "dummy", maxRetries: 0, middleware: [steering] });
  return { ...world, steering, client, requests: world.fake.requests };
}

test("a marker names read_output only when the request lists it", async () => {
  const { client, requests } = await connect();
  await client.messages.create({ ...base, messages: withResult(buildLog("api")) });
  expect(resultsIn(requests[0])[0]?.length).toBeLessThan(buildLog("api").length / 2);
  expect(requests[0]?.raw).not.toContain("read_output");
});

test("a result whose texts have an image between them is sent whole", async () => {
  const { client, requests } = await connect();
  const content = [text(buildLog("api")), image, text("The page.")];
  await client.messages.create({ ...base, messages: withResult(content) });
  expect(requests[0]?.raw).toContain(JSON.stringify(content));
});

test("a note goes after the user's own text that follows the results", async () => {
  const { client, requests } = await connect();
  await client.messages.create({ ...withTool, messages: withResult("ok", text("Be quick.")) });
  expect(requests[0]?.messages.slice(2).map((message) => message.text.slice(0, 9))).toEqual([
    "ok",
    "Be quick.",
    "[REASONBL",
  ]);
});

test("a note goes before a closing system message, with or without content", async () => {
  for (const closing of [{ content: "Be brief." }, { output_config: { effort: "low" as const } }]) {
    const { client, requests, errors } = await connect();
    await client.beta.messages.create({ ...withTool, messages: [ask, { role: "system", ...closing }] });
    expect([notesIn(requests[0]).length, errors]).toEqual([1, []]);
  }
});

test.each<[string, Anthropic.ContentBlockParam[]]>([
  [
    "code that made the call",
    [
      {
        type: "tool_use",
        id: "a",
        name: "build",
        input: {},
        caller: { type: "code_execution_20250825", tool_id: "s" },
      },
    ],
  ],
  [
    "a server tool with no result yet",
    [
      { type: "server_tool_use", id: "s", name: "web_search", input: {} },
      { type: "tool_use", id: "a", name: "build", input: {} },
    ],
  ],
])("the provider gets the results alone while it runs %s", async (_, content) => {
  const { client, requests } = await connect();
  const messages = withResult(buildLog("api")).with(1, { role: "assistant", content });
  await client.messages.create({ ...base, messages });
  expect(Object(requests[0]?.body.messages).slice(1)).toEqual(messages.slice(1));
  expect(requests[0]?.cacheMarks).toBe(2);
});

test("a server tool that has its result holds nothing back", async () => {
  const { client, requests } = await connect();
  const content: Anthropic.ContentBlockParam[] = [
    { type: "server_tool_use", id: "s", name: "web_search", input: {} },
    { type: "web_search_tool_result", tool_use_id: "s", content: [] },
    { type: "tool_use", id: "a", name: "build", input: {}, caller: { type: "direct" } },
  ];
  await client.messages.create({ ...withTool, messages: withResult("ok").with(1, { role: "assistant", content }) });
  expect(notesIn(requests[0])).toHaveLength(1);
});

test("a prefill stays the last message", async () => {
  const { client, requests } = await connect();
  await client.messages.create({ ...base, messages: [ask, { role: "assistant", content: "{" }] });
  expect(requests[0]?.messages.at(-1)?.text).toBe("{");
});

test("counts the caller's marks, and puts no short one before their long one", async () => {
  const { client, requests, steering } = await connect();
  const cache_control = { type: "ephemeral", ttl: "1h" } as const;
  const tools = ["a", "b"].map((name) => ({ name, input_schema: { type: "object" as const }, cache_control }));
  await client.messages.create({ ...base, tools, cache_control, messages: withResult("ok") });
  expect(requests[0]?.cacheMarks).toBe(4);
  expect(steering.stepLog[0]?.usage).toEqual({ ...requests[0]?.usage, cacheWrite1h: requests[0]?.usage?.cacheWrite });
});

test("a thread that the server lost is sent again with the same cuts and notes", async () => {
  const lost = { error: { status: 404, code: "thread_not_found" } };
  const { client, requests, steering } = await connect(({ turn, body }) =>
    turn === 2 && Object(body.thread).type === "continue"
      ? lost
      : { thinking: "Hm.", ...(turn < 2 ? calling("build", `${turn}`) : { text: "Done." }) },
  );
  const { runnable: tools } = toClaudeTools([
    { name: "build", description: "Builds.", input: z.object({}), run: () => buildLog("api") },
    ...steering.tools,
  ]);
  await client.beta.messages.toolRunner({ ...base, tools, messages: [ask] });
  expect(requests.map(({ status }) => status)).toEqual([200, 200, 404, 200]);
  expect(requests[3]?.prompt).toEqual(requests[2]?.prompt);
  expect(steering.stepLog).toHaveLength(3);
});

test("leaves other endpoints alone", async () => {
  const { client, steering, errors } = await connect();
  expect(await client.messages.countTokens({ model: base.model, messages: [ask] })).toEqual({ input_tokens: 1 });
  expect([steering.outcome, steering.stepLog, errors]).toEqual([null, [], []]);
});

test("a streamed reply keeps its headers", async () => {
  const { client } = await connect();
  const { response, data } = await client.messages.create({ ...base, messages: [ask], stream: true }).withResponse();
  const types = [];
  for await (const event of data) types.push(event.type);
  expect([response.headers.get("content-type"), types.at(-1)]).toEqual(["text/event-stream", "message_stop"]);
});

test("a caller that hangs up at message_stop still has its step and usage logged", async () => {
  const { client, steering, requests } = await connect();
  for await (const { type } of await client.messages.create({ ...base, messages: [ask], stream: true }))
    if (type === "message_stop") break;
  await expect.poll(() => steering.stepLog.map(({ usage }) => usage)).toEqual([requests[0]?.usage]);
});

test("a broken stream fails the caller and the run, and a kept part of it keeps its prefix", async () => {
  const { client, steering, requests } = await connect([
    { text: "Half a reply.", breakStream: true },
    { text: "Done." },
  ]);
  await expect(client.messages.stream({ ...withTool, messages: [ask] }).finalMessage()).rejects.toThrow();
  await client.messages.create({ ...withTool, messages: [ask, { role: "assistant", content: "Half" }, ask] });
  expect(notesIn(requests[0])).toHaveLength(1);
  expectAppendOnly(requests);
  expect(steering.record.calls).toHaveLength(2);
});

test("a request that was refused in the end fails the run on close", async () => {
  const { client, steering } = await connect([{ error: { status: 429 } }]);
  await expect(client.messages.create({ ...base, messages: [ask] })).rejects.toThrow(Anthropic.RateLimitError);
  await steering.close();
  expect(steering.outcome).toBe("failure: HTTP 429");
});

test("two conversations through one middleware still get valid requests, and the user is told", async () => {
  const { client, fake, errors } = await connect([{ thinking: "Hm.", text: "Done.", delayMs: 20 }]);
  const talk = async (content: string) => {
    const messages: Anthropic.MessageParam[] = [];
    for (let turn = 0; turn < 3; turn++) {
      messages.push({ role: "user", content });
      messages.push({ role: "assistant", content: (await client.messages.create({ ...base, messages })).content });
    }
  };
  await Promise.all([talk("One."), talk("Two.")]);
  for (const task of ["One.", "Two."]) expectAppendOnly(fake.requests.filter((request) => request.task === task));
  expect(errors.join()).toContain("one for each conversation");
});

test("buildStepsFromMessages pairs calls with results", () => {
  expect(buildStepsFromMessages(withResult([text("a"), text("b")]))).toMatchObject([
    { action: "build", observation: "a\nb" },
  ]);
});

describe("makeAnthropicClassifier", () => {
  const words = ["the", "parser.ts", "is", "broken"];

  test("keeps the words that the model names, reports its usage, and is no step of the run", async () => {
    const { client, steering, requests } = await connect([{ text: "Keep [1, 3]." }]);
    const usages: unknown[] = [];
    const flags = await makeAnthropicClassifier(client, { targetKeepRatio: 0.25 })(words, {
      reportUsage: (call) => usages.push(call),
    });
    expect(flags).toEqual([false, true, false, true]);
    expect(requests[0]?.task).toContain("Keep about 1 of these 4");
    expect([usages, steering.stepLog]).toEqual([[{ model: "claude-haiku-4-5", usage: requests[0]?.usage }], []]);
  });

  test.each<FakeReply>([{ text: "Sorry." }, { text: "[9]" }, { error: { status: 500 } }, { delayMs: 5000 }])(
    "falls back on %j, and says so",
    async (reply) => {
      const { client } = await connect([reply]);
      const errors: unknown[] = [];
      const flags = await makeAnthropicClassifier(client, { timeoutMs: 200, onError: (error) => errors.push(error) })(
        words,
      );
      expect([flags, errors.length]).toEqual([[false, true, false, true], 1]);
    },
  );

  test("shortens old prose in a run on the same client", async () => {
    const { fake, rb } = await fakeWorld(({ system }) => (system === SYSTEM ? "Done." : "[0, 1, 2]"));
    const client = new Anthropic({ baseURL: fake.url, apiKey: "dummy" });
    const tokenSaving = {
      enablePerplexityCompression: true,
      perplexityClassifier: makeAnthropicClassifier(client),
      perplexityRecentCutoff: 0,
    };
    const steering = anthropicMiddleware(rb, { tokenSaving });
    const prose =
      "The committee has decided that the new policy will apply to all of the orders that come in after Monday. ".repeat(
        8,
      );
    const messages = [...withResult(prose), { role: "assistant", content: "Noted." } as const, ask];
    await client.messages.create({ ...base, messages }, { middleware: [steering] });
    expect(steering.stats.perplexityCompressions).toBe(1);
  });
});
