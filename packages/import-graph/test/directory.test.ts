import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { ImportGraph } from "@rb/import-graph";
import { tempFolder } from "@rb/testing";
import { expect, test } from "vitest";
import { emptyFiles } from "./empty-files.js";

test("leaves out what git does, from the top or from a subfolder", async () => {
  const root = tempFolder({
    ".gitignore": "\uFEFFbuild/\r\n*.gen.ts\r\n/top.ts\r\n# a.ts\r\n",
    "[id]/.gitignore": "!build\n!keep.gen.ts\n/own.ts\ndeep/x.ts\nany.ts  \n",
    ...emptyFiles("a.ts top.ts any.ts a.gen.ts build/a.ts i/own.ts [id]/top.ts [id]/build/a.ts [id]/keep.gen.ts"),
    ...emptyFiles("[id]/b.gen.ts [id]/own.ts [id]/any.ts [id]/deep/own.ts [id]/deep/x.ts [id]/deep/any.ts .../a.ts"),
  });
  execFileSync("git", ["init", "-q"], { cwd: root });
  for (const cwd of [root, join(root, "[id]"), join(root, "[id]/deep")]) {
    const listed = execFileSync("git", ["ls-files", "-oz", "--exclude-standard", "*.ts"], { cwd, encoding: "utf8" });
    expect((await ImportGraph.fromDirectory(cwd)).nodes()).toEqual(listed.split("\0").filter(Boolean).sort());
  }
  expect((await ImportGraph.fromDirectory(join(root, "build"))).nodes()).toEqual(["a.ts"]);
});

test("leaves out installed packages with no .gitignore", async () => {
  const root = tempFolder(emptyFiles("a.py node_modules/x/i.js env/pyvenv.cfg env/bin/x.py"));
  expect((await ImportGraph.fromDirectory(root)).nodes()).toEqual(["a.py"]);
});

test("reports bad files and links, and reads the rest", async () => {
  const root = tempFolder({
    "a.py": Buffer.from("# caf\xe9\nimport binary", "latin1"),
    "binary.py": Buffer.from([0, 1, 255]),
    "broken.ts": "const = ;",
    "huge.js": " ".repeat(5_000_001),
    "video.ts": Buffer.from([0x47, 0, 0x11, 255]),
  });
  const outside = join(tempFolder({ "b.py": "" }), "b.py");
  const links = { "alias.py": "a.py", dangling: "nowhere", loop: ".", "out.py": outside, "self.py": "self.py" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  const graph = await ImportGraph.fromDirectory(root);
  expect(graph.importers("binary.py")).toEqual(["a.py", "alias.py"]);
  expect(graph.problems().map(({ file, kind }) => `${file} ${kind}`)).toEqual([
    "binary.py binary",
    "broken.ts syntax",
    "dangling symlink",
    "huge.js limit",
    "loop symlink",
    "out.py symlink",
    "self.py symlink",
    "video.ts binary",
  ]);
});

test("a folder that is a Python package knows its own name", async () => {
  const root = tempFolder({
    ...emptyFiles("top/__init__.py top/pkg/__init__.py top/pkg/a.py top/pkg/json.py"),
    "top/pkg/m.py": "import json, top.other\nfrom top.pkg import a",
  });
  expect((await ImportGraph.fromDirectory(join(root, "top/pkg"))).edges()).toEqual([["m.py", "a.py"]]);
});

test("a stray __init__.py at the top does not hide a package of the folder's name", async () => {
  const root = tempFolder({
    ...emptyFiles("app/__init__.py app/app/__init__.py app/app/a.py"),
    "app/m.py": "from app import a",
  });
  expect((await ImportGraph.fromDirectory(join(root, "app"))).edges()).toEqual([["m.py", "app/a.py"]]);
});

test("uses a tsconfig from above the folder, and takes absolute paths", async () => {
  const root = tempFolder({
    "tsconfig.json": '{"extends": "shared"}',
    "node_modules/shared/tsconfig.json": '{"compilerOptions": {"paths": {"@/*": ["../../app/src/*"]}}}',
    "app/src/m.ts": 'import "@/a"',
    "app/src/a.ts": "",
  });
  const graph = await ImportGraph.fromDirectory(join(root, "app/src"));
  expect(graph.importers(join(root, "app/src/a.ts"))).toEqual(["m.ts"]);
});

test("names a folder that is missing or is a file", async () => {
  const root = tempFolder({ "a.py": "" });
  await expect(ImportGraph.fromDirectory(join(root, "gone"))).rejects.toThrow(/No such folder: .*gone/);
  await expect(ImportGraph.fromDirectory(join(root, "a.py"))).rejects.toThrow(/Not a folder: .*a\.py/);
});
