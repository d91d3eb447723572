import { describe, expect, test } from "vitest";
import { issues, runScript } from "./scripted.js";

const base = {
  classify: { mode: "decision", goal: "a home" },
  generate: ["Rent.", "Buy.", "Wait."],
  merge: ["Merged once.", "Merged twice."],
  deepen: "Deepened.",
};
const START = "classify generate generate generate critique";

describe("decision mode", () => {
  test("a clean first critique skips the merge, and the chosen approach is deepened", async () => {
    const run = await runScript({ ...base, critique: { best: 2, issues: [] } });
    expect(run.stages()).toBe(`${START} deepen`);
    expect(run).toMatchObject({ answer: "Deepened.", mode: "decision", stoppedReason: "no_issues" });
    expect(new Set(run.prompts("generate")).size).toBe(3);
    expect(run.prompts("critique")[0]).toMatch(/Rent\..*Buy\..*Wait\./s);
    expect(run.prompts("deepen")[0]).toMatch(/<draft-\w+>\nBuy\.\n/);
  });

  test("merges, checks the merged answer and deepens it", async () => {
    const run = await runScript({ ...base, critique: [issues("ignores tax"), issues()] });
    expect(run.stages()).toBe(`${START} merge critique deepen`);
    expect(run.prompts("merge")[0]).toMatch(/Buy\..*Wait\..*Rent\..*ignores tax/s);
    expect(run.prompts("critique")[1]).toContain("Merged once.");
    expect(run.prompts("deepen")[0]).toContain("Merged once.");
    expect(run.stoppedReason).toBe("no_issues");
  });

  test("its longest run is nine calls, and ends with caveats and open questions", async () => {
    const run = await runScript({
      ...base,
      classify: {
        mode: "decision",
        assumptions: ["prices rise", "b", "c", "d"],
        questions: ["Where?", "When?", "Why?"],
      },
      critique: [issues("a", "b", "c"), issues("a", "b"), issues("no budget")],
    });
    expect(run.stages()).toBe(`${START} merge critique merge critique`);
    expect(run).toMatchObject({ stoppedReason: "max_cycles", openIssues: ["no budget"], trace: { callCount: 9 } });
    expect(run.answer).toBe(
      "Merged twice.\n\nCaveats:\n- Assumed: prices rise\n- Assumed: b\n- Assumed: c\n- no budget\n\n" +
        "Open questions:\n- Where?\n- When?",
    );
  });

  test.each([[issues("a")], [issues("x", "y")]])("a longer merge that is no better loses: %j", async (second) => {
    const merge = "A far longer answer. ".repeat(50);
    const run = await runScript({ ...base, merge, critique: [issues("a"), second], deepen: "" });
    expect(run.stages()).toBe(`${START} merge critique deepen`);
    expect(run).toMatchObject({ answer: "Rent.\n\nCaveats:\n- a", stoppedReason: "no_improvement" });
  });

  test.each([
    ["Buying saves 23% and $4,000.", /nothing supports its figures: 23%, \$4,000/],
    ["Renting is the better choice because", /looks cut short/],
    ["  ", /was blank/],
  ])("drops the deepening %j", async (deepen, note) => {
    const run = await runScript({ ...base, critique: issues(), deepen });
    expect(run.answer).toBe("Rent.");
    expect(run.trace.notes.join()).toMatch(note);
  });

  test("a deepening may use the user's figures, and count its steps", async () => {
    const deepen = "1. Keep the $4000.\n12. Ask 3 agents.";
    expect((await runScript({ ...base, critique: issues(), deepen }, {}, "I have $4,000.")).answer).toBe(deepen);
  });

  test("invented figures count against a merge that the reviewer passed", async () => {
    const run = await runScript(
      { ...base, merge: "Saves 40%.", critique: [issues("a", "b"), issues()] },
      { maxCycles: 1 },
    );
    expect(run.openIssues).toEqual(["Nothing supports these figures: 40%."]);
  });

  test("goes on with the approaches that arrived", async () => {
    const run = await runScript({ ...base, generate: [new Error("429"), "", "Wait."], critique: issues(), deepen: "" });
    expect(run.answer).toBe("Wait.");
    expect(run.trace.notes[0]).toContain("429");
  });

  test("reviews go to the critic", async () => {
    const run = await runScript(base, { branches: 1, critic: () => "No issues found." });
    expect(run.stages()).toBe("classify generate deepen");
    expect(run.trace.callCount).toBe(4);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])("maxCalls %i is kept, and still gives an answer", async (maxCalls) => {
    const critique = [issues("a", "b", "c"), issues("a", "b"), issues("a")];
    const run = await runScript({ ...base, critique }, { maxCalls, mode: "decision" });
    expect(run.stages().split(" ").length).toBeLessThanOrEqual(maxCalls);
    expect(run.stoppedReason).toBe("budget");
    expect(run.answer).toMatch(/^(Rent|Merged once|Deepened)\./);
  });

  test("a request that cannot be settled ends with its questions", async () => {
    const classify = { mode: "decision", questions: ["Which product?"], needs_clarification: true };
    const run = await runScript({ classify, clarify: "It depends." });
    expect(run.stages()).toBe("classify clarify");
    expect(run.prompts("clarify")[0]).toContain("Which product?");
    expect(run.answer).toBe("It depends.\n\nOpen questions:\n- Which product?");
    expect(run.stoppedReason).toBe("needs_clarification");

    const forced = await runScript({ classify, generate: "const a = 1;" }, { mode: "code", testHook: () => [] });
    expect([forced.stages(), forced.answer]).toEqual(["classify generate", "const a = 1;"]);
  });
});
