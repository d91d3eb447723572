import { anthropicFormat, chatFormat, formatOf, geminiFormat, responsesFormat } from "@rb/providers";
import { type Plan, RbError } from "@rb/types";
import { describe, expect, test } from "vitest";

// What the SDKs send in a plain tool loop is tested in packages/proxy/test/formats.test.ts. These are the rarer shapes.

const plan = (changes: Partial<Plan>): Plan => ({ results: [], notes: [], cacheMarks: [], ...changes });
const schema = { type: "object", properties: { handle: { type: "string" } } };

test.each([
  ["https://api.anthropic.com/v1/messages?beta=true", "anthropic"],
  ["/openai/deployments/main/chat/completions?api-version=1", "chat"],
  ["/backend-api/codex/responses", "responses"],
  ["/v1/projects/p/locations/l/publishers/google/models/gemini-3-pro:streamGenerateContent?alt=sse", "gemini"],
  ["/v1/messages/count_tokens", undefined],
  ["/v1/responses/compact", undefined],
  ["/v1/threads/t/messages", undefined],
  ["/v1beta/models/gemini-3-pro:countTokens", undefined],
])("%s is in the format %s", (url, name) => {
  expect(formatOf(url)?.name).toBe(name);
});

describe.each([
  [anthropicFormat, { messages: [] }],
  [chatFormat, { messages: [] }],
  [responsesFormat, { input: [] }],
  [geminiFormat, { contents: [] }],
])("$name", (format, empty) => {
  test("names the field of a body that is no request", () => {
    const [field = ""] = Object.keys(empty);
    for (const body of [null, [], { [field]: [null] }, { [field]: 7 }])
      expect(() => format.view(body)).toThrow(`"${field}" must be a list of objects`);
    expect(() => format.readReply("<html>")).toThrow(RbError);
  });

  test("knows read_output under a client's prefix, but not another server's tool of that name", () => {
    const offered = (name: string, input: object) =>
      format.view(format.withTool(empty, { name, description: "", schema: { ...input } })).transcript;
    expect(offered("mcp__rb__read_output", schema)).toMatchObject({
      readOutput: "listed",
      readOutputName: "mcp__rb__read_output",
    });
    expect(offered("mcp__shell__read_output", { properties: { pid: {} } }).readOutput).toBeUndefined();
  });

  test("takes out a read_output that was added, and routes to another model", () => {
    const body = format.withTool(empty, { name: "read_output", description: "", schema });
    expect(JSON.stringify(format.view(body).apply(plan({ withoutReadOutput: true })))).not.toContain("read_output");
    const routed = format.withModel({ url: "/models/small:generateContent", body }, "large");
    expect(format.view(routed.body, routed).transcript.model).toBe("large");
  });
});

