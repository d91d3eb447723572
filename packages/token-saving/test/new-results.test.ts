import { READ_OUTPUT } from "@rb/token-saving/internal";
import { afterEach, describe, expect, it, vi } from "vitest";
import { lines, passingLog, Run, sourceCode, word } from "./run.js";

afterEach(() => vi.useRealTimers());

describe("a new result", () => {
  it("leaves the request identical when there is nothing to do", async () => {
    const run = new Run();
    run.add("cat app.py", sourceCode(4));
    expect(await run.plan()).toEqual({ edits: [], heldBack: [], perplexityCacheHits: 0, sideCalls: [] });
  });

  it.each([3000, 60_000])("keeps the errors, summary and exit status from deep in a log of %i lines", async (count) => {
    const news = [
      "ERROR tests/test_db.py::test_connect - OSError: refused",
      "1400 passed, 3 errors in 9.1s",
      "exit code 1",
    ];
    const log = [passingLog(count / 2), ...news, passingLog(count / 2)].join("\n");
    const sent = await new Run().step("pytest", log);
    expect(sent).toContain(news.join("\n"));
    expect(sent.length).toBeLessThan(log.length / 50);
  });

  it("keeps the name of every failing test, and what stood before the error", async () => {
    const failures = lines(40, (n) => `FAILED tests/test_${word(n)}.py::test_it - AssertionError`);
    const cause = "    assert total == 3\nE   assert 2 == 3";
    const sent = await new Run().step("pytest", [passingLog(300), cause, passingLog(300), failures].join("\n"));
    expect(sent).toContain(failures);
    expect(sent).toContain(cause);
  });

  it("drops colours and redrawn progress", async () => {
    const progress = lines(100, (n) => `downloading ${n}%`).replaceAll("\n", "\r");
    const sent = await new Run().step("npm install", `${progress}\n\x1b[32madded 12 packages\x1b[0m`);
    expect(sent).toMatch(/^downloading 99%\nadded 12 packages\n\[Tidied/);
  });

  it("keeps the code that the agent is after as it stands, and the signatures around it", async () => {
    const code = sourceCode(40);
    const wanted = code.split("\n\n")[31] as string;
    const sent = await new Run().step("cat app.py", code, { thought: `The bug is in load_${word(31)}.` });
    expect(sent).toContain(wanted);
    expect(sent).toContain(`def load_${word(12)}(path, strict):\n[134-`);
    expect(sent).toContain(`load_${word(39)}`);
    expect(sent.length).toBeLessThan(code.length / 2);
  });

  it("shows a hit from every file, however many the first one has", async () => {
    const hits = `${lines(500, (n) => `src/big.py:${n + 1}:    retry(${n})`)}\nsrc/small.py:7:    retry(forever)`;
    const sent = await new Run().step("grep -rn retry src", hits);
    expect(sent).toContain("src/big.py:\n1:    retry(0)\n2:    retry(1)");
    expect(sent).toContain("src/small.py:7:    retry(forever)");
    expect(sent.length).toBeLessThan(hits.length / 4);
  });

  it("keeps whole the paths that the agent has named, and writes the folder of the rest once", async () => {
    const paths = lines(90, (n) => `./src/billing/rules/rule_${word(n)}.py`);
    const sent = await new Run().step("find . -name '*.py'", paths, { thought: `Where is rule_${word(80)}?` });
    expect(sent).toContain(`\n./src/billing/rules/rule_${word(80)}.py\n`);
    expect(sent).toContain(`files ./src/billing/rules/{rule_${word(81)}.py,rule_${word(82)}.py,`);
  });

  it("keeps JSON valid, its large numbers exact, and the items that report an error", async () => {
    const rows = Array.from({ length: 2000 }, (_, n) => ({
      id: "ID",
      seat: n,
      error: n === 1234 ? "overbooked" : null,
    }));
    const json = JSON.stringify({ rows, next: "page-2" }, null, 2).replaceAll('"ID"', "12345678901234567891");
    const [body = ""] = (await new Run().step({ name: "list_seats", input: {} }, json)).split("\n");
    expect(body).toContain('{"id":12345678901234567891,"seat":1234,"error":"overbooked"}');
    expect(JSON.parse(body)).toMatchObject({ next: "page-2", rows: expect.arrayContaining(["[1134 items cut]"]) });
  });

  it("cuts one huge line into well-formed halves", async () => {
    for (const text of ["😀".repeat(200_000), `x${"😀".repeat(20_000)}`]) {
      const sent = await new Run().step("./dump", text);
      expect(sent.isWellFormed()).toBe(true);
      expect(sent.length).toBeLessThan(5000);
    }
  });

  it("treats a tokenizer's special token as ordinary text", async () => {
    expect(await new Run().step("./train", `<|endoftext|>\n${passingLog(500)}`)).toMatch(/^<\|endoftext\|>\n/);
  });

  it("names read_output only when the request lists it", async () => {
    expect(await new Run().step("pytest", passingLog(500))).toMatch(/read_output [0-9a-f]{8}/);
    const without = await new Run({}, { canRestore: false }).step("pytest", passingLog(500));
    expect(without).toMatch(/handle [0-9a-f]{8}/);
    expect(without).not.toContain(READ_OUTPUT);
  });

  it("is sent whole when an agent without read_output asks for it again", async () => {
    const run = new Run({}, { canRestore: false });
    expect(await run.step("cat app.py", sourceCode(40))).not.toBe(sourceCode(40));
    expect(await run.step("cat app.py", sourceCode(40))).toBe(sourceCode(40));
  });

  it.each(["auto", "classic"] as const)("is never edited in %s when locked, excluded or restored", async (mode) => {
    const run = new Run({ mode, excludeTools: ["get_policy"] }, { cacheExpired: true });
    await run.step("pytest", passingLog(500), { locked: true });
    for (const name of ["get_policy", READ_OUTPUT, `mcp__rb__${READ_OUTPUT}`])
      await run.step({ name, input: {} }, passingLog(900));
    await run.idle(20);
    expect(run.shortened.size).toBe(0);
  });
});

describe("lines that are already in view", () => {
  it("are pointed at, and a change stands with its neighbours", async () => {
    const run = new Run({ mode: "append-only" });
    const code = sourceCode(4);
    await run.step("cat app.py", code);
    await run.idle(1);
    const sent = await run.step("cat app.py", code.replace("2, 4)", "2, 99)"));
    expect(sent).toMatch(/same as in the result 2 turns back\]\n.*2, 3\)\n.*2, 99\)\n.*2, 5\)\n\[/);
    expect(sent.length).toBeLessThan(code.length / 3);
  });

  it("stay when the agent reads them again for their line numbers", async () => {
    const run = new Run({ mode: "append-only" });
    await run.step("cat app.py", sourceCode(3));
    const numbered = sourceCode(3)
      .split("\n")
      .map((line, index) => `${index + 1}\t${line}`)
      .join("\n");
    expect(await run.step("nl -ba app.py", numbered)).toBe(numbered);
  });

  it("stay when the agent reads them again after an edit that did not match", async () => {
    const run = new Run({ mode: "append-only" });
    await run.step("cat app.py", sourceCode(3));
    await run.step({ name: "edit_file", input: { path: "app.py" } }, "The text to replace was not found.");
    expect(await run.step("cat app.py", sourceCode(3))).toBe(sourceCode(3));
  });

  it("never hide an error that comes back", async () => {
    const run = new Run({ mode: "append-only" });
    const log = `${passingLog(12)}\nValueError: bad unit\n${passingLog(12)}`;
    await run.step("pytest", log);
    expect(await run.step("pytest", log)).toMatch(/same as[^$]*ValueError: bad unit[^$]*same as/);
  });

  it("include a terminal's echo of the agent's own command", async () => {
    const echo = sourceCode(3).replace(/^/gm, "> ");
    const sent = await new Run().step(`python - <<EOF\n${sourceCode(3)}\nEOF`, `${echo}\nresult: 42`);
    expect(sent).toMatch(/same as in your call above[^$]*result: 42/);
  });
});

