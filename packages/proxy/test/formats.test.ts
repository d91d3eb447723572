import { type Format, formatOf, type ModelReply, parseJson, stringifyJson } from "@rb/providers";
import { calling, type FakeApi, fakeWorld, resultsIn, SYSTEM, TASK, TOOLS, withThinking } from "@rb/testing";
import type { Plan, TranscriptMessage } from "@rb/types";
import { describe, expect, test } from "vitest";
import { anthropicAgent, chatAgent, geminiAgent, responsesAgent } from "./sdk-agents.js";

// @rb/providers alone, on what the vendors' own SDKs put on the wire. It lives here because the fakes build on the core.

const VENDORS = [
  ["anthropic", "claude-opus-5-5", anthropicAgent],
  ["chat", "gpt-5.6-sol", chatAgent],
  ["responses", "gpt-5.6-sol", responsesAgent],
  ["gemini", "gemini-3-pro-preview", geminiAgent],
] as const;

const SCRIPT = withThinking([
  calling("run_tests", "a"),
  calling("run_tests", "b", "c 😀"),
  calling("screenshot", "d"),
  { text: "First done." },
  calling("run_tests", "e"),
  { text: "Second done." },
]);

const NO_CHANGE: Plan = { results: [], notes: [], cacheMarks: [] };

async function readAnswer(format: Format, response: Response, stream: boolean): Promise<ModelReply> {
  if (!stream) return format.readReply(await response.json());
  const [reader, bytes] = [format.readStream(), new Uint8Array(await response.arrayBuffer())];
  // Three bytes at a time part lines and characters.
  for (let at = 0; at < bytes.length; at += 3) reader.push(bytes.subarray(at, at + 3));
  return reader.end();
}

describe.each(VENDORS)("%s", (api: FakeApi, model, agent) => {
  /** Runs two turns, and sends each request as `planFor` has it. */
  async function play(stream: boolean, planFor: (messages: readonly TranscriptMessage[]) => Plan) {
    const { fake } = await fakeWorld((request) => SCRIPT[fake.requests.indexOf(request)] ?? "Too many.");
    const calls: { messages: readonly TranscriptMessage[]; answer: ModelReply; unchanged: boolean }[] = [];
    const through: typeof fetch = async (input, init) => {
      const [url, own] = [String(input), String(init?.body)];
      const format = formatOf(url) as Format;
      const parsed = parseJson(own);
      const { transcript, apply, ...viewed } = format.view(parsed, { url });
      expect([format.name, transcript.model, viewed]).toEqual([api, model, { stream, hasTools: true }]);
      const body = stringifyJson(apply(planFor(transcript.messages)));
      expect(stringifyJson(parsed)).toBe(own);
      const response = await fetch(url, { ...init, body });
      expect(fake.refusals).toEqual([]);
      const answer = await readAnswer(format, response.clone(), stream);
      calls.push({ messages: transcript.messages, answer, unchanged: body === own });
      return response;
    };
    const setup = { fake, model, stream, run: {}, system: SYSTEM, tools: TOOLS, thread: false };
    const { say } = agent(setup, Object.assign(through, { tools: () => [] }));
    expect([await say(TASK), await say("Once more.")]).toEqual(["First done.", "Second done."]);
    return { calls, requests: fake.requests };
  }

  test.each([false, true])("reads what the model saw, said and billed (stream: %s)", async (stream) => {
    const { calls, requests } = await play(stream, () => NO_CHANGE);
    const said = ({ role, text }: { role: string; text: string }) => [role, text];
    for (const [index, { messages, answer, unchanged }] of calls.entries()) {
      expect(unchanged).toBe(true);
      expect(messages.map(said)).toEqual([["system", SYSTEM], ...(requests[index]?.messages ?? []).map(said)]);
      expect(answer.usage).toEqual(requests[index]?.usage);
      expect(answer.reply.toolCalls).toMatchObject(SCRIPT[index]?.toolCalls ?? []);
      // A reply is known again when it comes back in the history.
      if (index < calls.length - 1) expect(calls[index + 1]?.messages[messages.length]).toEqual(answer.reply);
    }
  });

  test.each([false, true])("sends a cut, a note and a fold that the provider accepts (stream: %s)", async (stream) => {
    // 0 system, 1 task, 2-3 first step, 4-6 second, 7-8 third, 9 answer, 10 second task.
    const { requests } = await play(stream, ({ length }) => ({
      ...NO_CHANGE,
      systemSuffix: "Be brief.",
      results: [
        { index: 3, text: length > 10 ? "Account." : "Cut." },
        { index: 8, text: "Cut too." },
      ].filter(({ index }) => index < length),
      notes: length > 8 ? [{ after: 8, text: "A note." }] : [],
      ...(length > 10 && { leftOut: [4, 5, 6], withoutThinking: [7, 9] }),
    }));
    expect(resultsIn(requests[3])).toEqual(["Cut.", expect.any(String), expect.any(String), "Cut too."]);
    const { messages = [], system, raw } = requests[4] ?? {};
    expect(messages.map(({ text }) => text)).toEqual([
      ...[TASK, "Running run_tests.", "Account.", "Running screenshot.", "Cut too.", "A note."],
      ...["First done.", "Once more."],
    ]);
    expect(messages[4]?.images).toBe(api === "chat" ? 0 : 1);
    expect(system).toMatch(/^You repair.*Be brief\.$/s);
    expect(raw?.match(/Thought \d/g) ?? []).toEqual(api === "chat" ? [] : ["Thought 0"]);
  });
});
