export { type Problem, type ReadOptions, readRuns } from "./read-runs.js";
export type * from "./recorded-run.js";
