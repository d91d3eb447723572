import { createRlmTools } from "@rb/rlm";
import { afterAll, expect, it } from "vitest";
import { callerOf } from "./harness.js";

const { rlm, exec } = callerOf(createRlmTools({ autoInjectExecMetadata: false }));
rlm.session().load("default", "GET /a 200\r\nGET /b 500\r\nPUT /a 200\r\nGET /a 200\r\n");
afterAll(() => rlm.close());

it.each<[string, unknown]>([
  ["peek(4, 6)", "/a"],
  ["lines(2, 3)", "GET /b 500\r\nPUT /a 200"],
  [
    "search(/put/i, { context_lines: 1 })",
    [{ line: 3, match: "PUT", text: "PUT /a 200", before: ["GET /b 500"], after: ["GET /a 200"] }],
  ],
  ["search('(?i)put').length", 1],
  ["semantic_search('put')[0].line", 1],
  ["chunk(30)", ["GET /a 200\r\nGET /b 500\r\n", "PUT /a 200\r\nGET /a 200\r\n"]],
  ["[line_count(), word_count(), count_matches(ctx, '200$')]", [4, 12, 3]],
  ["[count_matches(/200/g), count_matches('GET'), grep(/PUT/), grep_v('200')]", [3, 3, ["PUT /a 200"], ["GET /b 500"]]],
  [
    "[find_all('(P)UT', 1), head(1), tail(1), columns(1)[1], between('PUT ', ' ')]",
    [["P"], "GET /a 200", "GET /a 200", "/b", ["/a"]],
  ],
  ["word_frequency('The cat, the hat', 1)", [["the", 2]]],
  ["find_all(ctx, /(\\w+) \\/b/, 1)", ["GET"]],
  ["[head(ctx, 1), tail(ctx, 1), tail('a\\nb', 5), head('a', 0)]", ["GET /a 200", "GET /a 200", "a\nb", ""]],
  ["[grep(ctx, '500$'), grep_v(['a', 'b'], /a/g)]", [["GET /b 500"], ["b"]]],
  ["uniq(columns(ctx, -1))", ["200", "500"]],
  ["between('<a>1</a><a>2</a><a>3', '<a>', '</a>')", ["1", "2"]],
  ["diff('a\\nb\\n', 'a\\nc\\n', 0)", "--- a\n+++ b\n@@ -2,1 +2,1 @@\n-b\n+c\n"],
  ["[similarity('disk full', 'full disk'), similarity('disk', 'cat')]", [1, 0]],
  [
    "frequencies(columns(ctx, 0))",
    [
      ["GET", 3],
      ["PUT", 1],
    ],
  ],
  ["Object.entries(group_by([{ k: '__proto__' }], 'k'))", [["__proto__", [{ k: "__proto__" }]]]],
  [
    "[sample([0, 1, 2, 3], 2), batches([1, 2, 3], 2)]",
    [
      [0, 2],
      [[1, 2], [3]],
    ],
  ],
  [`parse_csv('a;b\\r\\n1;"x;\\ny"', ';')`, [{ a: "1", b: "x;\ny" }]],
  ["to_csv([{ a: 'x,y' }])", 'a\n"x,y"'],
  ["parse_jsonl('1\\n\\n{}')", [1, {}]],
  ["extract_numbers('1,200.5 and -3 in v2, 4e2')", [1200.5, -3, 400]],
  ["extract_money('$1,200.50, EUR 3 or 4 USD; 5')", ["$1,200.50", "EUR 3", "4 USD"]],
  ["extract_percentages('up 4.5%')", ["4.5%"]],
  ["extract_dates('2024-01-02T03:04, 1/2/2024, March 3, 2024')", ["2024-01-02", "1/2/2024", "March 3, 2024"]],
  [
    "[extract_times('at 9:30 pm'), extract_timestamps('2024-01-02T03:04:05Z')]",
    [["9:30 pm"], ["2024-01-02T03:04:05Z"]],
  ],
  ["extract_emails('to a.b+c@example.org.')", ["a.b+c@example.org"]],
  ["extract_urls('(see https://example.org/a?b=1).')", ["https://example.org/a?b=1"]],
  ["extract_ips('192.0.2.1. 999.1.1.1 1.2.3.4.5')", ["192.0.2.1"]],
  ["extract_paths('in src/a.ts and /var/log, not https://example.org/x')", ["src/a.ts", "/var/log"]],
  ["extract_versions('v1.2.3, 2.0.0-rc.1, 192.0.2.1')", ["v1.2.3", "2.0.0-rc.1"]],
  ["extract_functions('def a(): function b() {} const c = (x) => 1; const d = 2')", ["a", "b", "c"]],
  ["[extract_classes('class Foo:'), extract_imports('x\\nfrom a import b')]", [["Foo"], ["from a import b"]]],
  ["extract_exceptions('x ValueError: bad\\nNoErrors')", ["ValueError: bad"]],
  [`extract_json_objects('x {"a": {"b": "}"}} {no} {"cut": 1\\n{"c": 2}')`, [{ a: { b: "}" } }, { c: 2 }]],
])("%s", async (code, expected) => {
  expect(JSON.parse(await exec(`JSON.stringify(${code})`))).toEqual(expected);
});

it("has extractors that read a long run of one kind of character once", async () => {
  const code = `
    const names = Object.keys(helpers).filter((name) => name.startsWith("extract_"));
    for (const unit of ["a", "1", "A_", "1,", "a.", '{"']) for (const name of names) helpers[name](unit.repeat(60000));
    names.length`;
  expect(await exec(code)).toBe("21");
});

it("says when a search has left matches out", async () => {
  expect(await exec("search('GET', { max_results: 2 }).length")).toMatch(/^\[search gave 2 of 3 matching lines.*\n2$/);
  expect(await exec("search('GET').length")).toBe("3");
});

it("cites only what the context says", async () => {
  expect(await exec("cite('/b 500')")).toBe("Cited as [E1]\n2");
  await expect(exec("cite('DELETE /a')")).rejects.toThrow("word for word");
});
