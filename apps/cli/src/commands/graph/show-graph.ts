import { ImportGraph } from "@rb/import-graph";
import { counted } from "../../terminal/figures.js";
import { printJson } from "../../terminal/print-json.js";
import { printLines, section } from "../../terminal/print-lines.js";

const MOST_IMPORTED = 10;
const LIST_LIMIT = 20;

export async function showGraph(directory: string, { json }: { json?: boolean }): Promise<void> {
  const graph = await ImportGraph.fromDirectory(directory);
  const [nodes, edges, unresolved, problems] = [graph.nodes(), graph.edges(), graph.unresolved(), graph.problems()];
  if (json) return printJson({ nodes, edges, unresolved, problems });

  const mostImported = nodes
    .map((file) => ({ file, importers: graph.importers(file).length }))
    .filter(({ importers }) => importers > 0)
    .sort((a, b) => b.importers - a.importers)
    .slice(0, MOST_IMPORTED)
    .map(({ file, importers }) => `${String(importers).padStart(5)}  ${file}`);
  const unresolvedLines = unresolved.map(
    ({ file, line, specifier, reason }) => `${file}:${line}  ${specifier}  (${reason})`,
  );
  const problemLines = problems.map(({ file, message }) => `${file}: ${message}`);
  await printLines(process.stdout, [
    nodes.length === 0
      ? `No Python, TypeScript or JavaScript files in ${directory}.`
      : `${counted(nodes.length, "file")}, ${counted(edges.length, "import")} between them`,
    ...section("Most imported", mostImported),
    ...section("Unresolved imports", unresolvedLines, LIST_LIMIT),
    ...section("Not fully read", problemLines, LIST_LIMIT),
  ]);
}