describe("anthropic", () => {
  const thinking = { type: "thinking", thinking: "Hm.", signature: "abc" };
  const step = (id: string, ...more: object[]) => [
    { role: "assistant", content: [thinking, { type: "tool_use", id, name: "t", input: {} }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: id }, ...more] },
  ];
  const ask = { role: "user", content: "Go." };

  test("binds signed thinking only on a model that checks it, and a thread on any", () => {
    const bound = (model: string, thread?: object) =>
      anthropicFormat.view({ model, thread, messages: [ask, ...step("a")] }).transcript.bound;
    expect([bound("claude-opus-5-5"), bound("claude-opus-4-8"), bound("claude-opus-4-8", { type: "create" })]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("a fold keeps the user's words from a step that it leaves out, and system messages where they are allowed", () => {
    const [system, words] = [
      { role: "system", content: "Careful." },
      { type: "text", text: "Also this." },
    ];
    const [first, last] = [step("a"), step("c")];
    const messages = [ask, ...first, system, ...step("b", words), ...last];
    expect(anthropicFormat.view({ messages }).apply(plan({ leftOut: [3, 4] }))).toEqual({
      messages: [ask, first[0], { role: "user", content: [first[1]?.content[0], words] }, system, ...last],
    });
  });

  test("a reply that was only thinking goes with it", () => {
    const messages = [ask, { role: "assistant", content: [thinking] }, ask];
    const text = { type: "text", text: "Go." };
    expect(anthropicFormat.view({ messages }).apply(plan({ withoutThinking: [1] }))).toEqual({
      messages: [{ role: "user", content: [text, text] }],
    });
  });

  test("only a compaction that succeeded stands for what came before", () => {
    const compacts = (content: string | null) =>
      anthropicFormat.readReply({ content: [{ type: "compaction", content }] }).reply.compacts;
    expect([compacts("In short."), compacts(null)]).toEqual([true, undefined]);
  });
});

test("behind a chat gateway, only Claude's thinking binds, and a fold takes it out", () => {
  const viewOf = (model: string, format: string) =>
    chatFormat.view({
      model,
      messages: [{ role: "assistant", content: "Hi.", reasoning_details: [{ data: "x", format }] }],
    });
  expect(viewOf("team-default", "openai-responses-v1").transcript.bound).toBe(false);
  expect(viewOf("anthropic/claude-opus-4.8", "anthropic-claude-v1").transcript.bound).toBe(false);
  const { transcript, apply } = viewOf("anthropic/claude-opus-5.5", "anthropic-claude-v1");
  expect(transcript.bound).toBe(true);
  expect(apply(plan({ withoutThinking: [0] }))).toHaveProperty("messages", [{ role: "assistant", content: "Hi." }]);
});

describe("responses", () => {
  const call = (id: string) => ({ type: "custom_tool_call", call_id: id, name: "exec", input: "run()" });
  const output = (id: string, text: string) => ({ type: "custom_tool_call_output", call_id: id, output: text });

  test("late output of a call that was folded away is still said, as a quotation", () => {
    const input = [call("a"), output("a", "Started."), call("b"), output("b", "Waiting."), output("a", "Finished.")];
    expect(responsesFormat.view({ input }).apply(plan({ leftOut: [0, 1] }))).toEqual({
      input: [
        input[2],
        input[3],
        expect.objectContaining({ role: "user", content: expect.stringMatching(/not from the user.]\n> Finished.$/) }),
      ],
    });
  });

  test("a reply with a hosted search in it is never folded, and neither is a thread", () => {
    const { transcript } = responsesFormat.view({
      input: [{ type: "web_search_call" }, call("a")],
      previous_response_id: "r",
    });
    expect(transcript).toMatchObject({ continuesThread: true, messages: [{ hasOtherContent: true }] });
    expect(transcript.canFold).toBeUndefined();
  });
});

describe("gemini", () => {
  test("takes snake case, and a list of one as that one alone", () => {
    const contents = [
      { role: "model", parts: { function_call: { name: "t" } } },
      { role: "user", parts: { function_response: { name: "t", response: { result: "Long." } } } },
    ];
    const { transcript, apply } = geminiFormat.view({ system_instruction: { parts: { text: "Be brief." } }, contents });
    expect(transcript.messages.map(({ text }) => text)).toEqual(["Be brief.", "", "Long."]);
    expect(apply(plan({ results: [{ index: 2, text: "Cut." }] }))).toHaveProperty("contents.1.parts", [
      { function_response: { name: "t", response: { result: "Cut." } } },
    ]);
  });

  test("pairs results with their calls by id, in whatever order they come", () => {
    const parts = (kind: string, ids: string[]) =>
      ids.map((id) => ({ [kind]: { id, name: "t", args: { id }, response: { output: id } } }));
    const contents = [
      { role: "model", parts: parts("functionCall", ["a", "b"]) },
      { role: "user", parts: parts("functionResponse", ["b", "a"]) },
    ];
    const [reply, first] = geminiFormat.view({ contents }).transcript.messages;
    expect(first).toMatchObject({ text: "b", callId: reply?.role === "assistant" && reply.toolCalls[1]?.id });
  });

  test("adds neither a tool nor a system prompt to a request that names a cache", () => {
    const body = { cachedContent: "cachedContents/1", contents: [] };
    expect(geminiFormat.withTool(body, { name: "t", description: "", schema })).toEqual(body);
    expect(geminiFormat.view(body).apply(plan({ systemSuffix: "Note." }))).toEqual(body);
  });
});
