import Anthropic from "@anthropic-ai/sdk";
import { finishNote } from "@rb/core";
import { steerFetch } from "@rb/proxy";
import { fakeWorld } from "@rb/testing";
import { expect, test } from "vitest";

test("changes effort with its beta header, and gives finishNote the finish check's message", async () => {
  const { fake, rb } = await fakeWorld([{ text: "I have issued your refund." }]);
  const steered = steerFetch(rb, { effortRouting: { NORMAL: "low" }, finishCheck: true });
  await new Anthropic({ baseURL: fake.url, apiKey: "dummy", fetch: steered }).messages.create({
    model: "claude-opus-5-5",
    max_tokens: 100,
    tools: [{ name: "issue_refund", input_schema: { type: "object" } }],
    messages: [
      { role: "user", content: "Refund A1." },
      { role: "assistant", content: [{ type: "tool_use", id: "a", name: "issue_refund", input: {} }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: "Refused: too old" }] },
    ],
  });
  expect(fake.requests[0]?.raw).toContain('{"role":"system","content":[],"output_config":{"effort":"low"}}');
  expect(fake.requests[0]?.headers["anthropic-beta"]).toBe("mid-conversation-output-config-2026-07-01");
  expect(finishNote(steered)).toContain("Refused: too old");
});
