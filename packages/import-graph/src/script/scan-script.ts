import { createRequire } from "node:module";
import type * as Oxc from "oxc-parser";
import { lineFinder } from "../line-finder.js";
import type { Scan } from "../reports.js";
import { overflowsParser } from "./overflows-parser.js";
import { computedRequest, type Request, requestsInTree } from "./requests-in-tree.js";

export interface ScriptImport {
  /** For a computed import, the source text of its argument. */
  readonly specifier: string;
  readonly line: number;
  readonly isComputed: boolean;
  /** A file's path, as in `new URL(path, import.meta.url)`, and no module's name. */
  readonly isPath: boolean;
}

/** Forms that the parser's module record may leave out. Only these are worth the cost of the syntax tree. */
const UNRECORDED = new RegExp(
  [
    /\brequire(?:\.resolve\b|\s*(?:\/[*/]|\?\.\())/,
    /\bexport\s*(?:type\s*)?\{\s*\}\s*from\b/,
    /\bimport\.meta\.resolve\b|,\s*import\.meta\.url\b/,
    /\b(?:Worker|SharedWorker|fork|importScripts)\s*\(\s*(?:["'`/]|[\w.]{0,80}(?:join|resolve)\s*\()/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const UNRECORDED_IN_TYPESCRIPT = new RegExp(`${UNRECORDED.source}|\\b(?:require|import)\\s*\\(`, "g");
const REFERENCE = /^\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;
const JSDOC_IMPORT = /(?:\{[^{}\n]{0,200}?\bimport\(|@import\s[^"'@]{1,500}\sfrom\s*)["']([^"'\n]+)["']/g;
const REQUIRE = /\brequire(?=\s*\()/g;
const PLAIN_STRING = /^(?:"[^"\\]*"|'[^'\\]*'|`[^`\\$]*`)$/;

let oxc: typeof Oxc | undefined;

export function scanScript(path: string, source: string): Scan<ScriptImport> {
  // Loaded on first use, so that a Python project does not wait for it.
  oxc ??= createRequire(import.meta.url)("oxc-parser") as typeof Oxc;
  const isTypeScript = /\.[cm]?tsx?$/.test(path);
  // JSX is common in `.js` files.
  const options: Oxc.ParserOptions = { ...(isTypeScript ? {} : { lang: "jsx" }), preserveParens: false };
  if (overflowsParser(path, source, options))
    return { imports: [], problem: { kind: "limit", message: "nested too deeply to parse" } };

  // The module record lists each `import()`, so writing `require()` that way saves reading the much larger tree.
  const masked = isTypeScript ? source : source.replace(REQUIRE, "import ");
  let parsed = oxc.parseSync(path, masked, options);
  const isMaskBroken = masked !== source && parsed.errors.some(isSyntaxError);
  if (isMaskBroken) parsed = oxc.parseSync(path, source, options);
  const calls = parsed.module.dynamicImports.map(({ moduleRequest: { start, end } }) => {
    const text = source.slice(start, end);
    return PLAIN_STRING.test(text) ? { value: text.slice(1, -1), start } : computedRequest(text, start);
  });
  const hasEscapes = calls.some(({ value }) => value.includes("\\"));
  const useTree = isMaskBroken || hasEscapes || needsTree(source, parsed, isTypeScript);
  const { staticImports, staticExports } = parsed.module;
  const requests: Request[] = [
    ...staticImports.map(({ moduleRequest }) => moduleRequest),
    ...staticExports.flatMap(({ entries }) => entries.flatMap(({ moduleRequest }) => moduleRequest ?? [])),
    ...parsed.comments.flatMap((comment) => requestsInComment(comment, isTypeScript)),
    ...(useTree ? requestsInTree(parsed.program, source) : calls),
  ];
  const lineAt = lineFinder(source);
  const imports = requests
    .sort((a, b) => a.start - b.start)
    .filter(({ start, value }, index) => start !== requests[index - 1]?.start || value !== requests[index - 1]?.value)
    .map(({ value, start, isComputed = false, isPath = false }) => ({
      specifier: value,
      line: lineAt(start),
      isComputed,
      isPath,
    }));
  const error = parsed.errors.find(isSyntaxError);
  const message = error && `line ${lineAt(error.labels[0]?.start ?? 0)}: ${error.message}`;
  return { imports, problem: message ? { kind: "syntax", message } : undefined };
}

/** CommonJS allows a `return` outside any function, and the parser reads on past one. */
const isSyntaxError = ({ message }: Oxc.OxcError): boolean => !message.includes("'return' statement");

function requestsInComment({ type, value, start }: Oxc.Comment, isTypeScript: boolean): Request[] {
  if (type === "Line") {
    const path = REFERENCE.exec(value)?.[1];
    return path ? [{ value: path.startsWith(".") ? path : `./${path}`, start }] : [];
  }
  // TypeScript reads JSDoc types only in JavaScript files.
  if (isTypeScript || !value.startsWith("*") || !value.includes("import")) return [];
  return [...value.matchAll(JSDOC_IMPORT)].map((match) => ({ value: match[1] as string, start: start + match.index }));
}

function needsTree(source: string, { comments, module }: Oxc.ParseResult, isTypeScript: boolean): boolean {
  const recorded = new Set(module.dynamicImports.map(({ start }) => start));
  let next = 0;
  for (const { index } of source.matchAll(isTypeScript ? UNRECORDED_IN_TYPESCRIPT : UNRECORDED)) {
    while ((comments[next]?.end ?? Infinity) <= index) next++;
    if (index < (comments[next]?.start ?? Infinity) && !recorded.has(index)) return true;
  }
  return false;
}
