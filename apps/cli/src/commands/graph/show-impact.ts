import { existsSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { ImportGraph } from "@rb/import-graph";
import { counted } from "../../terminal/figures.js";
import { printJson } from "../../terminal/print-json.js";
import { printLines, section } from "../../terminal/print-lines.js";
import { UsageError } from "../../usage-error.js";
import { changedSince } from "./changed-since.js";

export interface ImpactOptions {
  dir: string;
  since?: string;
  depth?: number;
  tests?: boolean;
  json?: boolean;
}

/** An empty one of these would hide the settings of the folder above. */
const SETTINGS = /(?:^|\/)(?:package|[tj]sconfig)\.json$/;

export async function showImpact(files: readonly string[], options: ImpactOptions): Promise<void> {
  const { dir, since, depth = Infinity } = options;
  if (files.length === 0 && since === undefined) throw new UsageError("Name at least one file, or use --since REV.");
  const graph = await ImportGraph.fromDirectory(dir);
  const named = files.flatMap((file) => findNamed(graph, dir, file));
  const fromGit = new Set(since === undefined ? [] : await changedSince(dir, since));
  const changed = new Set([...named, ...fromGit].sort());

  // A deleted file is put back empty, because the files that still import it are the ones that break.
  const deleted = [...changed].filter((file) => !existsSync(resolve(dir, file)));
  for (const file of deleted) if (!SETTINGS.test(file)) graph.updateFile(file, "");
  const unknown = deleted.find((file) => !fromGit.has(file) && graph.importers(file).length === 0);
  if (unknown !== undefined) throw new Error(`No file in ${resolve(dir)} matches ${unknown}, and none imports it.`);

  const nodes = new Set(graph.nodes());
  const known = [...changed].filter((file) => nodes.has(file));
  const result = {
    changed: [...changed],
    affected: graph.blastRadius(known, { depth }).filter((file) => !changed.has(file)),
    tests: graph.affectedTests(known).filter((file) => existsSync(resolve(dir, file))),
    notInGraph: [...changed].filter((file) => !nodes.has(file)),
    problems: graph.problems(),
  };
  if (options.json) return printJson(result);

  const counts = [counted(result.affected.length, "other file"), counted(result.tests.length, "test file")];
  const report = [
    `${counted(changed.size, "changed file")} can affect ${counts.join(" and ")}`,
    ...section("Changed", result.changed),
    ...section("Affected", result.affected),
    ...section("Tests", result.tests),
  ];
  const problemLines = result.problems.map(({ file, message }) => `${file}: ${message}`);
  await printLines(process.stdout, options.tests ? result.tests : report);
  await printLines(process.stderr, [
    ...section("Not in the graph, so their effect is unknown", result.notInGraph, 10),
    ...section("Not fully read, so the result may be short", problemLines, 10),
  ]);
}

/** The files that an argument means. It is tried from the working folder, then from `dir`, then as a path's end. */
function findNamed(graph: ImportGraph, dir: string, argument: string): string[] {
  const portable = argument.replaceAll("\\", "/");
  const fromDir = (base: string) => relative(dir, resolve(base, portable)).replaceAll("\\", "/");
  const existing = [fromDir("."), fromDir(dir)].filter((path) => existsSync(resolve(dir, path)));
  const path = existing.find((candidate) => candidate.split("/")[0] !== "..");
  if (path !== undefined) {
    if (!statSync(resolve(dir, path)).isDirectory()) return [path];
    return graph.nodes().filter((file) => path === "" || file.startsWith(`${path}/`));
  }

  const candidates = graph.candidates(portable);
  if (candidates.length > 1) {
    const more = candidates.length > 5 ? ` (+${candidates.length - 5} more)` : "";
    throw new UsageError(`${argument} is ambiguous: it could be ${candidates.slice(0, 5).join(", ")}${more}.`);
  }
  if (candidates.length === 1) return candidates;
  if (existing.length > 0) throw new UsageError(`${argument} is outside ${resolve(dir)}. Set the project with --dir.`);
  return [fromDir(".").split("/")[0] === ".." ? fromDir(dir) : fromDir(".")];
}
