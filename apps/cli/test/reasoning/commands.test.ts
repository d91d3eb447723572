import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startFakeProvider } from "@rb/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { chooseModel } from "../../src/models/choose-model.js";
import { runRb } from "../run-rb.js";
import { runRbHere } from "../run-rb-here.js";
import { tempFolder } from "./stand-in-claude.js";

async function provider(reply: (prompt: string) => string | { error: { status: number } }) {
  const fake = await startFakeProvider(({ task }) => reply(task));
  onTestFinished(() => fake.close());
  const openai = ["--model", "openai:tiny:1b", "--base-url", fake.openaiUrl];
  return { fake, openai, anthropic: ["--model", "anthropic:claude-haiku-4-5", "--base-url", fake.url] };
}

async function file(name: string, text: string): Promise<string> {
  const path = join(await tempFolder(), name);
  await writeFile(path, text);
  return path;
}

test.each([
  [{}, "Pass --model, or set RB_MODEL"],
  [{ model: "gpt-4o" }, 'Unknown model "gpt-4o"'],
  [{ model: "openai:" }, "Write openai:ID"],
  [{ model: "anthropic:x" }, "Set ANTHROPIC_API_KEY"],
  [{ model: "openai:x" }, "Set OPENAI_API_KEY"],
  [{ model: "openai:x", baseUrl: "localhost:1" }, "--base-url must be an http"],
])("choosing %j says what to set", (options, message) => expect(() => chooseModel(options, {})).toThrow(message));

describe("rb enhance", () => {
  test("compares and traces a prompt from standard input, and shows each stage", async () => {
    const { anthropic, fake } = await provider((prompt) =>
      prompt === "Why?" ? "Plain.\u001b[2J" : prompt.includes("Sort it") ? '{"mode": "direct"}' : "Better.",
    );
    const { stdout, stderr, code } = await runRb(["enhance", ...anthropic, "--compare", "--trace"], { input: "Why?" });
    expect([code, fake.requests.length]).toEqual([0, 3]);
    expect(stdout).toMatch(
      /Call 1: classify.*Call 2: answer.*=== Plain ===\nPlain\.\n\n=== Enhanced ===\nBetter\.\n$/s,
    );
    expect(stderr).toMatch(/baseline\.\.\..*classify\.\.\..*answer\.\.\..*direct mode, stopped on no_issues/s);
  });

  test("names the key when the provider refuses it", async () => {
    const { openai } = await provider(() => ({ error: { status: 401 } }));
    const result = await runRbHere(["enhance", ...openai, "Why?"]);
    expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("check OPENAI_API_KEY") });
  });

  test("escapes in JSON what a terminal would act on", async () => {
    const { openai } = await provider(() => "A\u009b2J.");
    const { stdout } = await runRbHere(["enhance", ...openai, "--json", "Why?"]);
    expect([JSON.parse(stdout).answer, stdout.includes("\u009b")]).toEqual(["A\u009b2J.", false]);
  });

  test("with no model, gives no answer", async () => {
    const result = await runRbHere(["enhance", "Why?"]);
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("RB_MODEL") });
  });
});

