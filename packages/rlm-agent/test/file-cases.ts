import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderBackend } from "@rb/rlm-agent";
import { tempFolder } from "@rb/testing";
import { describe, expect, it } from "vitest";
import { call, calls, harness } from "./harness.js";

async function withFile(content: string | Buffer) {
  const root = tempFolder();
  const file = join(root, "a.txt");
  writeFileSync(file, content);
  return { file, ...(await harness({ backend: folderBackend(root) })) };
}
const edit = (old_string: string, new_string: string) =>
  call("edit_file", { file_path: "/a.txt", old_string, new_string });

describe("changing a file", () => {
  it("keeps the bytes of Latin-1, and refuses what would mix encodings or lose them", async () => {
    const { ask, file } = await withFile(Buffer.from("café = 1\n", "latin1"));
    expect(await ask(edit("= 1", "= 2"))).toContain("Successfully");
    expect(await ask(edit("= 2", "= é"))).toContain("not UTF-8");
    expect(await ask(edit("caf\uFFFD", "tea"))).toContain("not UTF-8");
    expect(await ask(call("write_file", { file_path: "/a.txt", content: "caf\uFFFD = 3" }))).toContain("not UTF-8");
    expect(readFileSync(file)).toEqual(Buffer.from("café = 2\n", "latin1"));
  });

  it("keeps a byte order mark and CRLF, and refuses UTF-16", async () => {
    const { ask, file } = await withFile("\uFEFFé\r\nb\r\n");
    await ask(edit("é\nb", "ü\n$&\nc"));
    expect(readFileSync(file, "utf8")).toBe("\uFEFFü\r\n$&\r\nc\r\n");
    writeFileSync(file, "\uFEFFa", "utf16le");
    expect(await ask(edit("a", "bc"))).toContain("was not changed");
    expect(await ask(call("grep", { pattern: "a", path: "/a.txt" }))).toContain("was not searched");
  });

  it("loses none of a reply's parallel edits, and refuses an ambiguous one", async () => {
    const { ask, file } = await withFile("a b c x x");
    expect(await ask(calls(edit("a", "1"), edit("b", "2"), edit("c", "3"), edit("x", "y")))).toContain("2 times");
    expect(readFileSync(file, "utf8")).toBe("1 2 3 x x");
  });
});

describe("a large file", () => {
  const read = (offset: number, limit: number) => call("read_file", { file_path: "/a.txt", offset, limit });

  it("is searched and read to its last line", async () => {
    const { ask } = await withFile(`${`${"é".repeat(49)}\r\n`.repeat(120_000)}the needle\r\nlast`);
    expect(await ask(call("grep", { pattern: "needle", glob: "*.txt" }))).toMatch(/120001: the needle$/);
    expect(await ask(read(120_000, 5))).toMatch(/^@@ lines 120001-120002 of 120002 @@\nthe needle\r?\nlast$/);
    expect(await ask(read(10_485, 1))).toMatch(/^@@ lines 10486-10486 \| next offset 10486 @@\né{49}\r?$/);
    expect(await ask(read(120_002, 1))).toContain("exceeds file length (120002 lines)");
    expect(await ask(call("grep", { pattern: "é", max_count: 2 }))).toContain("stopped early");
    expect(await ask(call("grep", { pattern: "needle", path: "/b.txt" }))).toContain("There is no file");
  });

  it("is searched across the pieces of one long line", async () => {
    const { ask } = await withFile(`${"x".repeat(2 ** 21 - 3)}needle${"x".repeat(2 ** 24)}needle\nneedle`);
    expect(await ask(call("grep", { pattern: "needle" }))).toMatch(/^\/a.txt:\s+1: x*needlex{1000}…\s+2: needle$/);
    expect(await ask(read(0, 1))).toContain("hold over 10 MB");
  });

  it("gives its first lines though no string could hold it, and says why it cannot be a context", async () => {
    const { ask, file } = await withFile("line\n".repeat(1_000));
    truncateSync(file, 700e6);
    expect(await ask(read(0, 2))).toBe("@@ lines 1-2 | next offset 2 @@\nline\nline");
    expect(await ask(call("load_file_context", { path: "a.txt" }))).toContain("larger than 200 MB");
  });
});

it("shows the model how a long result ends: a command's failure, and a search that stopped early", async () => {
  const root = tempFolder();
  writeFileSync(join(root, "a.txt"), "one more passing test\n".repeat(2_000));
  const { ask } = await harness({ backend: folderBackend(root, { shell: true }) });
  expect(await ask(call("execute", { command: "cat a.txt; exit 3" }))).toMatch(/is long.*exit code 3/s);
  expect(await ask(call("grep", { pattern: "passing" }))).toMatch(/is long.*stopped early/s);
});
