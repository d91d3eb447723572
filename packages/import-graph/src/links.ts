import { DirectedGraph } from "graphology";
import { isSource } from "./file-kinds.js";
import type { Project } from "./project.js";
import { PythonResolver } from "./python/python-resolver.js";
import type { FileProblem, Resolution, UnresolvedImport } from "./reports.js";
import type { Import } from "./scan-file.js";
import { ScriptResolver } from "./script/script-resolver.js";

/** A project's imports, resolved. It holds for as long as the set of paths and the settings stay the same. */
export class Links {
  readonly graph = new DirectedGraph({ allowSelfLoops: false });
  readonly unresolved = new Map<string, UnresolvedImport[]>();
  readonly #project: Project;
  #python: PythonResolver | undefined;
  #scripts: ScriptResolver | undefined;

  constructor(project: Project) {
    this.#project = project;
    const sources = [...project.paths()].filter(isSource);
    for (const file of sources) this.graph.addNode(file);
    for (const file of sources) this.#link(file);
  }

  get configProblems(): FileProblem[] {
    return [...(this.#scripts?.problems ?? [])];
  }

  /** Replaces the edges from one source file. */
  relink(file: string): void {
    for (const target of this.graph.outNeighbors(file)) {
      this.graph.dropEdge(file, target);
      // A style sheet or a JSON file is a node only while something imports it.
      if (!isSource(target) && this.graph.inDegree(target) === 0) this.graph.dropNode(target);
    }
    this.#link(file);
  }

  #link(file: string): void {
    const unresolved = new Map<string, UnresolvedImport>();
    const targets = new Set<string>();
    for (const request of this.#project.scans.get(file)?.imports ?? []) {
      const resolution = this.#resolve(file, request);
      if (typeof resolution !== "string") for (const target of resolution) targets.add(target);
      else {
        const specifier = specifierOf(request);
        if (!unresolved.has(specifier))
          unresolved.set(specifier, { file, line: request.line, specifier, reason: resolution });
      }
    }
    for (const target of targets) if (target !== file) this.graph.mergeEdge(file, target);
    this.unresolved.set(file, [...unresolved.values()]);
  }

  #resolve(file: string, request: Import): Resolution {
    if ("module" in request) {
      this.#python ??= new PythonResolver(this.#project);
      return this.#python.resolve(file, request);
    }
    this.#scripts ??= new ScriptResolver(this.#project);
    // Such a path may as well be a file that the program will write, so one that is missing is no fault.
    if (request.isPath) return this.#scripts.resolvePath(file, request.specifier) ?? [];
    return request.isComputed ? "computed" : this.#scripts.resolve(file, request.specifier);
  }
}

const specifierOf = (request: Import): string =>
  "module" in request ? ".".repeat(request.level) + (request.module || request.name) : request.specifier;
