import { ChatAnthropic } from "@langchain/anthropic";
import { AIMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { rbMiddleware } from "@rb/langchain";
import {
  buildLog,
  calling,
  expectAppendOnly,
  type FakeRequest,
  fakeWorld,
  inTurns,
  notesIn,
  restoring,
  resultsIn,
  STUCK_RUN,
  SYSTEM,
  withThinking,
} from "@rb/testing";
import {
  anthropicPromptCachingMiddleware,
  ClearToolUsesEdit,
  contextEditingMiddleware,
  createAgent,
  createMiddleware,
  modelFallbackMiddleware,
  summarizationMiddleware,
} from "langchain";
import { describe, expect, test, vi } from "vitest";
import { agentWith, claude, gpt, nativeTools, task } from "./agents.js";

const SHORT_RUN = [calling("build", "api", "web"), calling("run_tests", "all"), { text: "Done." }];
const orders = <Item>(other: Item, own: Item, first: boolean) => (first ? [own, other] : [other, own]);

describe.each([true, false])("beside other middleware (rb first: %s)", (first) => {
  test("LangChain's hour-long cache mark is not put behind a shorter one", async () => {
    const { fake, rb } = await fakeWorld(SHORT_RUN);
    const steering = rbMiddleware(rb);
    const caching = anthropicPromptCachingMiddleware({ ttl: "1h", minMessagesToCache: 1 });
    await (first ? agentWith(fake, steering, caching) : agentWith(fake, caching, steering)).invoke(task());
    expect(steering.stepLog.map(({ usage }) => usage)).toEqual(fake.requests.map(({ usage }) => usage));
    expect(fake.requests[1]?.usage?.cacheWrite1h).toBeGreaterThan(0);
  });

  test("a fallback to another provider gets the cuts and none of Anthropic's marks", async () => {
    const { fake, rb } = await fakeWorld((request) =>
      request.api === "anthropic" ? { error: { status: 529 } } : inTurns(...SHORT_RUN)(request),
    );
    const steering = rbMiddleware(rb);
    await agentWith(
      fake,
      ...orders<Parameters<typeof agentWith>[1]>(modelFallbackMiddleware(gpt(fake)), steering, first),
    ).invoke(task());
    expect(fake.refusals).toEqual([]);
    expect(resultsIn(fake.requests.at(-1))[0]).toContain("read_output");
    expect(steering.stepLog.map(({ modelId }) => modelId)).toEqual(SHORT_RUN.map(() => "gpt-4.1-mini"));
  });

  test("no cut lands on a result that LangChain has cleared", async () => {
    const { fake, rb, errors } = await fakeWorld();
    const edits = [new ClearToolUsesEdit({ trigger: { messages: 6 }, keep: { messages: 1 } })];
    await agentWith(
      fake,
      ...orders<Parameters<typeof agentWith>[1]>(contextEditingMiddleware({ edits }), rbMiddleware(rb), first),
    ).invoke(task());
    expect([fake.refusals, errors, resultsIn(fake.requests.at(-1)).slice(0, 2)]).toEqual([
      [],
      [],
      ["[cleared]", "[cleared]"],
    ]);
  });
});

test("a summarised history stays one run, and each cut stays on its own result", async () => {
  const script = [...["a", "b", "c", "d", "e"].map((name) => calling("build", name)), { text: "Done." }];
  let calls = 0;
  const { fake, rb, errors } = await fakeWorld(({ tools }) =>
    tools.length === 0 ? "The builds failed." : (script[calls++] ?? ""),
  );
  const steering = rbMiddleware(rb);
  const summarising = summarizationMiddleware({ model: claude(fake), trigger: { messages: 7 }, keep: { messages: 4 } });
  await agentWith(fake, summarising, steering).invoke(task());
  const last = fake.requests.at(-1);
  expect([fake.refusals, errors, last?.task]).toEqual([[], [], expect.stringContaining("The builds failed.")]);
  expect(resultsIn(last).map((text) => /ERROR: (\w)/.exec(text)?.[1])).toEqual(["d", "e"]);
  expect(steering.stepLog.map(({ step }) => step)).toEqual([0, 1, 2, 3, 4, 5]);
});

test("read_output gives what rb saw, not what a middleware before it hid", async () => {
  const { fake, rb } = await fakeWorld(
    (request: FakeRequest) => [calling("build", "api"), restoring(request)][request.turn] ?? "Done.",
  );
  const hide = (message: ToolMessage) =>
    new ToolMessage(message.text.replaceAll("left-pad", "[hidden]"), message.tool_call_id);
  const hiding = createMiddleware({
    name: "Hiding",
    wrapModelCall: (request, handler) =>
      handler({
        ...request,
        messages: request.messages.map((message) => (ToolMessage.isInstance(message) ? hide(message) : message)),
      }),
  });
  const { messages } = await agentWith(fake, hiding, rbMiddleware(rb)).invoke(task());
  expect(messages.at(-2)?.text).toBe(buildLog("api").replace("left-pad", "[hidden]"));
});

test("notes and marks go before a reminder that another middleware adds for one call", async () => {
  const { fake, rb } = await fakeWorld();
  const reminding = createMiddleware({
    name: "Reminding",
    wrapModelCall: (request, handler) =>
      handler({ ...request, messages: [...request.messages, new SystemMessage(`${request.messages.length} so far.`)] }),
  });
  await agentWith(fake, reminding, rbMiddleware(rb)).invoke(task());
  const [before, last] = fake.requests.slice(-2);
  expect([notesIn(last).length > 1, last?.messages.at(-1)?.role]).toEqual([true, "system"]);
  expect(last?.usage?.cacheRead).toBe((before?.usage?.cacheRead ?? 0) + (before?.usage?.cacheWrite ?? 0));
});

test.each([3, 4])("with %i marks of the caller's own, there are four on the wire", async (count) => {
  const { fake, rb } = await fakeWorld(SHORT_RUN);
  const block = { type: "text", text: SYSTEM, cache_control: { type: "ephemeral" } };
  const systemPrompt = new SystemMessage({ content: Array.from({ length: count }, () => block) });
  await createAgent({ model: claude(fake), systemPrompt, tools: nativeTools(), middleware: [rbMiddleware(rb)] }).invoke(
    task(),
  );
  expect(fake.requests.map(({ cacheMarks }) => cacheMarks)).toEqual([4, 4, 4]);
});

test("knows signed thinking in LangChain's standard blocks", async () => {
  const { fake, rb } = await fakeWorld(withThinking(STUCK_RUN));
  const model = new ChatAnthropic({
    model: "claude-sonnet-5-5",
    apiKey: "dummy",
    anthropicApiUrl: fake.url,
    outputVersion: "v1",
  });
  const steering = rbMiddleware(rb, { tokenSaving: { mode: "classic" } });
  await createAgent({ model, tools: nativeTools(), middleware: [steering] }).invoke(task());
  expectAppendOnly(fake.requests);
  expect(steering.stepLog.flatMap(({ heldBack }) => heldBack)).not.toEqual([]);
});

describe("models", () => {
  const hard = { scoreFn: () => 0.8, fsmThresholds: { slowWindow: 1 } };

  test("given and routed to by id, they are made by initChatModel and still marked", async () => {
    const { fake, rb } = await fakeWorld(SHORT_RUN);
    vi.stubEnv("ANTHROPIC_BASE_URL", fake.url).stubEnv("ANTHROPIC_API_KEY", "dummy");
    const middleware = [rbMiddleware(rb, { ...hard, modelRouting: { SLOW: "anthropic:claude-opus-4-6" } })];
    await createAgent({ model: "anthropic:claude-sonnet-4-6", systemPrompt: SYSTEM, tools: nativeTools(), middleware })
      .invoke(task())
      .finally(() => vi.unstubAllEnvs());
    expect(fake.requests.map(({ model, cacheMarks }) => `${model} ${cacheMarks}`)).toEqual([
      "claude-sonnet-4-6 2",
      "claude-sonnet-4-6 2",
      "claude-opus-4-6 2",
    ]);
  });

  test("one that has a config is marked, and keeps it", async () => {
    const { fake, rb } = await fakeWorld([{ text: "Done." }]);
    const model = claude(fake).withConfig({ stop: ["END"] });
    await createAgent({ model, systemPrompt: SYSTEM, tools: nativeTools(), middleware: [rbMiddleware(rb)] }).invoke(
      task(),
    );
    expect(fake.requests[0]).toMatchObject({ cacheMarks: 2, body: { stop_sequences: ["END"] } });
  });

  test("an instance may be of another provider, or the agent's own model with other settings", async () => {
    const { fake, rb } = await fakeWorld(SHORT_RUN);
    const modelRouting = { NORMAL: claude(fake).withConfig({ stop: ["END"] }), SLOW: gpt(fake) };
    await agentWith(fake, rbMiddleware(rb, { ...hard, modelRouting })).invoke(task());
    expect(fake.requests.map(({ api, body }) => [api, body.stop_sequences])).toEqual([
      ["anthropic", undefined],
      ["anthropic", ["END"]],
      ["chat", undefined],
    ]);
    expect(notesIn(fake.requests.at(-1))).not.toEqual([]);
  });

  test("a cheaper one waits while refilling its cache would cost more than it saves", async () => {
    const lastCall = async (routingPolicy: "priced" | "always") => {
      const { fake, rb } = await fakeWorld([calling("run_tests", "all"), { text: "Done." }]);
      const steering = rbMiddleware(rb, { routingPolicy, modelRouting: { NORMAL: claude(fake, "claude-haiku-4-5") } });
      const systemPrompt = SYSTEM.repeat(20);
      await createAgent({ model: claude(fake), systemPrompt, tools: nativeTools(), middleware: [steering] }).invoke(
        task(),
      );
      return {
        model: fake.requests[1]?.model,
        heldBack: steering.stepLog[1]?.heldBack.join(),
        cost: steering.stats.costUsd ?? 0,
      };
    };
    const [priced, always] = [await lastCall("priced"), await lastCall("always")];
    expect([priced.model, always.model]).toEqual(["claude-sonnet-5-5", "claude-haiku-4-5"]);
    expect(priced.heldBack).toContain("refilling its cache");
    expect(priced.cost).toBeLessThan(always.cost);
  });

  test("a factory that fails is reported, and the agent's own model answers", async () => {
    const { fake, rb, errors } = await fakeWorld(SHORT_RUN);
    const modelFactory = () => Promise.reject(new Error("no such package"));
    await agentWith(fake, rbMiddleware(rb, { ...hard, modelRouting: { SLOW: "other:model" }, modelFactory })).invoke(
      task(),
    );
    expect([fake.requests.at(-1)?.model, errors.join()]).toEqual(["claude-sonnet-5-5", "Error: no such package"]);
  });
});

test("a result for the provider's own code goes to it whole, with no note or mark", async () => {
  const { fake, rb } = await fakeWorld([{ text: "Done." }]);
  const caller = { type: "code_execution_20250825", tool_id: "s" };
  const reply = new AIMessage({
    content: [{ type: "tool_use", id: "a", name: "build", input: {}, caller }],
    tool_calls: [{ id: "a", name: "build", args: {} }],
  });
  const result = new ToolMessage({ tool_call_id: "a", content: buildLog("api") });
  await agentWith(fake, rbMiddleware(rb)).invoke({ messages: [...task().messages, reply, result] });
  const body = Object(fake.requests[0]?.body);
  expect(body.messages.at(-1).content).toEqual([{ type: "tool_result", tool_use_id: "a", content: buildLog("api") }]);
  expect(body.cache_control).toBeUndefined();
});

test("steers a model that refuses a user's turn after a tool's", async () => {
  const { fake, rb } = await fakeWorld();
  const run = (options = {}) =>
    createAgent({
      model: gpt(fake, "mistral-large-latest"),
      tools: nativeTools(),
      middleware: [rbMiddleware(rb, options)],
    }).invoke(task());
  await run();
  expect([fake.refusals, notesIn(fake.requests.at(-1)).join()]).toEqual([
    [],
    expect.stringContaining("repeating yourself"),
  ]);
  await expect(run({ placement: "messages" })).rejects.toThrow("only at the start or after a reply");
});
