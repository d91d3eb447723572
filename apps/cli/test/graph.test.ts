import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, closeSync, openSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@rb/testing";
import { expect, test } from "vitest";
import { RB_BIN, runRb } from "./run-rb.js";

const project = () =>
  tempFolder({
    "src/db.ts": "export const db = 1;",
    "src/api.ts": 'import "./db.js"; import "./gone.js";',
    "src/api.test.ts": 'import "./api.js";',
    "py/one/main.py": "",
    "py/two/main.py": "def broken(:",
  });

test("graph prints a summary, or everything as JSON", async () => {
  const root = project();
  expect(JSON.parse((await runRb(["graph", join(root, "src"), "--json"])).stdout)).toEqual({
    nodes: ["api.test.ts", "api.ts", "db.ts"],
    edges: [
      ["api.test.ts", "api.ts"],
      ["api.ts", "db.ts"],
    ],
    unresolved: [{ file: "api.ts", line: 1, specifier: "./gone.js", reason: "not-found" }],
    problems: [],
  });
  writeFileSync(join(root, "\x1b[2Jodd.py"), "(");
  const { stdout, code } = await runRb(["graph"], { cwd: root });
  expect(code).toBe(0);
  expect(stdout).toMatch(/6 files, 2 imports.*\.\/gone\.js.*odd\.py.*py\/two\/main\.py: line 1/s);
  expect(stdout).not.toContain("\x1b");
});

test("output that cannot be written is a failure with one line", () => {
  const cwd = project();
  const readOnly = openSync(join(cwd, "src/db.ts"), "r");
  const result = spawnSync(process.execPath, [RB_BIN, "graph"], {
    cwd,
    stdio: [0, readOnly, "pipe"],
    encoding: "utf8",
  });
  closeSync(readOnly);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^rb: cannot write the output: .*\n$/) });
});

test("impact lists importers and tests", async () => {
  const cwd = project();
  const { stdout } = await runRb(["impact", ".\\src\\db.ts", "--depth", "1", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    changed: ["src/db.ts"],
    affected: ["src/api.ts"],
    tests: ["src/api.test.ts"],
  });
  const tests = await runRb(["impact", "db.ts", "--tests", "--dir", cwd]);
  expect(tests).toMatchObject({ stdout: "src/api.test.ts\n", stderr: expect.stringContaining("py/two/main.py") });
});

test("--since counts this branch's commits, renames and new files, but not the other branch's", async () => {
  const cwd = project();
  const git = (args: string) =>
    execFileSync("git", `-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false ${args}`.split(" "), {
      cwd,
    });
  for (const args of ["init -qb main", "add .", "commit -qm first", "branch work"]) git(args);
  appendFileSync(join(cwd, "py/one/main.py"), "# later");
  for (const args of ["commit -qam later", "checkout -q work"]) git(args);
  renameSync(join(cwd, "src/db.ts"), join(cwd, "src/störe.ts"));
  for (const args of ["add .", "commit -qm rename"]) git(args);
  writeFileSync(join(cwd, "src/notes.md"), "");

  expect(JSON.parse((await runRb(["impact", "--since", "main", "--dir", "src", "--json"], { cwd })).stdout)).toEqual({
    changed: ["db.ts", "notes.md", "störe.ts"],
    affected: ["api.test.ts", "api.ts"],
    tests: ["api.test.ts"],
    notInGraph: ["notes.md"],
    problems: [],
  });
});

test.each([
  [["impact"], 2, "--since"],
  [["impact", "main.py"], 2, "py/one/main.py, py/two/main.py"],
  [["impact", "typo.ts"], 1, "typo.ts"],
  [["impact", "--since", "nowhere"], 1, '"nowhere"'],
  [["graph", "missing"], 1, "No such folder: missing"],
])("%j exits with %i and one line", async (args, code, cause) => {
  const result = await runRb(args, { cwd: project() });
  expect(result).toEqual({ code, stdout: "", stderr: expect.stringMatching(/^rb: .*\n$/) });
  expect(result.stderr).toContain(cause);
});
