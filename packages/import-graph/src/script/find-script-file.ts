import type { Project } from "../project.js";

const TYPESCRIPT = { js: [".ts", ".tsx"], jsx: [".tsx", ".ts"], mjs: [".mts"], cjs: [".cts"] };
const DECLARATION = { js: ".d.ts", jsx: ".d.ts", mjs: ".d.mts", cjs: ".d.cts" };
const TYPESCRIPT_FIRST = [".ts", ".tsx", ".js", ".jsx", ".mts", ".cts", ".mjs", ".cjs", ".json"];
const JAVASCRIPT_FIRST = [".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".mts", ".cts", ".json"];

/**
 * The file that `path` names, whose extension may be missing, or be `.js` for a `.ts`. Where both exist, an importer
 * gets the one in its own language. A TypeScript importer depends on a JavaScript file's declarations too.
 */
export function findScriptFile(project: Project, path: string, fromTypeScript: boolean): string[] | undefined {
  const extension = /\.(jsx?|[cm]js)$/.exec(path)?.[1] as keyof typeof TYPESCRIPT | undefined;
  const stem = extension ? path.slice(0, -extension.length - 1) : path;
  const sources = extension ? TYPESCRIPT[extension].map((ending) => stem + ending) : [];
  const exact = /\.[^/]+$/.test(path) ? [path] : [];
  const file = [
    ...(fromTypeScript ? [...sources, ...exact] : [...exact, ...sources]),
    ...(extension === "js" ? [`${stem}.jsx`] : []),
    ...(fromTypeScript ? TYPESCRIPT_FIRST : JAVASCRIPT_FIRST).map((ending) => path + ending),
  ].find((candidate) => project.has(candidate));

  const declaration = stem + DECLARATION[extension ?? "js"];
  if (file === undefined) return project.has(declaration) ? [declaration] : undefined;
  return fromTypeScript && !/\.[cm]?tsx?$/.test(file) && project.has(declaration) ? [file, declaration] : [file];
}
