export { ImportGraph } from "./import-graph.js";
export type { FileProblem, UnresolvedImport } from "./reports.js";
