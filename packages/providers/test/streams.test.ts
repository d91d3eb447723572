import { anthropicFormat, chatFormat, type Format, geminiFormat, responsesFormat } from "@rb/providers";
import { describe, expect, test } from "vitest";

const sse = (...events: unknown[]) => events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`).join("");

function read(format: Format, text: string) {
  const reader = format.readStream();
  reader.push(new TextEncoder().encode(text));
  return reader.end();
}

const gemini = (text: string, finishReason?: string) => ({
  candidates: [{ content: { parts: [{ text }] }, finishReason }],
});
const message = { type: "message", role: "assistant", content: [{ type: "output_text", text: "Hi." }] };

describe.each<[string, Format, unknown[]]>([
  [
    "anthropic",
    anthropicFormat,
    [
      { type: "message_start", message: { content: [] } },
      { type: "ping" },
      { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
      { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "Hi." } },
      { type: "message_stop" },
    ],
  ],
  ["chat", chatFormat, [{ choices: [{ delta: { content: "Hi." } }] }, { choices: [{ finish_reason: "stop" }] }]],
  [
    "responses, with its items sent only once",
    responsesFormat,
    [
      { type: "response.output_item.done", item: message },
      { type: "response.completed", response: { output: [] } },
    ],
  ],
  ["gemini", geminiFormat, [gemini("H"), gemini("i.", "STOP")]],
])("a stream of %s", (_, format, events) => {
  test("is read past comments, and without its last blank line", () => {
    expect(read(format, `: keep-alive\n\n${sse(...events).trimEnd()}`).reply.text).toBe("Hi.");
  });

  test("is no answer when it is cut off anywhere", () => {
    const whole = sse(...events).trimEnd();
    for (let end = 0; end < whole.length; end++)
      expect(() => read(format, whole.slice(0, end)), `at ${end}`).toThrow("ended before");
  });

  test("gives the provider's own error", () => {
    expect(() => read(format, sse(events[0], format.errorBody(529, "Overloaded")))).toThrow("Overloaded");
  });
});

test("Gemini's stream can be one JSON list", () => {
  expect(read(geminiFormat, JSON.stringify([gemini("H"), gemini("i.", "STOP")], null, 2)).reply.text).toBe("Hi.");
});

test("parallel calls stay apart when a server gives them one index", () => {
  const calling = (id: string) => ({
    choices: [{ delta: { tool_calls: [{ index: 0, id, function: { name: "t", arguments: `{"n":"${id}"}` } }] } }],
  });
  const { reply } = read(chatFormat, sse(calling("a"), calling("b"), { choices: [{ finish_reason: "tool_calls" }] }));
  expect(reply.toolCalls.map(({ input }) => input)).toEqual([{ n: "a" }, { n: "b" }]);
});

test("Anthropic's last counts replace its first, except where they are null", () => {
  const start = { type: "message_start", message: { usage: { input_tokens: 7, output_tokens: 1 } } };
  const delta = {
    type: "message_delta",
    delta: { stop_reason: "pause_turn" },
    usage: { input_tokens: null, output_tokens: 30 },
  };
  expect(read(anthropicFormat, sse(start, delta, { type: "message_stop" }))).toMatchObject({
    usage: { fresh: 7, output: 30 },
    paused: true,
  });
});
