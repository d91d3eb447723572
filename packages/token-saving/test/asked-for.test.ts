import { describe, expect, it } from "vitest";
import { lines, passingLog, Run, sourceCode, word } from "./run.js";

const TABLE = `id | state | day\n---+---\n${lines(400, (n) => `${n} | PASSED | 2026-01-01 10:00:00`)}`;
const ROWS = lines(300, (n) => `customer ${word(n)} has spent ${n * 7}.50 in this year`);

describe("what the agent asked to see arrives whole", () => {
  it.each([
    ["cat app.py", sourceCode(40)],
    ["sed -n 1,600p ci.log", passingLog(500)],
    ["grep -rn PASSED logs", passingLog(500)],
    ["pytest -v | grep api", passingLog(500)],
    ["git diff && pytest", passingLog(500)],
    ["docker logs web", lines(400, (n) => `2026-01-01 10:00:00 INFO served request ${n}`)],
    ["psql -c 'select * from runs'", TABLE],
    ["./report", TABLE],
    ["python report.py", ROWS],
    ["python -c 'import users'", lines(300, (n) => `user ${word(n)} is an active member`)],
    ["curl https://ci.example/log", passingLog(500)],
    ["cat colours.txt", lines(300, (n) => `\x1b[31m${n}\x1b[0m`)],
    ["./export", lines(300, (n) => `${2000 + n},${n % 100}%`).replaceAll("\n", "\r")],
    ["./export", lines(300, (n) => `${word(n)}account grew ${n}%`).replaceAll("\n", "\r")],
  ])("%s", async (command, text) => {
    const sent = await new Run().step(command, text);
    expect(sent).toBe(text);
  });

  it.each(["run_sql", "run_tests_report", "execute", "lookup", "crm"])("a table from the tool %s", async (name) => {
    const rows = lines(300, (n) => `2026-01-01 10:00:00 payment captured for order ${n}`);
    for (const text of [TABLE, rows]) expect(await new Run().step({ name, input: { sql: "select" } }, text)).toBe(text);
  });

  it("however like an earlier result it is", async () => {
    const run = new Run();
    for (const first of [0, 0, 100]) {
      const text = lines(60, (n) => `${first + n}: the row of ${word(n)} in the ledger`);
      expect(await run.step("cat ledger.txt", text)).toBe(text);
    }
  });

  it("up to the limit, which is an option", async () => {
    const text = sourceCode(100);
    expect(await new Run().step("cat app.py", text)).toContain("[Shortened");
    expect(await new Run({ maxResultChars: text.length }).step("cat app.py", text)).toBe(text);
    expect(() => new Run({ maxResultChars: 10 })).toThrow("maxResultChars");
  });

  it("as `declaredTools` says", async () => {
    const chatter = lines(200, (n) => `linked the module ${word(n)} without trouble`);
    const call = { name: "ci", input: {} };
    expect(await new Run().step(call, passingLog(200))).toContain("[Shortened");
    expect(await new Run({}, { declaredTools: { ci: "read" } }).step(call, passingLog(200))).toBe(passingLog(200));
    expect(await new Run().step(call, chatter)).toBe(chatter);
    expect(await new Run({}, { declaredTools: { ci: "run" } }).step(call, chatter)).toContain("[Shortened");
  });
});

describe("a result is left alone", () => {
  const log = passingLog(2000);

  it.each([
    { name: "read_output", input: { handle: "0" } },
    { name: "mcp__rb__read_output", input: { handle: "0" } },
    { name: "rb_read_output", input: { handle: "0" } },
    { name: "exec", input: 'text(await tools.mcp__rb__read_output({ handle: "0" }))' },
    { name: "mine", input: {} },
  ])("from $name", async (call) => {
    expect(await new Run({ excludeTools: ["mine"] }).step(call, log)).toBe(log);
  });

  it("when the adapter cannot replace it, or the mode is off", async () => {
    expect(await new Run().step("pytest", log, { locked: true })).toBe(log);
    expect(await new Run({ mode: "off" }).step("pytest", log)).toBe(log);
  });

  it("when the agent has no read_output and makes the same call again at once", async () => {
    const run = new Run({}, { canRestore: false });
    expect(await run.step("pytest", log)).toMatch(/make the same call again now\.\]$/);
    expect(await run.step("pytest", `${log}\nin 2s`)).toBe(`${log}\nin 2s`);
    await run.step("sed -i s/a/b/ app.py", "");
    expect(await run.step("pytest", log)).toContain("[Shortened");
    expect(await run.step("./deploy", log)).toMatch(/\[Shortened\.\]$/);
  });
});
