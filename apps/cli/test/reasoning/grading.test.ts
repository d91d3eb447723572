import { expect, test } from "vitest";
import { BUILT_IN_TASKS } from "../../src/commands/reasoning/eval/built-in-tasks.js";
import { failedCases } from "../../src/commands/reasoning/eval/failed-cases.js";

const SOLUTIONS = String.raw`
function median(xs) {
  const s = xs.toSorted((a, b) => a - b);
  return s.length ? (s[(s.length - 1) >> 1] + s[s.length >> 1]) / 2 : null;
}
function mergeRanges(ranges) {
  const merged = [];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
function parseDuration(text) {
  const [all, h = 0, m = 0, s = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/.exec(text) ?? [];
  return all ? h * 3600 + m * 60 + Number(s) : null;
}
const splitCents = (total, n) =>
  Array.from({ length: n }, (_, i) => Math.trunc(total / n) + (i < Math.abs(total % n) ? Math.sign(total) : 0));
const splitCsvLine = (line) =>
  Array.from((line + ",").matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g), (m) => m[2] ?? m[1].replaceAll('""', '"'));
console.log("noise");
module.exports = { median };`;

test.each(BUILT_IN_TASKS.code)("the built-in task $function can be solved", async (task) => {
  expect(await failedCases(SOLUTIONS, task.function, [...task.visible, ...task.hidden])).toEqual([]);
});

test.each([
  ["return process.env", "process is not defined"],
  ['return require("node:fs")', "require is not defined"],
  ["return fetch", "fetch is not defined"],
  ['return eval("null")', "Code generation from strings disallowed"],
  ["while (true);", "timed out"],
  ["return (", "SyntaxError"],
  ["return 0 / 0", 'gave "NaN"'],
  ['return "x".repeat(5e6)', "over its limit"],
])("code that does %j fails its test", async (body, failure) => {
  const failures = await failedCases(`function f() { ${body} }`, "f", [{ args: [], returns: null }]);
  expect(failures).toEqual([expect.stringContaining(failure)]);
});
