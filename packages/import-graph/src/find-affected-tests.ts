import type { DirectedGraph } from "graphology";
import { cached } from "./cached.js";
import { isNamedAsTest, isPlacedAsTest, isPython } from "./file-kinds.js";
import { folderOf, foldersUpFrom, nameOf } from "./paths.js";
import { reach } from "./reach.js";

/** With no import naming them, the first runs before each module below its folder, and the second before each test. */
const RUN_IMPLICITLY = ["__init__.py", "conftest.py"];

export function findAffectedTests(graph: DirectedGraph, changed: readonly string[]): string[] {
  const pythonFilesUnder = cached((): string[] => []);
  for (const file of graph.filterNodes(isPython))
    for (const folder of foldersUpFrom(folderOf(file))) pythonFilesUnder(folder).push(file);

  const dependants = (file: string) => {
    const importers = graph.hasNode(file) ? graph.inNeighbors(file) : [];
    if (!RUN_IMPLICITLY.includes(nameOf(file))) return importers;
    const below = pythonFilesUnder(folderOf(file));
    return [...importers, ...(nameOf(file) === "conftest.py" ? below.filter(isNamedAsTest) : below)];
  };
  // A file in a test folder that others import is their helper.
  const isTest = (file: string) => isNamedAsTest(file) || (isPlacedAsTest(file) && graph.inDegree(file) === 0);
  return [...reach(changed, dependants).keys()].filter((file) => graph.hasNode(file) && isTest(file)).sort();
}
