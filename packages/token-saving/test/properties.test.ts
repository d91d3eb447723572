import { makeReadOutputTool, TokenSaver, type TokenSavingOptions } from "@rb/token-saving";
import fc from "fast-check";
import { expect, it } from "vitest";
import { lines, passingLog, Run, sourceCode, word } from "./run.js";

const FILE = sourceCode(30).split("\n");
const size = fc.integer({ min: 1, max: 150 });
const step = fc.record({
  act: fc.oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(fc.nat(120), size, size).map(([from, count, changed]) => [
        "cat app.py",
        FILE.with(changed, `    changed = ${changed}`)
          .slice(from, from + count)
          .join("\n"),
      ]),
    },
    size.map((count) => ["pytest", `${passingLog(count)}\nKeyError: 'unit ${count}'\n${passingLog(count)}`]),
    size.map((count) => ["grep -rn load .", lines(count, (n) => `src/${word(n % 7)}.py:${n}:load_${word(n)}("😀")`)]),
    size.map((count) => ["find .", lines(count, (n) => `./src/${word(n >> 3)}/${word(n)}.py`)]),
    fc
      .tuple(fc.string({ unit: "binary", maxLength: 30 }), fc.constantFrom("", "\n", "\r\n", "\r", "\x1b[1m"), size)
      .map(([text, end, count]) => ["./dump", (text + end).repeat(count * 3)]),
  ),
  thought: fc.nat(30).map((n) => `Look at load_${word(n)}.`),
  cacheExpired: fc.boolean(),
});

/** Plays seeded runs, and calls `check` with each new request before it is planned. */
const forEachCall = (
  options: TokenSavingOptions,
  check: (run: Run, request: { cacheExpired: boolean }) => Promise<void>,
) =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
      const run = new Run(options);
      for (const {
        act: [command = "", text = ""],
        thought,
        cacheExpired,
      } of steps) {
        run.add(command, text, { thought });
        await check(run, { cacheExpired });
      }
    }),
    { seed: 7, numRuns: 25 },
  );

it.each([
  ["append-only", false],
  ["auto", true],
] as const)("%s (bound: %s) never changes the prefix", (mode, bound) =>
  forEachCall({ mode, enablePerplexityCompression: true }, async (run, request) => {
    const { edits } = await run.plan({ ...request, bound, contextWindow: 2000 });
    expect(edits.filter(({ index }) => index < run.messages.length - 1)).toEqual([]);
  }),
);

it.each(["auto", "classic"] as const)("%s gives text that is shorter, well formed and not empty", (mode) =>
  forEachCall({ mode, enablePerplexityCompression: true }, async (run, request) => {
    for (const { index, text } of (await run.plan(request)).edits) {
      const original = run.messages[index]?.text ?? "";
      expect(text === original || text.length < original.length).toBe(true);
      expect(text.isWellFormed() && text !== "").toBe(true);
    }
  }),
);

it("can restore every cut, and the markers account for every line of code in order", () =>
  forEachCall({}, async (run, request) => {
    const tool = makeReadOutputTool(() => run.messages);
    for (const { index, text } of (await run.plan(request)).edits) {
      const original = run.messages[index]?.text ?? "";
      if (text === original) continue;
      const handle = /read_output (\w+)]$/.exec(text)?.[1];
      expect(await tool.run({ handle })).toBe(original);
      if (!original.includes("combine(")) continue;
      const restored = text
        .split("\n")
        .slice(0, -1)
        .map((line) => {
          const [, from, to] = /^\[(\d+)-(\d+) /.exec(line) ?? [];
          return from ? tool.run({ handle, from: Number(from), to: Number(to) }) : line;
        });
      expect((await Promise.all(restored)).join("\n")).toBe(original);
    }
  }));

it("never says that lines stand further up unless they do", () =>
  forEachCall({}, async (run, request) => {
    await run.plan(request);
    for (const [index, text] of run.shortened) {
      const original = run.messages[index]?.text.split("\n") ?? [];
      if (!/combine\(|PASSED/.test(original.join())) continue;
      for (const [, from, to, turns] of text.matchAll(/^\[(\d+)-(\d+) same as in the result (\d+) /gm)) {
        expect(run.sent(index - 2 * Number(turns))).toContain(original.slice(Number(from) - 1, Number(to)).join("\n"));
      }
    }
  }));

it("decides the same when asked again, and when it is new", () =>
  forEachCall({}, async (run, request) => {
    const input = run.input(request);
    const first = await run.saver.plan(input);
    expect(await new TokenSaver().plan(structuredClone(input))).toEqual(first);
    expect(await run.plan(request)).toEqual(first);
  }));
