import { describe, expect, it } from "vitest";
import { handleIn, lines, passingLog, Run, word } from "./run.js";

const chatter = (count: number, from = 0): string =>
  lines(count, (n) => `linked the module ${word(from + n)} without trouble`);

describe("a test log", () => {
  it.each([
    ["pytest -v", (n: number) => `tests/test_api.py::test_${word(n)} PASSED [ ${n % 100}%]`, "== 300 passed in 2s =="],
    [
      "go test -v ./...",
      (n: number) => `=== RUN   Test${word(n)}\n--- PASS: Test${word(n)} (0.00s)`,
      "ok  \tshop/cart\t0.2s",
    ],
    ["cargo test", (n: number) => `test cart::${word(n)} ... ok`, "test result: ok. 300 passed; 0 failed"],
    ["npx vitest run", (n: number) => ` ✓ cart > adds the ${word(n)} to it 1ms`, "  Tests  300 passed (300)"],
    [
      "node --test",
      (n: number) =>
        `# Subtest: ${word(n)}\nok ${n + 1} - ${word(n)}\n  ---\n  duration_ms: 0.${n}\n  type: 'test'\n  ...`,
      "# pass 300",
    ],
    ["dotnet test", (n: number) => `  Passed Shop.${word(n)} [1 ms]`, "Passed!  - Failed: 0, Passed: 300"],
  ])("of %s keeps an example and the verdict", async (command, line, verdict) => {
    const sent = await new Run().step(command, `${lines(300, line)}\n${verdict}`);
    expect(sent).toContain(line(0));
    expect(sent).toContain(verdict);
    expect(sent).toMatch(/\n\[output lines \d+-\d+ cut: \d+ lines, (?:each|all routine)/);
    expect(sent.length).toBeLessThan(700);
  });

  it("keeps skipped tests, and those that the agent has just written or the user named", async () => {
    const run = new Run();
    run.messages.push({ role: "user", text: "Does test_case_77 still pass?" });
    await run.step({ name: "write_file", input: { path: "t.py", content: "def test_case_240(): ..." } }, "ok");
    const sent = await run.step("pytest -v", passingLog(300).replace("test_case_150 PASSED", "test_case_150 SKIPPED"));
    for (const kept of ["test_case_77 ", "test_case_240 ", "test_case_150 SKIPPED"]) expect(sent).toContain(kept);
    expect(sent).not.toContain("test_case_200 ");
  });

  it("keeps the name and the end of a test that printed something", async () => {
    const test = (n: number) =>
      `=== RUN   Test${word(n)}\n${n === 90 ? "    a_test.go:8: odd\n" : ""}--- PASS: Test${word(n)}`;
    expect(await new Run().step("go test -v", lines(200, test))).toContain(test(90));
  });

  it("is a log too behind an edit in the same command", async () => {
    expect(await new Run().step("sed -i s/a/b/ app.py && ./check", passingLog(200))).toContain("[Shortened");
  });

  it("is not cut for a small saving", async () => {
    expect(await new Run().step("pytest -v", passingLog(25))).toBe(passingLog(25));
  });
});

describe("among many lines alike", () => {
  it.each([
    "Unhandled exception. System.IO.IOException: disk 3 is full\n   at Shop.Store.Save() in /src/Store.cs:line 41",
    "WARNING: DATA RACE\nWrite at 0x00c0 by goroutine 7:\n  main.add()\n      /src/cart.go:12 +0x3c",
    "thread 'main' panicked at src/cart.rs:9:5:\nassertion `left == right` failed\n  left: 3\n right: 4",
    'Exception in thread "main" java.lang.IllegalStateException: no cart 7\n\tat shop.Cart.open(Cart.java:31)',
    "/src/cart.js\n  12:7  error  'total' is never used  no-unused-vars",
    'level=error msg="no route" order=5512',
    "Verbindung zu db-7 abgebrochen",
    "接続できません",
    "linked the module core with trouble",
  ])("%j stays whole", async (unusual) => {
    const sent = await new Run().step("./build", `${chatter(150)}\n${unusual}\n${chatter(150, 150)}`);
    expect(sent).toContain(`\n${unusual}\n`);
    expect(sent).toContain('each like "linked the module … without trouble"');
  });

  it("a rare value and a number far from the others stay", async () => {
    const request = (n: number) =>
      `10:00:00 INFO served /cart/${n} status ${n === 120 ? 418 : 200} in ${n === 250 ? 9000 : 20 + (n % 70)}ms`;
    const sent = await new Run().step("./serve", lines(400, request));
    for (const n of [120, 250]) expect(sent).toContain(request(n));
    expect(sent.length).toBeLessThan(1500);
  });

  it.each<[string, string]>([
    ["Checking host-# ... up", "Checking host-# ... DOWN"],
    ["Installing plugin-#", "Installing plugin-# skipped, wrong checksum"],
    ["Downloading https://shop.test/#.csv 200", "Downloading https://shop.test/#.csv 404"],
    ["ok # - adds an item to the cart", "ok # - adds an item to the cart # SKIP no database"],
    ["10:00:00 INFO request finished path=/# status=200", "10:00:00 INFO request finished path=/# status=500"],
  ])("like %j, those that ended otherwise stay", async (usual, other) => {
    const line = (n: number) => (n % 12 === 6 ? other : usual).replace("#", `${n}`);
    const sent = await new Run().step("./check", lines(200, line));
    for (let n = 6; n < 200; n += 12) expect(sent).toContain(line(n));
  });

  it("a word among numbers stays", async () => {
    const epoch = (n: number) => `10:00:00 INFO epoch ${n} loss=${n === 50 ? "nan" : (2 - n / 100).toFixed(2)}`;
    expect(await new Run().step("python train.py", lines(100, epoch))).toMatch(/cut: .*\n.*loss=nan\n.*cut: /);
  });

  it("nothing but routine goes from a log below the limit, however many lines it has", async () => {
    const log = lines(12_000, (n) => `${n % 2}`);
    expect(await new Run().step("./simulate", log)).toBe(log);
  });

  it.each<[string, (n: number) => string]>([
    ["lines that count no errors", (n) => `10:00:00 INFO batch ${n} is in the default pool, errors=0`],
    ["another error's repeats", (n) => (n % 10 ? `10:00:00 INFO batch ${n} stored` : `ERROR metric ${n} refused`)],
  ])("an error in the middle of a huge log is found behind %s", async (_, line) => {
    const log = lines(20_000, (n) => (n === 12_000 ? "ERROR the disk is full" : line(n)));
    expect(await new Run().step("./import", log)).toContain("ERROR the disk is full");
  });

  it("every distinct error stays, even past the limit", async () => {
    const error = (n: number) => (n % 500 === 250 ? `ERROR order ${n} has no price` : "ERROR the cache is cold");
    const sent = await new Run().step("./serve", lines(3000, error));
    for (let n = 250; n < 3000; n += 500) expect(sent).toContain(error(n));
    expect(sent.length).toBeLessThan(30_000);
  });

  it("an error in the middle of a huge log stays, under its true line number", async () => {
    const run = new Run();
    const sent = await run.step("pytest", `${passingLog(30_000)}\nKeyError: 'unit'\n${passingLog(30_000)}`);
    expect(sent).toMatch(/-30000 cut: \d+ lines\]\nKeyError: 'unit'\n/);
    expect(await run.restore(handleIn(sent), { from: 30_001, to: 30_001 })).toBe("KeyError: 'unit'");
  });
});

