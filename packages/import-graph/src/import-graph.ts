import { type ImpactGraph, RbError } from "@rb/types";
import { countOption } from "./count-option.js";
import { readDirectory } from "./directory/read-directory.js";
import { isSource } from "./file-kinds.js";
import { findAffectedTests } from "./find-affected-tests.js";
import { Links } from "./links.js";
import { normalizePath } from "./paths.js";
import { Project } from "./project.js";
import { reach } from "./reach.js";
import type { FileProblem, UnresolvedImport } from "./reports.js";

/** Source text by path. */
type Files = Readonly<Record<string, string>> | ReadonlyMap<string, string>;

/**
 * Which files import which. An edge points from the importer to the imported file. Every query takes any path that
 * `resolve` accepts, and every list is sorted.
 *
 * @example
 * const graph = await ImportGraph.fromDirectory(".");
 * console.log(graph.affectedTests(["src/db.ts"]));
 */
export class ImportGraph implements ImpactGraph {
  #project = new Project();
  /** Unset after a change that may alter what other files' imports mean, until the next query. */
  #currentLinks: Links | undefined;

  /** Builds a graph in memory. `tsconfig.json`, `package.json` and imported assets may be among the files. */
  static buildFromFiles(files: Files): ImportGraph {
    return new ImportGraph().buildFromFiles(files);
  }

  /** Reads a folder, leaving out what `.gitignore` does. It rejects only if the folder itself cannot be read. */
  static async fromDirectory(directory: string): Promise<ImportGraph> {
    const graph = new ImportGraph();
    graph.#project = await readDirectory(directory);
    graph.#currentLinks = new Links(graph.#project);
    return graph;
  }

  /** Replaces all that this graph holds. */
  buildFromFiles(files: Files): this {
    const project = new Project();
    for (const [path, source] of files instanceof Map ? files : Object.entries(files))
      project.add(normalizePath(path), checkSource(path, source));
    this.#project = project;
    this.#currentLinks = undefined;
    return this;
  }

