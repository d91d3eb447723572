export { AGENT_LOG_NAME, type AgentLogs, findAgentLogs } from "./agents/find-agent-logs.js";
export type { Audit } from "./audit/audit.js";
export type { Bill } from "./audit/bill.js";
export type { Setting } from "./audit/other-settings.js";
export {
  type ComparedCall,
  type ExpectedRestore,
  RestoreEstimator,
  usageOfRestore,
} from "./audit/restore-estimator.js";
export { type Problem, type ReadOptions, readRuns } from "./read-runs.js";
export type * from "./recorded-run.js";
export { type ReplayedCall, Replayer, type ReplayOptions } from "./replay/replayer.js";
export { type ReplayCost, type ReplayTotals, type RunReport, totalOf } from "./replay/report.js";
