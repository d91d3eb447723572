import { ImportGraph } from "@rb/import-graph";
import { describe, expect, test } from "vitest";
import { emptyFiles } from "./empty-files.js";

const json = JSON.stringify;

test.each([
  ["m.ts", 'import "./a"'],
  ["m.ts", 'import type { A } from "./a"'],
  ["m.ts", 'export * from "./a"'],
  ["m.ts", 'export {} from "./a"'],
  ["m.ts", 'import a = require("./a")'],
  ["m.ts", 'type A = import("./a").A'],
  ["m.ts", '/// <reference path="a.ts" />'],
  ["m.ts", 'const é = "😀"; await import(/* lazy */ `./a`)'],
  ["m.ts", '/** import("./b") */ const a = <T>require("./a")'],
  ["m.js", '#!/usr/bin/env node\nif (done) return; require("./a")'],
  ["m.js", '// No import here.\nif (done) return; require("./a")'],
  ["m.js", 'const é = "😀 require(\'./b\')"; x.require("./b"); require ("./a") // require("./b")'],
  ["m.js", 'function require(name) {} require("./a")'],
  ["m.js", 'require.resolve("./a"); require("node:fs")'],
  ["m.js", 'require("./\\x61")'],
  ["m.ts", 'new Worker(new URL("./a.ts", import.meta.url), { type: "module" })'],
  ["m.ts", "navigator.serviceWorker.register(new URL(`a.js?v=2`,\n  import.meta.url))"],
  ["m.ts", 'fork(fileURLToPath(import.meta.resolve("./a.js")))'],
  ["m.js", 'require("node:child_process").fork(path.join(__dirname, "x", "../a.js"))'],
  ["m.ts", 'new SharedWorker(resolve(import.meta.dirname, "a.js"))'],
  ["m.js", 'importScripts("https://example.org/b.js", "a.js")'],
  ["m.js", 'new Worker("./a.js"); new URL("./b.ts", base); new Worker(join(other, "b.ts"))'],
  ["m.ts", 'import "./a"; for (const it of [new URL("./b", import.meta.url), new URL("out.txt", import.meta.url)]);'],
  ["m.js", 'require("./a"); export {} from "node:fs"'],
  ["m.js", '/** @type {import("./a").A} */ let a = <b>import "./b"</b>'],
  ["m.mjs", '\uFEFFimport a from "./a.js?raw"\r\nconst nul = "\0"'],
])("%s: %j", (file, source) => {
  const graph = ImportGraph.buildFromFiles({ ...emptyFiles("a.ts b.ts"), [file]: source });
  expect(graph.dependencies(file)).toEqual(["a.ts"]);
  expect([...graph.problems(), ...graph.unresolved()]).toEqual([]);
});

test.each([
  ["m.ts", "./a.js", "a.ts a.js", "a.ts"],
  ["m.js", "./a.js", "a.ts a.js", "a.js"],
  ["m.ts", "./a.js", "a.js a.d.ts", "a.d.ts a.js"],
  ["m.ts", "./a.mjs", "a.mts a.ts", "a.mts"],
  ["m.ts", "./a", "a.d.ts", "a.d.ts"],
  ["m.ts", "./a.service", "a.service.tsx", "a.service.tsx"],
  ["m.ts", "./a", "a.ts a/index.ts", "a.ts"],
  ["a/b/m.ts", "..", "a.ts a/index.ts", "a/index.ts"],
  ["m.ts", "./a.css", "a.css b.css", "a.css"],
])("from %s, %s among %s is %s", (file, specifier, others, expected) => {
  const graph = ImportGraph.buildFromFiles({ ...emptyFiles(others), [file]: `import "${specifier}"` });
  expect(graph.dependencies(file).join(" ")).toBe(expected);
});

describe("tsconfig", () => {
  const importing = (specifier: string, configs: Record<string, string>) =>
    ImportGraph.buildFromFiles({
      ...emptyFiles("app/src/a.ts lib/a.ts"),
      "app/m.ts": `import "${specifier}"`,
      ...configs,
    });
  const paths = (table: object, more = {}) => json({ compilerOptions: { paths: table, ...more } });

  test.each([
    [
      "comments and a BOM",
      { "app/tsconfig.json": '\uFEFF{ // hi\n"compilerOptions": {"paths": {"@/*": ["src/*"],}}}' },
    ],
    ["the longest prefix", { "tsconfig.json": paths({ "*": ["lib/a"], "@/*": ["none/*", "app/src/*"] }) }],
    ["baseUrl", { "jsconfig.json": paths({ "@/*": ["*"] }, { baseUrl: "app/src" }) }],
    ["extends", { "app/tsconfig.json": json({ extends: ["../base"] }), "base.json": paths({ "@/*": ["app/src/*"] }) }],
    [
      "a workspace package's config",
      {
        "app/tsconfig.json": json({ extends: "@x/config/base.json" }),
        "config/package.json": json({ name: "@x/config" }),
        "config/base.json": paths({ "@/*": [`$\{configDir}/src/*`] }),
      },
    ],
    [
      "references",
      {
        "app/tsconfig.json": json({ references: [{ path: "./tsconfig.app.json" }] }),
        "app/tsconfig.app.json": paths({ "@/*": ["./src/*"] }),
      },
    ],
  ])("an alias through %s", (_, configs) => {
    expect(importing("@/a.js", configs).edges()).toEqual([["app/m.ts", "app/src/a.ts"]]);
  });

  test.each([
    ["{\n  oops", "line 2: not valid JSON"],
    [paths({ "@/*": "src/*" }), "compilerOptions.paths.@/*"],
    [json({ extends: "./tsconfig.json" }), "circular"],
    [json({ extends: "./gone" }), "./gone"],
    [json({ extends: [1] }), "extends: expected"],
    [json({ references: ["./app"] }), "references: expected"],
    [json({ compilerOptions: { baseUrl: true } }), "compilerOptions.baseUrl: expected"],
    ["[]", "top level"],
    ["[".repeat(100_000), "nested too deeply"],
  ])("broken config %# is reported", (text, message) => {
    const graph = importing("@/a", { "tsconfig.json": text });
    expect(graph.problems()).toEqual([
      { file: "tsconfig.json", kind: "config", message: expect.stringContaining(message) },
    ]);
    expect(graph.unresolved()).toHaveLength(1);
  });
});

