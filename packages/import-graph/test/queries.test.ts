import { ImportGraph } from "@rb/import-graph";
import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyFiles } from "./empty-files.js";

const sample = () =>
  new ImportGraph().buildFromFiles({
    ".\\app\\db.py": "",
    "app/domain.py": "from . import db, main",
    "./app/main.py": "from . import domain",
    "tools/db.py": "",
    "tests/test_main.py": "import app.main",
    "tests/test_other.py": "",
  });

test("paths match exactly or by whole segments, however they are spelt", () => {
  const graph = sample();
  for (const path of ["app/main.py", "./app/main.py", "app\\main.py", "main.py"])
    expect(graph.resolve(path)).toBe("app/main.py");
  for (const path of ["ain.py", "", "constructor", "db.py"]) expect(graph.contains(path)).toBe(false);
  expect(graph.candidates("db.py")).toEqual(["app/db.py", "tools/db.py"]);
  expect(graph.formatImpact("db.py")).toMatch(/ambiguous.*app\/db.py.*tools\/db.py/s);
});

test("the blast radius grows with depth, survives a cycle and keeps unknown files", () => {
  const graph = sample();
  expect(graph.blastRadius(["app/db.py", "x.md"])).toEqual(["app/db.py", "app/domain.py", "x.md"]);
  expect(graph.blastRadius(["app/db.py"], { depth: 0 })).toEqual(["app/db.py"]);
  expect(graph.blastRadius(["app/db.py"], { depth: Infinity })).toHaveLength(4);
});

test.each([
  [{ depth: -1 }, '"depth"'],
  [{ depth: 1.5 }, '"depth"'],
  [{ depth: Number.NaN }, '"depth"'],
  [{ depth: "2" }, '"depth"'],
  [{ hops: 2 }, '"hops": no such option'],
  [2, "such as { depth: 1 }"],
])("the options %j are refused by name", (options, message) => {
  expect(() => sample().blastRadius([], options as never)).toThrow(message);
});

test("a chain follows the direction of imports", () => {
  const graph = sample();
  expect(graph.importChain("test_main.py", "app/db.py")).toEqual([
    "tests/test_main.py",
    "app/main.py",
    "app/domain.py",
    "app/db.py",
  ]);
  expect(graph.importChain("app/db.py", "main.py")).toBeNull();
});

test("impact is listed up to a limit", () => {
  const graph = sample();
  expect(graph.stats()).toEqual({ nodes: 6, edges: 4 });
  expect(graph.formatImpact("main.py", { limit: 1 })).toBe(
    "app/main.py\nImported by (2):\n  app/domain.py\n  (+1 more)\nImports (1):\n  app/domain.py",
  );
  expect(graph.formatImpact("nope.py")).toBe("nope.py is not in the import graph.");
});

test("affected tests include those that load a file with no import naming it", () => {
  const graph = sample();
  expect(graph.affectedTests(["app/db.py"])).toEqual(["tests/test_main.py"]);
  graph.updateFile("app/__init__.py", "");
  expect(graph.affectedTests(["app/__init__.py"])).toEqual(["tests/test_main.py"]);
  graph.updateFile("tests/conftest.py", "import tools.db");
  expect(graph.affectedTests(["tools/db.py"])).toEqual(["tests/test_main.py", "tests/test_other.py"]);
});

test("helpers and fixtures are not tests", () => {
  const files = emptyFiles(
    "a.test.ts b.spec.jsx __tests__/c.js test/helpers/d.js test/fixtures/e.js latest.ts contest.py",
  );
  expect(ImportGraph.buildFromFiles(files).affectedTests(Object.keys(files))).toEqual([
    "__tests__/c.js",
    "a.test.ts",
    "b.spec.jsx",
  ]);
});

test("a file that tests import is not a test", () => {
  const graph = ImportGraph.buildFromFiles({ "test/api.js": 'require("./server")', "test/server.js": "" });
  expect(graph.affectedTests(["test/server.js"])).toEqual(["test/api.js"]);
});

test("after any edits, the graph equals a new one", () => {
  const path = fc.constantFrom("a.ts", "a.js", "b.ts", "c.css", "tsconfig.json", "p/__init__.py", "p/x.py", "m.py");
  const source = fc.constantFrom(
    ...["", null, 'import "./a"; import "./c.css"', 'import "@/b"', "from p import x", "def (", "import m"],
    '{"compilerOptions": {"paths": {"@/*": ["*"]}}}',
  );
  const view = (graph: ImportGraph) => [graph.nodes(), graph.edges(), graph.unresolved(), graph.problems()];
  const property = fc.property(fc.array(fc.tuple(path, source), { minLength: 15, maxLength: 30 }), (edits) => {
    const graph = new ImportGraph();
    const files = new Map<string, string>();
    for (const [file, text] of edits) {
      if (text === null) expect(graph.removeFile(file)).toBe(files.delete(file));
      else {
        graph.updateFile(file, text);
        files.set(file, text);
      }
      expect(view(graph)).toEqual(view(ImportGraph.buildFromFiles(files)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
