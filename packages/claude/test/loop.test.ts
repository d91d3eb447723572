import Anthropic from "@anthropic-ai/sdk";
import { type MessagesLoopOptions, makeClaudeTools, runMessagesAgentLoop } from "@rb/claude";
import { calling, type FakeReply, fakeWorld } from "@rb/testing";
import { expect, test } from "vitest";

const toolSpecs = [{ name: "build", input_schema: { type: "object" as const } }];

async function loop(script: FakeReply[], options: Partial<MessagesLoopOptions> = {}) {
  const { fake, rb } = await fakeWorld(script);
  const session = rb.session();
  const client = new Anthropic({ baseURL: fake.url, apiKey: "dummy" });
  const messages = Object.freeze([{ role: "user", content: "Go." } as const]);
  const result = runMessagesAgentLoop(client, {
    model: "claude-sonnet-5-5",
    messages,
    toolSpecs,
    dispatch: () => "ok",
    session,
    ...options,
  });
  return { result, fake, session };
}

test("stops at maxSteps with a history that can be sent again", async () => {
  const { result, fake, session } = await loop([calling("build", "a")], { maxSteps: 2 });
  const { stopReason, toolCalls, messages } = await result;
  expect([stopReason, fake.requests.length, session.outcome]).toEqual(["max_steps", 2, "completed"]);
  expect(toolCalls).toMatchObject([{ name: "build", input: { arg: "a" }, result: "ok", isError: false }, {}]);
  expect(await (await loop([{ text: "Done." }], { messages })).result).toMatchObject({
    finalText: "Done.",
    stopReason: "end_turn",
  });
});

test("does not run a call that max_tokens cut short", async () => {
  let ran = 0;
  const { result } = await loop([{ ...calling("build", "a"), stopReason: "max_tokens" }], {
    dispatch: () => `${++ran}`,
  });
  expect(await result).toMatchObject({ stopReason: "max_tokens", toolCalls: [{ isError: true }] });
  expect(ran).toBe(0);
});

test("carries on a paused turn, streams text, and passes other fields on", async () => {
  const deltas: string[] = [];
  const options = { onText: (delta: string) => deltas.push(delta), params: { metadata: { user_id: "u" } } };
  const { result, fake } = await loop([{ text: "Searching.", stopReason: "pause_turn" }, { text: "Found." }], options);
  expect([(await result).finalText, deltas.join("")]).toEqual(["Found.", "Searching.Found."]);
  expect(fake.requests[1]?.body).toMatchObject({ metadata: { user_id: "u" }, max_tokens: 4096 });
});

test("an error that escapes fails the run", async () => {
  const { result, session } = await loop([{ error: { status: 400 } }]);
  await expect(result).rejects.toThrow(Anthropic.BadRequestError);
  expect(session.outcome).toMatch(/^failure: \w*Error$/);
});

test.each([
  ["maxSteps", { maxSteps: 0 }],
  ["dispatch", { dispatch: undefined }],
])("a bad %s is refused before any call", async (option, bad) => {
  const { result, fake } = await loop([], bad);
  await expect(result).rejects.toThrow(`Invalid option "${option}"`);
  expect(fake.requests).toEqual([]);
});

test("memory tools run in the loop, and every fault reaches the model as text", async () => {
  const memory = {
    formatRecall: async (query: string) => `Known about ${query}.`,
    store: () => Promise.reject(new Error("read-only")),
  };
  const { toolSpecs, dispatch } = makeClaudeTools(memory);
  const toolCalls = [
    { name: "recall_findings", input: { query: "auth" } },
    { name: "recall_findings", input: { query: 4 } },
    { name: "store_finding", input: { content: "A fact.", file_path: "a.ts", finding_type: "note" } },
    { name: "impact_analysis", input: {} },
  ];
  const { result } = await loop([{ toolCalls }, { text: "Done." }], { toolSpecs, dispatch });
  expect((await result).toolCalls.map((call) => call.result)).toEqual([
    "Known about auth.",
    expect.stringMatching(/^Error: .*expected string.*query/s),
    "Error: read-only",
    'Error: There is no tool named "impact_analysis".',
  ]);
});
