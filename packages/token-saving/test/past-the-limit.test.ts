import { describe, expect, it } from "vitest";
import { handleIn, lines, numbered, Run, sourceCode, word } from "./run.js";

/** What the model gets of one result, after the user has asked `question`. */
async function answer(question: string, call: Parameters<Run["step"]>[0], text: string) {
  const run = new Run();
  run.messages.push({ role: "user", text: question });
  const sent = await run.step(call, text);
  expect([text.length > 30_000, sent.length <= 30_000]).toEqual([true, true]);
  return { run, sent };
}

describe("code", () => {
  it("keeps its start in one piece, the function that was named, and an outline in the file's own line numbers", async () => {
    const file = numbered(sourceCode(200), 501);
    const { run, sent } = await answer(
      `Why is load_${word(150)} slow?`,
      { name: "Read", input: { path: "a.py" } },
      file,
    );
    expect(sent.startsWith(file.slice(0, 8000))).toBe(true);
    expect(sent).toContain(`"load", 150, 7)`);
    expect(sent).toContain(`def load_${word(190)}(`);
    const [, before, from, to] = /(\d+)\t.*\n\[file lines (\d+)-(\d+) cut/.exec(sent)?.map(Number) ?? [];
    expect(from).toBe((before ?? 0) + 1);
    expect(await run.restore(handleIn(sent), { from, to })).toMatch(
      new RegExp(`^ +${from}\\t.* ${to}\\t[^\\n]*$`, "s"),
    );
    await expect(run.restore(handleIn(sent), { from: 1, to: 9 })).rejects.toThrow("only lines 501-");
  });

  it("names every file of a diff", async () => {
    const diff = lines(
      30,
      (n) => `diff --git a/${word(n)}.py b/${word(n)}.py\n@@ -1 +1 @@\n${sourceCode(6).replace(/^/gm, "+")}`,
    );
    expect((await answer("Review it.", "git diff", diff)).sent.match(/^diff --git/gm)).toHaveLength(30);
  });
});

it("search hits show every file, and say where the rest were", async () => {
  const hits = lines(3000, (n) => `src/${word(Math.floor(n / 100))}.py:${n}:    total = price(${n})`);
  const { sent } = await answer("Find it.", "grep -rn price src", hits);
  expect(new Set(sent.match(/^src\/\w+\.py/gm)).size).toBe(30);
  expect(sent).toContain(`cut: 99 lines from src/${word(15)}.py]`);
});

it("a listing shows every folder, and the file that was named", async () => {
  const files = lines(4000, (n) => `./src/${word(Math.floor(n / 100))}/part_${n}.py`);
  const { sent } = await answer("Where is part_2222.py?", "find . -type f", files);
  expect(new Set(sent.match(/^\.\/src\/\w+\//gm)).size).toBe(40);
  expect(sent).toContain("/part_2222.py\n");
  expect(sent).toContain(`cut: 99 entries in ./src/${word(30)}/]`);
});

it.each([" | ", ",", "\t", "   "])(
  "a table parted by %j keeps its header, ends, and named, rare and far rows",
  async (gap) => {
    const row = (n: number) =>
      [`INV-${10_000 + n}`, n === 1500 ? 88_000 : 10 + (n % 90), n === 2000 ? "disputed" : "paid", "EUR"].join(gap);
    const header = ["invoice", "amount", "state", "currency"].join(gap);
    const call = { name: "run_sql", input: { sql: "select * from invoices" } };
    const { sent } = await answer("Was inv-11234 paid?", call, `${header}\n${lines(3000, row)}\n(3000 rows)`);
    for (const kept of [header, ...[0, 1234, 1500, 2000, 2999].map(row), "(3000 rows)"])
      expect(sent).toContain(`${kept}\n`);
    const cut = Array.from(sent.matchAll(/cut: (\d+) lines/g), ([, count]) => Number(count));
    expect(cut.reduce((sum, count) => sum + count) + (sent.match(/^INV-/gm)?.length ?? 0)).toBe(3000);
  },
);

describe("JSON", () => {
  const booking = (n: number) => ({
    id: `BK-${5000 + n}`,
    state: n === 300 ? "on hold" : "confirmed",
    guest: { name: n === 410 ? "Ilse Brandvold" : word(n), nights: [n, n + 1] },
    ...(n === 350 && { error: "card declined" }),
  });
  const list = (count: number) =>
    JSON.stringify(
      { total: count, bookings: Array.from({ length: count }, (_, n) => booking(n)), next: null },
      null,
      4,
    );

  it("keeps named, rare and failing records whole, with the fields around the list and a true count", async () => {
    const { sent } = await answer("Move BK-5444, and call Brandvold.", { name: "bookings", input: {} }, list(600));
    for (const n of [0, 300, 350, 410, 444, 599]) expect(sent).toContain(JSON.stringify(booking(n)));
    expect(sent).toMatch(/^\{\n"total":600,\n"bookings":\[\n.*\n\],\n"next":null\n\}\n\[Shortened/s);
    const cut = Array.from(sent.matchAll(/cut: (\d+) records/g), ([, count]) => Number(count));
    expect(cut.reduce((sum, count) => sum + count) + (sent.match(/"BK-/g)?.length ?? 0)).toBe(600);
  });

  it("loses only its indentation when that is enough, and keeps long numbers", async () => {
    const text = list(150).replace('"total": 150', '"total": 12345678901234567890.10');
    const { sent } = await answer("List them.", "curl api", text);
    expect(sent).toContain('"total":12345678901234567890.10,');
    expect(JSON.parse(sent.slice(0, sent.lastIndexOf("\n")))).toEqual(JSON.parse(text));
  });

  it("is not taken for what only looks like it", async () => {
    const { sent } = await answer("Print it.", "python -c 'm()'", `[${lines(4000, (n) => `[${n} 1 2 3]`)}]`);
    expect(sent).toContain("[3999 1 2 3]");
  });
});

describe("HTML", () => {
  const page = `<!DOCTYPE html><html><head><title>Fares</title><style>${lines(1500, (n) => `.c${n} { margin: ${n}px; }`)}</style></head>
<body><script>if (a < b) hide("<p>")</script><h2>Children</h2><p>Under 6 ride <b>free</b> &amp; need
no <a href="/cards">card</a>.<table><tr><th>Zone<th>Fare<tr><td>A<td><del>3</del> 2</table><pre>if x:\n  pay()</pre></body></html>`;

  it("that was fetched becomes its readable text", async () => {
    const { run, sent } = await answer(
      "Do children pay?",
      { name: "fetch", input: { url: "https://a.example" } },
      page,
    );
    expect(sent).toMatch(
      /^Fares\n## Children\nUnder 6 ride free & need no card \(\/cards\) ?\.\nZone \| Fare \|\nA \| ~~3~~ 2 \|\nif x:\n {2}pay\(\)\n\[Shortened/,
    );
    expect(await run.restore(/HTML: handle (\w+)/.exec(sent)?.[1] ?? "")).toBe(page);
  });

  it("that is read from a file stays source", async () => {
    expect((await answer("Fix the margins.", "cat index.html", page)).sent).toContain(".c9 { margin: 9px; }");
  });

  it("that is nested without end is cut as plain text", async () => {
    expect((await answer("Open it.", "curl a.example", `<html>${"<div>".repeat(100_000)}`)).sent).toContain(
      "<div><div>",
    );
  });
});

it("prose keeps its headings and the passage that the user asks about", async () => {
  const text = lines(
    40,
    (n) =>
      `## Part ${n}\n${lines(30, (line) => (n === 25 && line === 9 ? "Bicycles travel in the last coach." : `The ${word(line)} rule holds as it always did`))}`,
  );
  const { sent } = await answer("Can I bring bicycles?", "cat terms.md", text);
  expect(sent).toContain("Bicycles travel in the last coach.");
  expect(sent).toContain("## Part 33\n");
});

it("one endless line keeps its ends and what was named", async () => {
  const line = lines(9000, (n) => `function f${n}(){return "😀"};`).replaceAll("\n", "");
  const { sent } = await answer("What does f4567 do?", "cat bundle.js", line);
  expect(sent).toMatch(/^function f0\(.*characters \d+-\d+ of this line cut.*function f4567\(.*f8999/s);
  expect(sent.isWellFormed()).toBe(true);
});