test.each([
  ["@x/lib", { exports: { types: "./dist/index.d.ts", default: "./dist/index.js" } }, "lib/src/index.ts"],
  ["@x/lib", { exports: { ".": { browser: "./src/a.ts", node: "./src/index.ts" } } }, "lib/src/a.ts lib/src/index.ts"],
  ["@x/lib/p/a", { exports: { "./p/*": "./dist/esm/*.mjs" } }, "lib/src/a.ts"],
  ["@x/lib", { main: "compiled/b.js" }, "lib/code/b.ts"],
  ["@x/lib/a", {}, "lib/src/a.ts"],
  ["#lib", {}, "lib/src/index.ts"],
  ["#self", {}, "app/self.ts"],
  ["react", {}, ""],
])("workspace import of %s with %j", (specifier, manifest, expected) => {
  const graph = ImportGraph.buildFromFiles({
    ...emptyFiles("lib/src/index.ts lib/src/a.ts lib/code/b.ts app/self.ts test/fixtures/react/index.js"),
    "lib/package.json": json({ name: "@x/lib", ...manifest }),
    "lib/tsconfig.json": json({ compilerOptions: { rootDir: "code", outDir: "compiled" } }),
    "test/fixtures/react/package.json": json({ name: "react" }),
    "app/package.json": json({ imports: { "#lib": "@x/lib", "#self": "./self.js" } }),
    "app/m.ts": `import "${specifier}"`,
  });
  expect(graph.dependencies("app/m.ts").join(" ")).toBe(expected);
  expect(graph.unresolved()).toEqual([]);
});

test("one bad field of a tsconfig costs none of the others", () => {
  const compilerOptions = { outDir: 1, paths: { "~/*": "lib/*", "@/*": ["src/*"] } };
  const graph = ImportGraph.buildFromFiles({
    "tsconfig.json": json({ compilerOptions }),
    "m.ts": 'import "@/a"',
    "src/a.ts": "",
  });
  expect(graph.edges()).toEqual([["m.ts", "src/a.ts"]]);
  expect(graph.problems()).toMatchObject([{ file: "tsconfig.json", kind: "config" }]);
});

test.each([2000, 3000, 4000])("conditions nested %i deep are read or reported", (depth) => {
  const graph = ImportGraph.buildFromFiles({
    "lib/package.json": `{"name": "lib", "exports": ${"[".repeat(depth)}"./a.js"${"]".repeat(depth)}}`,
    "lib/a.js": "",
    "m.js": 'import "lib"',
  });
  expect(graph.edges().length + graph.problems().length).toBe(1);
});

test("reports missing, computed and ambiguous imports, but not installed packages", () => {
  const graph = ImportGraph.buildFromFiles({
    "m.js": 'import "zod"\nimport "./gone"\nrequire("./" + name)\nimport "twin"',
    "a/package.json": json({ name: "twin" }),
    "b/package.json": json({ name: "twin" }),
  });
  expect(graph.unresolved()).toEqual([
    { file: "m.js", line: 2, specifier: "./gone", reason: "not-found" },
    { file: "m.js", line: 3, specifier: '"./" + name', reason: "computed" },
    { file: "m.js", line: 4, specifier: "twin", reason: "ambiguous" },
  ]);
});

test("a file with a syntax error keeps the imports above it", () => {
  const graph = ImportGraph.buildFromFiles({ "m.ts": 'import "./a"\nconst = ;', "a.ts": "" });
  expect(graph.problems()).toMatchObject([{ file: "m.ts", kind: "syntax", message: expect.stringMatching(/^line 2/) }]);
  expect(graph.formatImpact("m.ts")).toContain("may be missing");
  expect(graph.dependencies("m.ts")).toEqual(["a.ts"]);
});

test.each(["[", "a=>", "if(a){b;}else ", "new ", "if(a)", "B<C,"])(
  "%s nested without end does not kill the process",
  (piece) => {
    const graph = ImportGraph.buildFromFiles({
      "m.ts": `${piece === "B<C," ? "type A = " : ""}${piece.repeat(200_000)}a`,
    });
    expect(graph.problems()).toMatchObject([{ file: "m.ts" }]);
  },
);

test("a long chain that the parser can take is still read", () => {
  const graph = ImportGraph.buildFromFiles({ "m.ts": `require("./a")${"+a".repeat(3000)}`, "a.ts": "" });
  expect(graph.edges()).toEqual([["m.ts", "a.ts"]]);
});