describe("rb think", () => {
  test("checks a claim against files, and counts a copy once", async () => {
    const quote = "The cache writes through to disk.";
    const { openai } = await provider(() =>
      JSON.stringify({ stance: "supports", quote, answer: "Yes.", confidence: 0.6 }),
    );
    const sources = ["--source", await file("a.md", quote), "--source", await file("b.md", `\ufeff${quote}\r\n`)];
    const { stdout, code } = await runRbHere([
      "think",
      ...openai,
      "--tool",
      "ProofGuard",
      ...sources,
      "It writes through.",
    ]);
    expect(stdout).toMatch(/same as: 1.*verdict: partially_verified.*Yes\..*0\.6 \(the model's own report\)/s);
    expect(code).toBe(0);
  });

  test("lists a user's profile with no model, and refuses a broken file", async () => {
    const list = async (yaml: string) => runRbHere(["think", "--list", "--protocols", await file("p.yaml", yaml)]);
    expect((await list("profiles: { mine: { chain: [bedrock] } }")).stdout).toMatch(
      /paranoid.*proofguard\?0\.95.*mine/s,
    );
    expect(await list("profiles: { mine: {} }")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("mine.chain"),
    });
  });
});

describe("rb eval", () => {
  const ANSWERS = { "Plain.": 3, "Better.": 8, "Chosen.": 5 };

  function judge(prompt: string): string {
    const scores = Array.from(prompt.matchAll(/"([abc])": "(\w+\.)"/g)).flatMap(([, letter, answer]) =>
      ["reasoning", "accuracy", "questioning", "structure"].map((criterion) => [
        `${letter}_${criterion}`,
        ANSWERS[answer as keyof typeof ANSWERS],
      ]),
    );
    return JSON.stringify({ ...Object.fromEntries(scores), answer: "Clear.", confidence: 1 });
  }

  test("has the arms judged blind and in varying order, at equal calls", async () => {
    const { openai, fake } = await provider((prompt) => {
      if (prompt.includes("Score each")) return judge(prompt);
      if (prompt.includes("Sort it")) return '{"mode": "direct", "questions": ["Which?"]}';
      return prompt === "Why?" ? "Plain." : prompt.includes("candidates") ? "Chosen." : "Better.";
    });
    const { open } = JSON.parse((await runRbHere(["eval", ...openai, "Why?", "--runs", "4", "--json"])).stdout);
    expect(open).toMatchObject({
      meanScore: { plain: 12, enhanced: 32, resampled: 20 },
      meanCalls: { plain: 1, enhanced: 2, resampled: 2 },
      gainOver: { plain: { mean: 20, wins: 4, standardError: null } },
      catchRate: 1,
    });
    const judged = fake.requests.map(({ task }) => task).filter((task) => task.includes("Score each"));
    expect(new Set(judged).size).toBeGreaterThan(1);
    expect(judged.join()).not.toMatch(/plain|enhanced|resampled/);
  });

  test("grades code by hidden tests that no prompt holds", async () => {
    const { openai, fake } = await provider((prompt) =>
      prompt.includes("should give 2") ? "const abs = Math.abs;" : "```js\nexport const abs = (n) => n;\n```",
    );
    const task = { prompt: "Absolute value.", function: "abs", visible: [{ args: [-2], returns: 2 }] };
    const tasks = await file(
      "t.json",
      JSON.stringify({ code: [{ ...task, hidden: [{ args: [-7.25], returns: 7.25 }] }] }),
    );
    const { stdout } = await runRbHere(["eval", ...openai, "--tasks", tasks, "--runs", "1"]);
    expect(stdout).toMatch(/plain +0\.0 +1\.0\n +enhanced +100\.0 +3\.0\n +resampled +0\.0 +3\.0/);
    expect(fake.requests).toHaveLength(6);
    expect(JSON.stringify(fake.requests.map(({ task }) => task))).not.toContain("7.25");
  });

  test("stops early, with the cause, when the judge cannot be reached", async () => {
    const { openai } = await provider(() => "Hmm.");
    await using broken = await startFakeProvider(() => ({ error: { status: 401 } }));
    const flags = ["--judge", "openai:big", "--judge-base-url", broken.openaiUrl];
    const { stderr, code } = await runRbHere(["eval", ...openai, ...flags]);
    expect([code, broken.requests.length]).toEqual([1, 2]);
    expect(stderr).toMatch(/rb: The judge gave no scores.*openai:big: 401.*\n$/);
  });

  test("notes a reply that the provider cut off", async () => {
    await using fake = await startFakeProvider(() => ({ text: "It is", stopReason: "max_tokens" }));
    const { stderr } = await runRbHere(["eval", "--model", "anthropic:small", "--base-url", fake.url, "Why?"]);
    expect(stderr).toContain("note: The baseline reply was cut off at the model's output limit.");
  });

  test("reports no score when the judge cannot be read", async () => {
    const { openai } = await provider(() => "Hmm.");
    const { stdout, code } = await runRbHere(["eval", ...openai, "Why?", "--runs", "1"]);
    expect([code, stdout]).toEqual([1, expect.stringMatching(/left 1 unscored.*enhanced +- /s)]);
  });
});

describe("rb think without a model's help", () => {
  test.each(["quick", "balanced", "deep", "scientific", "paranoid", "decide"])(
    "--mock runs %s, and says so",
    async (profile) => {
      const { stdout, code } = await runRbHere(["think", "--mock", "--profile", profile, "--format", "json", "Why?"]);
      expect(code).toBe(0);
      expect(JSON.parse(stdout)).toMatchObject({
        success: true,
        mock: true,
        notes: expect.arrayContaining([expect.stringContaining("mock run")]),
      });
    },
  );

  test("--mock verifies no claim", async () => {
    const { stdout } = await runRbHere(["think", "--mock", "--source", await file("a.md", "It is so."), "Why?"]);
    expect(stdout).toMatch(/verdict: insufficient_sources.*This is a mock run/s);
  });

  test("refuses a source that no tool would read, before any call", async () => {
    const { openai, fake } = await provider(() => "{}");
    const result = await runRbHere([
      "think",
      ...openai,
      "--profile",
      "quick",
      "--source",
      await file("a.md", "A"),
      "Why?",
    ]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("quick would not read --source") });
    expect(fake.requests).toEqual([]);
  });
});
