import { runInNewContext } from "node:vm";
import { extractCode } from "@rb/reasonkit/internal";
import { describe, expect, test } from "vitest";
import { fenced, issues, never, runScript } from "./scripted.js";

const classify = { mode: "code" };
const GOOD = "const max = (xs) => xs.length ? Math.max(...xs) : null;";
const ONE_BUG = "const max = (xs) => Math.max(...xs);";
const TWO_BUGS = "const max = (xs) => Math.max(0, ...xs);";
const ALL_WRONG = "const max = () => 7;";

function testHook(code: string): string[] {
  const cases = { "max([1, 2])": 2, "max([-1])": -1, "max([])": null };
  return Object.entries(cases)
    .filter(([call, expected]) => runInNewContext(`${code}\n${call}`) !== expected)
    .map(([call, expected]) => `${call} should be ${expected}`);
}

describe("code mode with a model's review", () => {
  test("clean code takes three calls", async () => {
    const run = await runScript({ classify, generate: `Here:\n${fenced(GOOD)}\nEnjoy.`, verify: issues() });
    expect(run.stages()).toBe("classify generate verify");
    expect(run).toMatchObject({ answer: GOOD, mode: "code", stoppedReason: "no_issues" });
  });

  test.each([1, 2])("with maxCycles %i, code is fixed in five calls that all see the request", async (maxCycles) => {
    const verify = [issues("empty", "negative"), issues("empty")];
    const run = await runScript({ classify, generate: fenced(TWO_BUGS), fix: fenced(ONE_BUG), verify }, { maxCycles });
    expect(run.stages()).toBe("classify generate verify fix verify");
    expect(run).toMatchObject({ answer: ONE_BUG, stoppedReason: "max_cycles", openIssues: ["empty"] });
    expect(run.trace.codeVersions).toEqual([TWO_BUGS, ONE_BUG]);
    for (const { prompt } of run.trace.calls) expect(prompt).toContain("The request.");
    expect(run.prompts("fix")[0]).toMatch(/Math\.max\(0.*- empty\n- negative/s);
  });

  test.each([
    "Fix this:\n```py\ndef f(x):\n\treturn  x\n```\nIt prints:\n```text\nsomething much longer than the code itself\n```",
    "Fix this: ```\ndef f(x):\n\treturn  x\n```",
    "Please look at this.\ndef f(x):\n\treturn  x\nWhat is wrong?",
    "Fix this: def f(x):\n\treturn  x",
  ])("pasted code is taken from the prompt itself: %j", async (prompt) => {
    const run = await runScript({ classify: { mode: "code", pasted_code: true }, verify: issues() }, {}, prompt);
    expect(run.stages()).toBe("classify verify");
    expect(run.answer).toBe("def f(x):\n\treturn  x");
  });

  test("a fix that could not be checked is not returned, and is not paid for under a budget", async () => {
    const script = { classify, generate: fenced(ONE_BUG), fix: fenced(GOOD), verify: [issues("empty"), ""] };
    expect(await runScript(script)).toMatchObject({ answer: ONE_BUG, openIssues: ["empty"] });
    const run = await runScript(script, { maxCalls: 4 });
    expect([run.stages(), run.stoppedReason]).toEqual(["classify generate verify", "budget"]);
  });

  test("a fix that meets the review stands when the reviewer finds one new point", async () => {
    const verify = [issues("negative"), issues("empty")];
    const run = await runScript({ classify, generate: fenced(TWO_BUGS), fix: fenced(ONE_BUG), verify });
    expect(run).toMatchObject({ answer: ONE_BUG, stoppedReason: "no_improvement", openIssues: ["empty"] });
  });
});

describe("code mode with a testHook that runs the code", () => {
  test("a buggy draft is fixed, with no review by the model", async () => {
    const fix = [fenced(ONE_BUG), `Before:\n${fenced(ONE_BUG)}\nAfter:\n${fenced(GOOD)}`];
    const run = await runScript(
      { classify, generate: fenced(TWO_BUGS), fix },
      { testHook: async (it) => testHook(it) },
    );
    expect(run.stages()).toBe("classify generate fix fix");
    expect(run.prompts("fix")[0]).toContain("max([-1]) should be -1");
    expect(run).toMatchObject({ answer: GOOD, stoppedReason: "no_issues" });
  });

  test.each([
    ["fails more tests", fenced(ALL_WRONG)],
    ["fails other tests", fenced("const max = (xs) => xs.length ? 0 : null;")],
    ["does not parse", fenced("const max = (;")],
    ["is cut short", "```js\nconst max = (xs) =>"],
    ["is the same", fenced(TWO_BUGS)],
    ["is blank", ""],
    ["is an apology", "Sorry, I cannot."],
  ])("a fix that %s is not the one returned", async (_, fix) => {
    const run = await runScript({ classify, generate: fenced(TWO_BUGS), fix }, { testHook });
    expect(run).toMatchObject({ answer: TWO_BUGS, stoppedReason: "no_improvement", openIssues: testHook(TWO_BUGS) });
    expect(run.trace.notes).not.toEqual([]);
  });

  test("one reported syntax error is worse than two failing tests", async () => {
    const hook = (code: string) => (code === TWO_BUGS ? testHook(code) : ["SyntaxError: unexpected ;"]);
    const run = await runScript({ classify, generate: fenced(TWO_BUGS), fix: fenced("(;") }, { testHook: hook });
    expect(run.answer).toBe(TWO_BUGS);
  });

  test("a draft that is cut short loses to code that runs", async () => {
    const run = await runScript({ classify, generate: "```js\nconst max", fix: fenced(TWO_BUGS) }, { testHook });
    expect(run.answer).toBe(TWO_BUGS);
  });

  test("a hook that hangs is timed out, and one that returns nothing is no pass", async () => {
    const script = { classify, generate: fenced(GOOD), fix: fenced(GOOD) };
    const run = await runScript(script, { testHook: () => never().then(() => []), timeoutMs: 20 });
    expect(run.openIssues).toEqual(["The tests could not run: timed out after 20 ms"]);
    await expect(runScript(script, { testHook: (() => {}) as never })).rejects.toThrow("must return a list");
  });
});

test.each([
  ["````md\n```js\nx\n```\n````", "```js\nx\n```"],
  ["1. Do this:\n   ```js\n   if (a)\n     b();\n   ```", "if (a)\n  b();"],
  ["```js\r\na();\r\n```\r\n", "a();"],
  ["```js\na();```", "a();"],
  ["Use ```a();``` there.", "a();"],
  ["// Adds.\nfunction f() {}", "// Adds.\nfunction f() {}"],
  ["package main\n\nfunc main() {\n}\n// end", "package main\n\nfunc main() {\n}\n// end"],
  ["WITH t AS (\nSELECT 1)\nSELECT a\nFROM t\nORDER BY a", "WITH t AS (\nSELECT 1)\nSELECT a\nFROM t\nORDER BY a"],
])("extractCode(%j)", (reply, code) => expect(extractCode(reply)).toBe(code));

describe("code that holds a fence", () => {
  const F = "```";
  test.each([
    `def f():\n    return """\n    ${F}\n    x\n    ${F}\n    """`,
    `PROMPT = '''\n${F}\nx\n${F}\n'''\nprint(PROMPT)`,
    `cat <<END\n${F}js\nf()\n${F}\nEND\nexit 0`,
    `func f() {\n\t/*\n\t${F}\n\t*/\n}`,
    `parts = text.split('"""')`,
    `def f(x):\n    return f"""SELECT 1 WHERE a = '{x}'"""`,
    `def f():\n    """'Quoted' at the start."""`,
    `const f = (text) => text.replace(/"""/g, "");`,
    `SELECT replace(name, '''', '') FROM t`,
    `A = """it's "a" # b\n"""; B = '''\n${F}\n'''`,
    `def f():\n    # Docstrings open with """\n    pass`,
  ])("is returned whole: %j", async (code) => {
    const run = await runScript({ classify, generate: `Here:\n${fenced(code)}\nEnjoy.`, verify: issues() });
    expect([run.answer, run.trace.notes]).toEqual([code, []]);
  });

  test("is noted as cut short when the reply ends at that fence", async () => {
    const generate = `${F}python\ndef f():\n    return """\n    ${F}`;
    const run = await runScript({ classify, generate, fix: fenced(GOOD), verify: issues() });
    expect([run.answer, run.trace.notes]).toEqual([GOOD, ["The generate reply was cut short."]]);
  });
});