  /** Adds or replaces the file at exactly this path. No other file is parsed again. */
  updateFile(path: string, source: string): void {
    const file = this.#project.pathOf(path);
    const isEdit = isSource(file) && this.#project.has(file);
    this.#project.add(file, checkSource(path, source));
    // A settings file is only reported while some import needs it, which this edit may change.
    if (isEdit && this.#currentLinks?.configProblems.length === 0) this.#currentLinks.relink(file);
    else this.#currentLinks = undefined;
  }

  /** Removes the file at exactly this path, and says whether it was there. Imports of it become unresolved. */
  removeFile(path: string): boolean {
    this.#currentLinks = undefined;
    return this.#project.remove(this.#project.pathOf(path));
  }

  /** The graph's name for `path`: an exact match, or else the only file that ends with those whole segments. */
  resolve(path: string): string | null {
    const [file, rival] = this.candidates(path);
    return rival === undefined ? (file ?? null) : null;
  }

  /** Every file that `path` could mean. More than one is why `resolve` gave null. */
  candidates(path: string): string[] {
    const { graph } = this.#links;
    const file = this.#project.pathOf(path);
    if (graph.hasNode(file)) return [file];
    return this.#project.has(file) ? [] : graph.filterNodes((node) => node.endsWith(`/${file}`)).sort();
  }

  contains(path: string): boolean {
    return this.resolve(path) !== null;
  }

  importers(path: string): string[] {
    const file = this.resolve(path);
    return file === null ? [] : this.#links.graph.inNeighbors(file).sort();
  }

  dependencies(path: string): string[] {
    const file = this.resolve(path);
    return file === null ? [] : this.#links.graph.outNeighbors(file).sort();
  }

  /** The files and their importers within `depth` hops (1 by default; `Infinity` for all). Unknown files stay in. */
  blastRadius(paths: Iterable<string>, options: { depth?: number } = {}): string[] {
    const depth = countOption(options, "depth", 1);
    const { graph } = this.#links;
    const importers = (file: string) => (graph.hasNode(file) ? graph.inNeighbors(file) : []);
    return [...reach(this.#resolveAll(paths), importers, depth).keys()].sort();
  }

  /** The test files that are among `paths`, or load one of them at any distance. */
  affectedTests(paths: Iterable<string>): string[] {
    return findAffectedTests(this.#links.graph, this.#resolveAll(paths));
  }

  /** A shortest chain of imports, from `importer` to `imported` with both ends, or null if there is none. */
  importChain(importer: string, imported: string): string[] | null {
    const [start, end] = [this.resolve(importer), this.resolve(imported)];
    if (start === null || end === null) return null;
    const reachedFrom = reach([start], (file) => this.#links.graph.outNeighbors(file).sort());
    if (!reachedFrom.has(end)) return null;
    const chain: string[] = [];
    for (let file: string | null = end; file !== null; file = reachedFrom.get(file) ?? null) chain.push(file);
    return chain.reverse();
  }

  /** A file's importers and dependencies as text for a model, with at most `limit` (15) of each. */
  formatImpact(path: string, options: { limit?: number } = {}): string {
    const limit = countOption(options, "limit", 15);
    const candidates = this.candidates(path);
    const [file, rival] = candidates;
    if (file === undefined) return `${path} is not in the import graph.`;
    if (rival !== undefined) return formatList(`${path} is ambiguous. Give one of these paths`, candidates, limit);
    const problem = this.#project.scans.get(file)?.problem;
    const unresolved = (this.#links.unresolved.get(file) ?? []).map(({ specifier }) => specifier);
    return [
      file,
      formatList("Imported by", this.importers(file), limit),
      formatList("Imports", this.dependencies(file), limit),
      ...(unresolved.length > 0 ? [formatList("Unresolved imports", unresolved, limit)] : []),
      ...(problem ? [`Some of its imports may be missing (${problem.message}).`] : []),
    ].join("\n");
  }

  stats(): { nodes: number; edges: number } {
    return { nodes: this.#links.graph.order, edges: this.#links.graph.size };
  }

  /** Every source file, and every other file that one of them imports. */
  nodes(): string[] {
    return this.#links.graph.nodes().sort();
  }

  edges(): [importer: string, imported: string][] {
    const { graph } = this.#links;
    return this.nodes().flatMap((file) =>
      graph
        .outNeighbors(file)
        .sort()
        .map((imported): [string, string] => [file, imported]),
    );
  }

  /** Imports that point into the project but gave no edge. */
  unresolved(): UnresolvedImport[] {
    return this.nodes().flatMap((file) => this.#links.unresolved.get(file) ?? []);
  }

  /** What could not be read or parsed. */
  problems(): FileProblem[] {
    const problems = [...this.#links.configProblems];
    for (const [file, { problem }] of this.#project.scans) if (problem) problems.push({ file, ...problem });
    for (const [file, problem] of this.#project.disk?.skipped ?? []) problems.push({ file, ...problem });
    return problems.sort((a, b) => (a.file < b.file ? -1 : 1));
  }

  get #links(): Links {
    this.#currentLinks ??= new Links(this.#project);
    return this.#currentLinks;
  }

  #resolveAll(paths: Iterable<string>): string[] {
    // A string is iterable too, and its letters are no paths.
    return (typeof paths === "string" ? [paths] : [...paths]).map((path) => this.resolve(path) ?? path);
  }
}

function checkSource(path: string, source: unknown): string {
  if (typeof source !== "string") throw new RbError(`The source of ${path} must be a string.`);
  return source;
}

function formatList(title: string, items: readonly string[], limit: number): string {
  if (items.length === 0) return `${title}: none`;
  const more = items.length > limit ? [`(+${items.length - limit} more)`] : [];
  return [`${title} (${items.length}):`, ...items.slice(0, limit), ...more].join("\n  ");
}
