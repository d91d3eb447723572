import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@rb/testing";
import { expect, it } from "vitest";
import { runRb } from "./run-rb.js";

function project() {
  const cwd = tempFolder({ "tax.py": "rate = 1\n", "cart.py": "import tax\n" });
  return { cwd, memory: (args: string[], more = {}) => runRb(["memory", ...args], { cwd, ...more }) };
}

it("adds, finds and prunes, with the importers of a deleted file", async () => {
  const { cwd, memory } = project();
  const added = await memory(["add", "-", "--file", "tax.py", "--type", "bug"], {
    input: "Tax rounds \x1b[31mdown\r\n",
  });
  await memory(["add", "The cart adds tax last\u009b2J", "--file", ".\\cart.py"]);
  rmSync(join(cwd, "tax.py"));
  const found = await memory(["search", "tax", "rounding", "--top", "1"]);
  expect(found.stdout).toMatch(
    new RegExp(`^${added.stdout.trim()}  \\[bug\\] tax.py .*changed.*\n  Tax rounds down\n$`),
  );
  const { stdout: pruned } = await memory(["prune", "--importers", "--json"]);
  expect(pruned).toContain("last\\u009b2J");
  expect(JSON.parse(pruned).removed).toMatchObject([{ filePath: "tax.py" }, { filePath: "cart.py" }]);
  expect(JSON.parse((await memory(["list", "--json"])).stdout)).toEqual({ findings: [], count: 0 });
});

it("fails with one line on a missing store, a foreign file or a bad flag", async () => {
  const { cwd, memory } = project();
  expect(await memory(["list"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^rb: There is no store at .*\n$/),
  });
  expect(existsSync(join(cwd, ".rb"))).toBe(false);
  const foreign = await memory(["add", "A fact"], { env: { RB_DB: "tax.py" } });
  expect(foreign).toMatchObject({ code: 1, stderr: expect.stringMatching(/^rb: tax.py is not an rb store.*\n$/) });
  expect(await memory(["search", "tax", "--threshold", "25"])).toMatchObject({ code: 2, stdout: "" });
});

it("works from a subfolder, on the project's store and codebase", async () => {
  const cwd = tempFolder({ "src/tax.py": "rate = 1\n" });
  const below = (...args: string[]) => runRb(["memory", ...args], { cwd: join(cwd, "src") });
  await runRb(["memory", "add", "Prices are in cents"], { cwd });
  await below("add", "Tax rounds down", "--file", "tax.py");
  writeFileSync(join(cwd, "src/tax.py"), "rate = 2\n");
  expect(JSON.parse((await below("list", "--json")).stdout).findings).toMatchObject([
    { content: "Prices are in cents", stale: false },
    { filePath: "src/tax.py", stale: true },
  ]);
  expect(existsSync(join(cwd, "src/.rb"))).toBe(false);
});

it.each(["latin1", "utf16le"] as const)("refuses a finding in %s, and stores nothing", async (encoding) => {
  const { cwd, memory } = project();
  const refused = await memory(["add", "-"], {
    input: Buffer.from(encoding === "latin1" ? "Größe" : "Size", encoding),
  });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("not UTF-8") });
  expect(existsSync(join(cwd, ".rb"))).toBe(false);
});
