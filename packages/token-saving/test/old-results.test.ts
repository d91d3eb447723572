import { compressToolOutput, TokenSaver } from "@rb/token-saving";
import { describe, expect, it } from "vitest";
import { inputFor, lines, passingLog, Run, sourceCode, word } from "./run.js";

const LOG = `${lines(40, (n) => `checking the ${word(n)} module of the project`)}\nTypeError: total is not a number`;
const LONG_THOUGHT = { thought: "Let me think. ".repeat(3000) };

/** A log that is followed by so much text that rewriting it would not pay. */
async function buriedLog(run: Run): Promise<Run> {
  await run.step("./check", LOG);
  await run.step("ls", "a.py", LONG_THOUGHT);
  await run.idle(7);
  return run;
}

describe("auto", () => {
  it("outlines old code by its definitions, and keeps what the agent talks about", async () => {
    const run = new Run();
    run.add("cat app.py", sourceCode(30));
    await run.step("cat b.py", "import app", { thought: `load_${word(7)} looks wrong.` });
    await run.idle(12);
    expect(run.sent(2)).toContain(sourceCode(30).split("\n\n")[7]);
    expect(run.sent(2)).toMatch(new RegExp(`defines .*load_${word(20)}\\b.*; uses .*load_helper_${word(20)}\\b`));
    expect(run.sent(2).length).toBeLessThan(sourceCode(30).length / 5);
  });

  it("holds the file that was read last while the agent tries things, until it reads another", async () => {
    const run = new Run();
    await run.step("cat app.py", sourceCode(6));
    await run.idle(3);
    await run.plan({ cacheExpired: true });
    expect(run.sent(2)).toBe(sourceCode(6));
    await run.step("cat other.py", sourceCode(1, "other"));
    await run.plan({ cacheExpired: true });
    expect(run.sent(2)).toContain("[Outlined");
  });

  it("leaves an old result alone when the rewrite would cost more than it saves", async () => {
    expect((await buriedLog(new Run())).shortened.size).toBe(0);
  });

  it.each([
    ["the cache has expired", { cacheExpired: true }],
    ["the window is nearly full", { contextWindow: 14_000 }],
    ["cached text is not cheaper", { rates: { read: 1, write: 1 } }],
  ])("outlines it when %s, unless history is bound", async (_, request) => {
    const run = await buriedLog(new Run());
    await run.idle(3);
    expect((await run.plan({ ...request, bound: true })).edits).toEqual([]);
    await run.plan(request);
    expect(run.sent(2)).toMatch(/TypeError: total is not a number\n\[Outlined/);
  });

  it("keeps the copy that a later marker points at", async () => {
    const run = new Run();
    await run.step("./check", LOG);
    await run.step("ls", "a.py", LONG_THOUGHT);
    await run.idle(3);
    expect(await run.step("./check", LOG)).toContain("same as");
    await run.plan({ cacheExpired: true });
    expect(run.sent(2)).toBe(LOG);
  });

  it("brings lines back when the framework trims the copy that a marker points at", async () => {
    const run = new Run({ mode: "append-only" });
    await run.step("cat app.py", sourceCode(4));
    const pointer = await run.step("cat app.py", sourceCode(4));
    const trimmed = inputFor(run.messages.toSpliced(1, 2), { shortened: new Map([[2, pointer]]), sent: 3 });
    const saver = new TokenSaver();
    expect((await saver.plan({ ...trimmed, bound: true })).edits).toEqual([]);
    expect((await saver.plan(trimmed)).edits).toEqual([{ index: 2, text: sourceCode(4), kind: "result" }]);
  });

  it("does not point at lines that the framework has trimmed", async () => {
    const run = new Run();
    await run.step("cat app.py", sourceCode(4));
    run.add("cat app.py", sourceCode(4));
    expect((await run.saver.plan(inputFor(run.messages.toSpliced(1, 2)))).edits).toEqual([]);
  });
});

describe("classic", () => {
  it("cuts long results once two newer ones exist", async () => {
    const run = new Run({ mode: "classic" });
    const text = "a".repeat(900) + "b".repeat(400) + "c".repeat(700);
    await run.step("one", text);
    await run.step("two", "x".repeat(1800));
    expect(run.shortened.size).toBe(0);
    await run.idle(3);
    expect([...run.shortened]).toEqual([
      [2, `${"a".repeat(900)}\n\n[... 400 chars truncated ...]\n\n${"c".repeat(700)}`],
    ]);
  });

  it("is held back, with a warning, while history is bound", async () => {
    const run = new Run({ keepRecentToolMessages: 0 }, { bound: true });
    run.add("pytest", passingLog(100));
    expect(await run.plan()).toMatchObject({ edits: [], heldBack: [expect.stringContaining("bound")] });
  });

  it("cuts an emoji into well-formed halves, and never grows a text", () => {
    expect(compressToolOutput("😀".repeat(100), { thresholdChars: 10, headChars: 3, tailChars: 3 })).toBe(
      "😀\n\n[... 196 chars truncated ...]\n\n😀",
    );
    expect(compressToolOutput("x".repeat(1610), { thresholdChars: 100 })).toBe("x".repeat(1610));
  });
});

describe("options", () => {
  it.each([
    [{}, true],
    [{ headKeepChars: 100 }, false],
    [{ headKeepChars: 100, mode: "auto" }, true],
    [{ mode: "off" }, false],
    [{ enableCompression: false }, false],
  ] as const)("%o tidies new results: %s", async (options, tidies) => {
    const run = new Run(options);
    await run.step("pytest", passingLog(500));
    expect([run.saver.usesReadOutput, run.shortened.size > 0]).toEqual([tidies, tidies]);
  });

  it.each(["mode", "headKeepChars", "perplexityKeepRatioOld", "signalsFn", "noSuchOption"])(
    "names a bad %s",
    (name) => {
      expect(() => new TokenSaver({ [name]: -1 })).toThrow(`"${name}"`);
    },
  );
});

it("does not count the newest reply, which is not cached yet, as a cost of rewriting", async () => {
  const run = new Run();
  await run.idle(20);
  await run.step(
    "./build.sh",
    lines(40, (n) => `compiled the module named ${word(n)} without any warning`),
  );
  const log = run.messages.length - 1;
  run.add("echo ok", "ok", { thought: "Thinking it over. ".repeat(1000) });
  await run.plan({ sent: log + 2 });
  expect(run.sent(log)).toContain("[Outlined");
});
