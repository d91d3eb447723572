// Replies that HuggingFaceTB/SmolLM2-135M-Instruct gave to these pipelines, at 160 tokens each.
import { think } from "@rb/reasonkit";
import { expect, test } from "vitest";
import recorded from "./fixtures/smollm2-replies.json" with { type: "json" };
import { type Reply, runScript, scripted } from "./scripted.js";

/** The model imitated its prompt's tags, so each reply gets the mark of the prompt that it now answers. */
function replay(calls: { stage: string; response: string }[]): Record<string, Reply[]> {
  const script: Record<string, Reply[]> = {};
  for (const { stage, response } of calls) {
    const reply = (prompt: string) => response.replace(/-[\da-f]{12}\b/g, /-[\da-f]{12}/.exec(prompt)?.[0] ?? "");
    script[stage] = [...(script[stage] ?? []), reply];
  }
  return script;
}

test("copied tags and the echoed question stay out of the answer, and its loop is noted", async () => {
  const run = await runScript({ ...replay(recorded.direct), refine: "" }, {}, "What is the capital of France?");
  expect(run.answer).toMatch(/^The capital of France is Paris[^<?]*$/);
  expect(run.trace.notes).toContain("The answer repeats itself.");
  expect(run.stoppedReason).not.toBe("no_issues");
});

test("critiques that only echo the approaches leave the advice marked as unchecked", async () => {
  const run = await runScript(replay(recorded.decision), { branches: 2 }, "Should I rent or buy a flat?");
  expect(run.trace.reviews).toEqual([null]);
  expect(run.answer).toMatch(/^I would recommend[^<]*Caveats:\n- This answer is unchecked/);
});

test("the function is taken, and not the longer usage example that was cut short", async () => {
  const run = await runScript(replay(recorded.code), {}, "Write a Python function add(a, b) that returns the sum.");
  expect(run.answer).toBe("def add(a, b):\n    return a + b");
  expect(run.openIssues).toEqual([expect.stringContaining("unchecked")]);
});

test("a fix with no code does not replace even a broken draft", async () => {
  const script = { classify: { mode: "code" }, generate: "```py\ndef add(", fix: "I fixed it.", verify: "No issues." };
  expect(await runScript(script)).toMatchObject({ answer: "def add(", openIssues: ["The code stops before its end."] });
});

test("steps that never give JSON yield no answer and no confidence", async () => {
  const result = await think(scripted(replay(recorded.think)).fn, "Should a small team use microservices?", {
    profile: "quick",
  });
  expect(result).toMatchObject({ success: false, answer: null, confidence: null, data: {} });
  expect(result.calls).toHaveLength(4);
});

test("a stance that cannot be read gives no verdict", async () => {
  const sources = ["The Harbor Bridge opened in 1932. It carries eight lanes of traffic."];
  const result = await think(scripted(replay(recorded.proof)).fn, "The Harbor Bridge opened in 1932.", {
    tools: ["proofguard"],
    sources,
  });
  expect(result.error).toContain("no reply about any source could be read");
  expect(result.data.proofguard).not.toHaveProperty("verdict");
});
