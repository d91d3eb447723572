import { ImportGraph } from "@rb/import-graph";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { emptyFiles } from "./empty-files.js";

const build = (file: string, source: string, others: string) =>
  ImportGraph.buildFromFiles({ ...emptyFiles(others), [file]: source });

describe("reading imports", () => {
  const read = (source: string) => build("main.py", source, "a.py b.py c.py größe.py");

  test.each([
    ["a list with aliases", "import a as x, b"],
    ["functions and one-line blocks", "def f():\n    import a\nif x: from b import y"],
    ["semicolons and joined lines", "x = 1; import a; from \\\n b \\\n import y"],
    ["brackets with comments", "from . import (\n  a,  # c, )\n  b as c,\n)"],
    ["a comment that ends in a backslash", "x = 1 # \\\nimport a\ny = 2; \\\n import b"],
    ["a BOM and CRLF", "\uFEFFimport a\r\nimport \\\r\n b\r\n"],
    ["strings and comments", `import a\n'''\nimport c\n\\''''\n"import c \\" " # import c\nimport b`],
    ["f-strings that reuse their quotes", `import a\nf"{x["import c"]:{w}} {{"\nrf'\\{x}'\nimport b`],
    ["a brace after a nested field", 'import a\nf"{x:{w}{{}"\nimport b'],
    ["other uses of from", "import a\ndef f():\n  yield from c\n  raise x from c\n  (yield\nfrom c)\nimport b"],
    ["names that hold a keyword", "import a\nreimport = v2import = importé = éimport = from_ = 1\nimport b"],
  ])("%s", (_, source) => {
    expect(read(source).dependencies("main.py")).toEqual(["a.py", "b.py"]);
    expect(read(source).problems()).toEqual([]);
  });

  test("names in any script", () => expect(read("import größe").dependencies("main.py")).toEqual(["größe.py"]));

  test.each([
    ["def f(:\n  pass", 'line 2: "(" is never closed'],
    ["f(\nimport z\n)", 'line 2: "(" is not closed before an import'],
    ["x = (]", 'line 2: unmatched "]"'],
    ["x = '''", "line 2: unclosed string"],
    ["from b import", "line 2: malformed import"],
    ["x = 1 from b import c", "line 2: malformed import"],
    ["import b as class", "line 2: malformed import"],
    ["x = 1import b", "line 2: malformed import"],
    ["form b import c", "line 2: malformed import"],
    ["form b \\\n import c", "line 3: malformed import"],
    ["+from b import c", "line 2: malformed import"],
    ["\u00a0import b", "line 2: malformed import"],
    ["import\u00a0b", "line 2: malformed import"],
    ["import b\u00a0", "line 2: malformed import"],
    ['f"{'.repeat(50_000), "line 2: unclosed string"],
  ])("broken file %# is reported and keeps what was read", (source, message) => {
    const graph = read(`import a\n${source}`);
    expect(graph.problems()).toEqual([{ file: "main.py", kind: "syntax", message }]);
    expect(graph.dependencies("main.py")).toEqual(["a.py"]);
  });

  test.each([
    ["Python 2", 'import a\nprint "x"\nimport b'],
    ["a merge conflict", "<<<<<<< ours\nimport a\n=======\nimport b\n>>>>>>> theirs"],
    ["a missing colon and bad indentation", "def f()\n    import a\n  import b"],
  ])("%s loses no import, so it is no problem", (_, source) => {
    expect(read(source).dependencies("main.py")).toEqual(["a.py", "b.py"]);
    expect(read(source).problems()).toEqual([]);
  });

  test("no text hides an earlier import", () => {
    const piece = fc.constantFrom(..."'\"\\#(){}:;. \n", 'f"', "'''", "import ", "from ", "x");
    const property = fc.property(fc.array(piece, { size: "medium" }), (pieces) => {
      expect(read(`import a\n${pieces.join("")}`).dependencies("main.py")).toEqual(["a.py"]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test.each([
  ["a submodule", "m.py", "from pkg import sub", "pkg/__init__.py pkg/sub.py", "pkg/sub.py"],
  ["a name in a package", "m.py", "from pkg import name", "pkg/__init__.py pkg/sub.py", "pkg/__init__.py"],
  ["a namespace package", "m.py", "from ns.deep import sub", "ns/deep/sub.py", "ns/deep/sub.py"],
  ["a package before a module", "m.py", "import a", "a.py a/__init__.py", "a/__init__.py"],
  ["a submodule made at run time", "m.py", "from six.moves.urllib import parse", "six.py", "six.py"],
  ["a module and its stub", "m.py", "import a", "a.py a.pyi", "a.py a.pyi"],
  ["relative imports", "p/q/m.py", "from .. import a\nfrom .b import *", "p/a.py p/q/b.py", "p/a.py p/q/b.py"],
  ["a src layout", "tests/test_a.py", "import app.a", "src/app/a.py", "src/app/a.py"],
  ["a script's neighbour", "tools/run.py", "import a", "a.py tools/a.py", "tools/a.py"],
  ["no neighbour in a package", "p/m.py", "import requests", "p/__init__.py p/requests.py", ""],
  ["no stand-in for the standard library", "app/m.py", "import logging", "app/logging.py", ""],
  ["a top-level module with a standard name", "m.py", "import queue", "queue.py", "queue.py"],
  ["another project in the repository", "api/m.py", "import lib", "x/lib/__init__.py", "x/lib/__init__.py"],
  ["a split namespace", "m.py", "import ns.b", "one/src/ns/a.py two/src/ns/b.py", "two/src/ns/b.py"],
  ["no fixture", "m.py", "import requests", "tests/fixtures/requests/__init__.py", ""],
])("resolves %s", (_, file, source, others, expected) => {
  const graph = build(file, source, others);
  expect(graph.dependencies(file).join(" ")).toBe(expected);
  expect(graph.unresolved()).toEqual([]);
});

test("reports missing and ambiguous modules, but not installed ones", () => {
  const source = "import numpy\nfrom p.gone import a, b\nfrom ... import up\nimport twin";
  const graph = build("p/m.py", source, "p/__init__.py x/twin/__init__.py y/twin/__init__.py");
  expect(graph.edges()).toEqual([]);
  expect(graph.unresolved()).toEqual([
    { file: "p/m.py", line: 2, specifier: "p.gone", reason: "not-found" },
    { file: "p/m.py", line: 3, specifier: "...up", reason: "not-found" },
    { file: "p/m.py", line: 4, specifier: "twin", reason: "ambiguous" },
  ]);
});
