import Anthropic from "@anthropic-ai/sdk";
import { anthropicMiddleware, toClaudeTools } from "@rb/claude";
import { buildLog, calling, expectAppendOnly, fakeWorld, SYSTEM } from "@rb/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } } as const;
const text = (value: string) => ({ type: "text", text: value }) as const;
const output = fc.constantFrom(buildLog("api").slice(-4000), "😀".repeat(6000), "Error: timed out", "<|endoftext|>");
const ttl = fc.constantFrom<"5m" | "1h">("5m", "1h");

const turn = fc.record({
  results: fc.array(
    fc.oneof(output, fc.constant(""), fc.array(fc.oneof(output.map(text), fc.constant(image)), { maxLength: 3 })),
    { maxLength: 3 },
  ),
  userSpeaks: fc.boolean(),
  systemSpeaks: fc.boolean(),
  restart: fc.boolean(),
});

const conversation = fc.record({
  turns: fc.array(turn, { minLength: 2, maxLength: 6 }),
  systemMarks: fc.nat(3),
  requestMark: fc.boolean(),
  ttl,
  mode: fc.constantFrom(...(["auto", "append-only", "classic"] as const)),
  placement: fc.constantFrom(...(["messages", "system"] as const)),
});

test("whatever the conversation, a signed history is accepted and only grows, across restarts", async () => {
  const property = fc.asyncProperty(conversation, async ({ turns, systemMarks, requestMark, ttl, mode, placement }) => {
    const { fake, rb, errors } = await fakeWorld(({ turn }) => ({
      ...calling("build", ...(turns[turn]?.results ?? []).map(() => "all")),
      thinking: "Hm.",
    }));
    const client = new Anthropic({ baseURL: fake.url, apiKey: "dummy" });
    const run = { tokenSaving: { mode }, placement };
    const cache_control = { type: "ephemeral", ttl } as const;
    const system = [
      text(SYSTEM),
      ...Array.from({ length: systemMarks }, () => ({ ...text("A rule."), cache_control })),
    ];
    const messages: Anthropic.Beta.BetaMessageParam[] = [{ role: "user", content: "Go." }];
    let steering = anthropicMiddleware(rb, run);
    for (const { results, userSpeaks, systemSpeaks, restart } of turns) {
      if (restart) steering = anthropicMiddleware(rb, { ...run, resume: JSON.parse(JSON.stringify(steering.record)) });
      const tools = toClaudeTools(steering.tools).toolSpecs;
      const params = {
        model: "claude-sonnet-5-5",
        max_tokens: 100,
        system,
        tools,
        messages,
        ...(requestMark && { cache_control }),
      };
      const { content } = await client.beta.messages.create(params, { middleware: [steering] });
      const answers = content
        .filter((block) => block.type === "tool_use")
        .map(({ id }, index) => ({ type: "tool_result", tool_use_id: id, content: results[index] }) as const);
      const words = userSpeaks || answers.length === 0 ? [text("Go on.")] : [];
      messages.push({ role: "assistant", content }, { role: "user", content: [...answers, ...words] });
      if (systemSpeaks) messages.push({ role: "system", content: "Be brief." });
    }
    expect(errors).toEqual([]);
    expectAppendOnly(fake.requests);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
