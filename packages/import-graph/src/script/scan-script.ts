import { createRequire } from "node:module";
import type * as Oxc from "oxc-parser";
import { lineFinder } from "../line-finder.js";
import type { Scan } from "../reports.js";
import { overflowsParser } from "./overflows-parser.js";

export interface ScriptImport {
  /** For a computed import, the source text of its argument. */
  readonly specifier: string;
  readonly line: number;
  readonly isComputed: boolean;
}

interface Request {
  readonly value: string;
  readonly start: number;
  readonly isComputed?: boolean;
}

/** Forms that the parser's module record leaves out. Only these are worth the cost of the syntax tree. */
const NEEDS_TREE = /\b(?:require(?:\.resolve)?|import)\s*(?:\(|\/[*/])|\bexport\s*(?:type\s*)?\{\s*\}\s*from\b/g;
const REFERENCE = /^\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;
const JSDOC_IMPORT = /(?:\{[^{}\n]{0,200}?\bimport\(|@import\s[^"'@]{1,500}\sfrom\s*)["']([^"'\n]+)["']/g;
const MAX_COMPUTED_LENGTH = 80;

let oxc: typeof Oxc | undefined;

export function scanScript(path: string, source: string): Scan<ScriptImport> {
  // Loaded on first use, so that a Python project does not wait for it.
  oxc ??= createRequire(import.meta.url)("oxc-parser") as typeof Oxc;
  const isTypeScript = /\.[cm]?tsx?$/.test(path);
  // JSX is common in `.js` files, and so is a `return` outside any function in CommonJS.
  const isCommonJs = !isTypeScript && !path.endsWith(".mjs") && !/\b(?:import|export|await)\b/.test(source);
  const options: Oxc.ParserOptions = {
    ...(isTypeScript ? {} : { lang: "jsx" }),
    ...(isCommonJs ? { sourceType: "commonjs" } : {}),
    preserveParens: false,
  };
  if (overflowsParser(path, source, options))
    return { imports: [], problem: { kind: "limit", message: "nested too deeply to parse" } };

  const parsed = oxc.parseSync(path, source, options);
  const { staticImports, staticExports } = parsed.module;
  const requests: Request[] = [
    ...staticImports.map(({ moduleRequest }) => moduleRequest),
    ...staticExports.flatMap(({ entries }) => entries.flatMap(({ moduleRequest }) => moduleRequest ?? [])),
    ...parsed.comments.flatMap((comment) => requestsInComment(comment, isTypeScript)),
    ...(needsTree(source, parsed.comments) ? requestsInTree(parsed.program, source) : []),
  ];
  const lineAt = lineFinder(source);
  const imports = requests
    .sort((a, b) => a.start - b.start)
    .filter(({ start, value }, index) => start !== requests[index - 1]?.start || value !== requests[index - 1]?.value)
    .map(({ value, start, isComputed = false }) => ({ specifier: value, line: lineAt(start), isComputed }));
  const error = parsed.errors[0];
  const message = error && `line ${lineAt(error.labels[0]?.start ?? 0)}: ${error.message}`;
  return { imports, problem: message ? { kind: "syntax", message } : undefined };
}

function requestsInComment({ type, value, start }: Oxc.Comment, isTypeScript: boolean): Request[] {
  if (type === "Line") {
    const path = REFERENCE.exec(value)?.[1];
    return path ? [{ value: path.startsWith(".") ? path : `./${path}`, start }] : [];
  }
  // TypeScript reads JSDoc types only in JavaScript files.
  if (isTypeScript || !value.startsWith("*") || !value.includes("import")) return [];
  return [...value.matchAll(JSDOC_IMPORT)].map((match) => ({ value: match[1] as string, start: start + match.index }));
}

function needsTree(source: string, comments: readonly Oxc.Comment[]): boolean {
  let next = 0;
  for (const { index } of source.matchAll(NEEDS_TREE)) {
    while ((comments[next]?.end ?? Infinity) <= index) next++;
    if (index < (comments[next]?.start ?? Infinity)) return true;
  }
  return false;
}

/** Walks with a list, since a long chain of operators is deeper than JavaScript's stack. */
function requestsInTree(program: Oxc.Program, source: string): Request[] {
  const requests: Request[] = [];
  const pending: unknown[] = [program];
  while (pending.length > 0) {
    const node = pending.pop() as Oxc.Node;
    const argument = requestedBy(node);
    if (argument) requests.push(toRequest(argument, source));
    for (const child of Object.values(node)) if (typeof child === "object" && child !== null) pending.push(child);
  }
  return requests;
}

function requestedBy(node: Oxc.Node): Oxc.Node | null | undefined {
  switch (node.type) {
    case "ImportExpression":
    case "TSImportType":
    case "ExportNamedDeclaration":
      return node.source;
    case "TSExternalModuleReference":
      return node.expression;
    case "CallExpression": {
      const { callee } = node;
      const isResolve = callee.type === "MemberExpression" && isNamed(callee.property, "resolve");
      return isNamed(isResolve ? callee.object : callee, "require") ? node.arguments[0] : undefined;
    }
    default:
      return undefined;
  }
}

const isNamed = (node: Oxc.Node, name: string): boolean => node.type === "Identifier" && node.name === name;

function toRequest(node: Oxc.Node, source: string): Request {
  const { start, end } = node;
  if (node.type === "Literal" && typeof node.value === "string") return { value: node.value, start };
  if (node.type === "TemplateLiteral" && node.expressions.length === 0)
    return { value: node.quasis[0]?.value.cooked ?? "", start };
  return { value: source.slice(start, Math.min(end, start + MAX_COMPUTED_LENGTH)), start, isComputed: true };
}