describe("a harness's own text", () => {
  const log = `${passingLog(200)}\n200 passed`;

  it.each([
    ["Exit code 1\n", ""],
    ["Chunk ID: 1a\nWall time: 2 seconds\nProcess exited with code 1\nOutput:\n", ""],
    ["<returncode>1</returncode>\n<output>\n", "\n</output>"],
    ["", "\n\n<system-reminder>\nRun the linter too.\n</system-reminder>"],
  ])("stays around a log: %j", async (opening, closing) => {
    const run = new Run();
    const sent = await run.step("pytest", opening + log + closing);
    expect([sent.startsWith(opening), sent.endsWith(`]${closing}`)]).toEqual([true, true]);
    const [, from, to] = (/lines (\d+)-(\d+) cut/.exec(sent) ?? []).map(Number);
    expect(await run.restore(handleIn(sent), { from, to })).toBe(log.split("\n").slice(3, to).join("\n"));
  });

  it("stays valid JSON around a log in a string", async () => {
    const sent = await new Run().step("pytest", JSON.stringify({ output: log, metadata: { exit_code: 0 } }));
    expect(JSON.parse(sent)).toEqual({
      output: expect.stringMatching(/cut: .*200 passed/s),
      metadata: { exit_code: 0 },
    });
  });

  it("stays in the middle of a result that is past the limit", async () => {
    const notices = [
      "…9000 tokens truncated…",
      "<system-reminder>\nAsk before you\ndelete anything.\n</system-reminder>",
    ];
    const part = lines(2000, (n) => `${word(n)} is one more line`);
    const sent = await new Run().step("cat notes", [part, notices[0], part, notices[1], part].join("\n"));
    for (const notice of notices) expect(sent).toContain(notice);
    expect(sent.length).toBeLessThan(30_000);
  });

  it.each([
    ["many blocks", lines(5000, (n) => `<warning>\nMind step ${n}.\n</warning>`)],
    ["a huge block", `<warning>\n${lines(20_000, (n) => `Mind step ${n}.`)}\n</warning>\nEnd.`],
  ])("is not seen in a document with %s in its tags", async (_, page) => {
    expect((await new Run().step("cat manual.xml", page)).length).toBeLessThan(30_000);
  });

  it("names read_output as the client lists it", async () => {
    const sent = await new Run({}, { readOutputName: "mcp__rb__read_output" }).step("pytest", log);
    expect(sent).toMatch(/: mcp__rb__read_output [0-9a-f]{8},/);
  });
});

describe("a terminal's decoration", () => {
  it("loses its colours with no marker", async () => {
    const plain = lines(40, (n) => `step ${n} of the build`);
    expect(await new Run().step("make", plain.replace(/step/g, "\x1b[1;32mstep\x1b[0m"))).toBe(plain);
  });

  it("keeps the last state of a progress bar", async () => {
    const bar = lines(100, (n) => `Receiving objects: ${n + 1}% (${n + 1}/100)`).replaceAll("\n", "\r");
    expect(await new Run().step("./fetch", `start\n${bar}\nend`)).toMatch(
      /^start\n\[… characters 1-\d+ of this line cut: earlier states of its progress …\]Receiving objects: 100% \(100\/100\)\nend\n\[Shortened/,
    );
  });
});