describe("a user's compressor", () => {
  it("goes first, may decline, and its text is left alone afterwards", async () => {
    const summary = lines(30, (n) => `row ${word(n)} of the summary, which is long enough to be outlined`);
    const run = new Run(
      { compressor: async ({ toolName }) => (toolName === "query" ? summary : undefined) },
      { cacheExpired: true },
    );
    const sent = await run.step({ name: "query", input: {} }, passingLog(500));
    expect(sent).toContain(`${summary}\n[Rewritten: read_output`);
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

describe("decoration", () => {
  const banner = (title: string) => `${"=".repeat(30)} ${title} ${"=".repeat(30)}`;
  const table = "============ ============\n  wave  \n============ ============";

  it("shortens a test runner's rules, not a table's, and says that no line was cut", async () => {
    const log = [banner("session starts"), "-".repeat(70), table, banner("warnings"), banner("4 passed")].join("\n");
    expect(await new Run().step("pytest", log)).toMatch(
      new RegExp(
        `^=== session starts ===\n-----\n${table}\n=== warnings ===\n=== 4 passed ===\n\\[Tidied: read_output \\w{8}]$`,
      ),
    );
  });

  it("keeps each row of a recursive listing under its folder, and names the folders that it cut", async () => {
    const tree = lines(400, (n) => `./src/folder_${word(n)}:\nfile_${word(n)}.py  other_${word(n)}.py\n`);
    const sent = await new Run().step("ls -R", `.:\nsrc\n\n${tree}`, { thought: `Where is other_${word(150)}?` });
    expect(sent).toContain(`./src/folder_${word(150)}:\nfile_${word(150)}.py  other_${word(150)}.py`);
    expect(sent).toMatch(/cut; files \.\/src\/\{folder_\w+\/,/);
    expect(sent.length).toBeLessThan(tree.length / 2);
  });
});
