import { describe, expect, test } from "vitest";
import { issues, runScript } from "./scripted.js";

const doubtful = { classify: { mode: "direct", assumptions: ["Sydney is the capital"] }, answer: "Draft." };

describe("direct mode", () => {
  test("a plain question takes two calls", async () => {
    const run = await runScript({ classify: { mode: "direct", goal: "name a city" }, answer: "Paris" });
    expect(run.stages()).toBe("classify answer");
    expect(run.prompts("answer")[0]).toMatch(/The request\..*name a city/s);
    expect(run).toMatchObject({ answer: "Paris", mode: "direct", stoppedReason: "no_issues" });
  });

  test.each([
    [issues(), "Draft.", "no_issues"],
    [{ issues: ["wrong city"], answer: "Canberra." }, "Canberra.", "max_cycles"],
    [{ issues: ["wrong city"], answer: " " }, "Draft.", "no_improvement"],
    [new Error("down"), "Draft.", "no_improvement"],
  ])("a doubtful assumption adds one refinement: %j", async (refine, answer, stoppedReason) => {
    const run = await runScript({ ...doubtful, refine });
    expect(run.stages()).toBe("classify answer refine");
    expect(run.prompts("refine")[0]).toMatch(/Sydney is the capital.*Draft\./s);
    expect(run).toMatchObject({ answer, stoppedReason });
  });

  test("an answer that breaks off is refined", async () => {
    const refine = { issues: ["incomplete"], answer: "Whole." };
    const run = await runScript({ classify: { mode: "direct" }, answer: "It is one of the", refine });
    expect(run.answer).toBe("Whole.");
    expect(run.trace.notes).toContain("The answer looks cut short.");
  });

  test("a block of reasoning stays only where the prompt asked for it", async () => {
    const answer = "<reasoning>Both are even.</reasoning>\n<answer>Yes.</answer>";
    const script = { classify: { mode: "direct" }, answer: `<think>Hm.</think>\n${answer}` };
    expect((await runScript(script, {}, "Use <reasoning> and <answer> tags.")).answer).toBe(answer);
    expect((await runScript(script)).answer).toBe("<answer>Yes.</answer>");
  });

  test("a long prompt reaches every stage whole", async () => {
    const prompt = `${"word ".repeat(20_000)}the end`;
    const { trace } = await runScript({ ...doubtful, refine: issues() }, {}, prompt);
    expect(trace.calls.map((call) => call.prompt.includes(prompt))).toEqual([true, true, true]);
  });
});
