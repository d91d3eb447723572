import { afterEach, describe, expect, it, vi } from "vitest";
import { lines, passingLog, Run, word } from "./run.js";

afterEach(() => vi.useRealTimers());

describe("a user's compressor", () => {
  it("goes first, may decline, and its text is left alone afterwards", async () => {
    const summary = lines(30, (n) => `row ${word(n)} of the summary`);
    const run = new Run(
      { compressor: async ({ toolName }) => (toolName === "query" ? summary : undefined) },
      { cacheExpired: true },
    );
    const sent = await run.step({ name: "query", input: {} }, passingLog(500));
    expect(sent).toContain(`${summary}\n[Shortened.`);
    expect(await run.step("pytest", passingLog(600))).toContain("[Shortened");
    await run.idle(20);
    expect(run.sent(2)).toBe(sent);
  });

  it("cannot make a result longer or empty", async () => {
    expect(await new Run({ compressor: ({ text }) => text + text }).step("ls", "a.py")).toBe("a.py");
    expect(await new Run({ compressor: () => "" }).step("pytest", passingLog(9))).toContain("read_output");
  });

  it.each([
    ["throws", () => Promise.reject(new Error("broken")), /broken/],
    ["hangs", () => new Promise<string>(() => {}), /compressor gave no answer/],
    ["returns no text", () => 7 as unknown as string, /must return a string/],
  ])("is reported and passed over when it %s", async (_, compressor, message) => {
    vi.useFakeTimers();
    const run = new Run({ compressor });
    const sent = run.step("pytest", passingLog(500));
    await vi.runAllTimersAsync();
    expect(await sent).toContain("[Shortened");
    expect(String(run.errors)).toMatch(message);
  });
});
