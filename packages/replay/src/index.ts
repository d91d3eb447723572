export { type Problem, type ReadOptions, readRuns } from "./read-runs.js";
export type * from "./recorded-run.js";
export { type ReplayedCall, Replayer, type ReplayOptions } from "./replay/replayer.js";
export { type ReplayCost, type ReplayTotals, type RunReport, totalOf } from "./replay/report.js";
