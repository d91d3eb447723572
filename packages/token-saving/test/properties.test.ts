import { TokenSaver } from "@rb/token-saving";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { handleIn, lines, numbered, passingLog, Run, sourceCode, word } from "./run.js";

const size = fc.integer({ min: 1, max: 400 });
const junk = fc.string({ unit: "grapheme", maxLength: 20 });
const FOOTER = /\n\[Shortened[^\n]*\]$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes begin with ESC.
const withoutColours = (text: string): string => text.replace(/\x1b\[[\d;]*m/g, "");

const result = fc.oneof(
  fc.tuple(size, size).map(([count, first]) => ["cat -n app.py", numbered(sourceCode(count >> 3), first)]),
  size.map((count) => ["cat app.py", sourceCode(count >> 3)]),
  fc
    .tuple(size, size, junk)
    .map(([a, b, odd]) => ["pytest", `${passingLog(a)}\nKeyError: ${odd}\n\n${passingLog(b)}\n`]),
  size.map((count) => [
    "pytest",
    passingLog(count).replaceAll("PASSED", "\x1b[32mPASSED\x1b[0m").replaceAll("\n", "\r\n"),
  ]),
  size.map((count) => ["./get", `get\n${lines(count, (n) => `got ${n}%`).replaceAll("\n", "\r")}\ndone`]),
  size.map((count) => ["grep -rn load .", lines(count, (n) => `src/${word(n % 7)}.py:${n}:load_${word(n)}("😀")`)]),
  size.map((count) => ["find .", lines(count, (n) => `./src/${word(n >> 3)}/${word(n)}.py`)]),
  fc
    .tuple(size, junk)
    .map(([count, odd]) => ["psql", `id,state\n${lines(count, (n) => `${n * 1e6},${n % 97 ? "paid in full" : odd}`)}`]),
  fc
    .tuple(junk, fc.constantFrom("", "\n", "\r\n", "\r", "\n\n"), size)
    .map(([text, end, count]) => ["./dump", lines(count * 3, (n) => text + n).replaceAll("\n", end)]),
) as fc.Arbitrary<[string, string]>;

/** What the model has after it has followed every marker of `sent`. */
async function followMarkers(run: Run, sent: string): Promise<string> {
  const handle = handleIn(sent);
  const rebuilt: string[] = [];
  let number = handle.endsWith("-file") ? Number.parseInt(await run.restore(handle), 10) : 1;
  for (const line of sent.replace(FOOTER, "").split("\n")) {
    const [gap, from = number, to = number, count] =
      /^\[[a-z ]*lines (\d+)-(\d+) cut: (\d+) /.exec(line)?.map(Number) ?? [];
    const original = () => run.restore(handle, { from, to });
    if (gap !== undefined) expect([from, count]).toEqual([number, to - from + 1]);
    if (gap !== undefined) rebuilt.push(await original());
    else if (!line.includes("of this line cut")) rebuilt.push(line);
    else {
      const whole = await original();
      rebuilt.push(
        line.replace(/\[… characters (\d+)-(\d+) of this line cut[^\]]*\]/g, (_, a, b) => whole.slice(a - 1, b)),
      );
    }
    number = to + 1;
  }
  return rebuilt.join("\n");
}

describe("a shortened result", () => {
  it("is rebuilt exactly by following its markers, but for its colours", async () => {
    let cut = 0;
    await fc.assert(
      fc.asyncProperty(
        result,
        fc.constantFrom(2000, 5000, 30_000),
        size,
        async ([command, text], maxResultChars, n) => {
          const run = new Run({ maxResultChars });
          const sent = await run.step(command, text, { thought: `Look at load_${word(n)} and test_case_${n}.` });
          const isCut = FOOTER.test(sent);
          cut += Number(isCut);
          expect(withoutColours(isCut ? await followMarkers(run, sent) : sent)).toBe(withoutColours(text));
          expect(sent.length).toBeLessThanOrEqual(Math.min(text.length, maxResultChars));
          expect(sent.isWellFormed()).toBe(true);
        },
      ),
      { seed: 15, numRuns: 300 },
    );
    expect(cut).toBeGreaterThan(100);
  });

  it("of JSON is rebuilt to the same document", async () => {
    let cut = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.jsonValue({ maxDepth: 3 }), { minLength: 1 }), fc.nat(4), async (values, indent) => {
        const text = JSON.stringify(
          { rows: Array.from({ length: 300 }, (_, id) => ({ id, value: values[id % values.length] })) },
          null,
          indent,
        );
        const run = new Run({ maxResultChars: 3000 });
        const sent = await run.step("curl api", text);
        cut += Number(sent.includes(" records]"));
        expect((await followMarkers(run, sent)).replaceAll("\n", "")).toBe(JSON.stringify(JSON.parse(text)));
      }),
      { seed: 16, numRuns: 60 },
    );
    expect(cut).toBeGreaterThan(40);
  });
});

describe("over a whole run", () => {
  const step = fc.record({
    result,
    kind: fc.constantFrom("shell", "shell", "shell", "shell", "edit", "skill", "locked", "turn"),
    signed: fc.boolean(),
    cacheExpired: fc.integer({ min: 0, max: 5 }).map((n) => n === 0),
  });

  it("every folded call is in exactly one account, and comes back whole; a new saver decides the same", async () => {
    let folds = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 60 }), fc.boolean(), async (steps, bound) => {
        const run = new Run({}, { bound });
        for (const {
          result: [command, text],
          kind,
          signed,
          cacheExpired,
        } of steps) {
          if (kind === "turn") run.nextTurn("Go on with app.py.", { signed });
          else if (kind === "edit") run.add({ name: "Edit", input: { path: "app.py", text } }, "ok", { signed });
          else
            run.add(kind === "skill" ? { name: "Skill", input: {} } : command, text, {
              signed,
              locked: kind === "locked",
            });
          const input = run.input({ cacheExpired });
          const { edits, fold } = await run.plan({ cacheExpired });
          if (!fold) expect(edits.filter(({ index }) => index < input.sent)).toEqual([]);
          else expect(await new TokenSaver().plan(structuredClone(input))).toMatchObject({ edits, fold });
          if (fold && bound) expect(kind).toBe("turn");
        }
        folds += run.folds.length;

        const handles = Array.from(run.inView.matchAll(/^- \w+ \[(\w{8})\]/gm), ([, handle = ""]) => handle);
        const gone = [...run.leftOut].sort((a, b) => a - b).map((index) => run.messages[index]);
        const results = gone.filter((message) => message?.role === "tool");
        expect([handles.length, gone.length]).toEqual([results.length, results.length * 2]);
        for (const [nth, handle] of handles.entries()) {
          const reply = gone[nth * 2];
          const input = reply?.role === "assistant" ? JSON.stringify(reply.toolCalls[0]?.input) : "no call";
          expect(await run.restore(handle)).toContain(`${input}\n\nIts result at that time:\n${results[nth]?.text}`);
        }
        const roles = run.messages.flatMap(({ role }, index) => (run.leftOut.has(index) ? [] : role[0])).join("");
        expect(roles.replace(/(?:at)+/g, "S")).toBe(
          run.messages
            .map(({ role }) => role[0])
            .join("")
            .replace(/(?:at)+/g, "S"),
        );
      }),
      { seed: 18, numRuns: 25 },
    );
    expect(folds).toBeGreaterThan(40);
  });
});
