export {
  buildSteps,
  chainOfDraftDirective,
  classifyWords,
  makeReadOutputTool,
  READ_OUTPUT,
  type Step,
  type TokenSavingOptions,
  type WordClassifier,
} from "@rb/token-saving";
export { OptionError, RbError, type RunRecord } from "@rb/types";
export * from "./adapter/index.js";
export { assignArm } from "./assign-arm.js";
export type { ReasonBlocksOptions } from "./options/reason-blocks-options.js";
export type { Experiment, RunOptions } from "./options/run-options.js";
export type { ModelRouting, SteeringOptions } from "./options/steering-options.js";
export { BUILT_IN_PATTERNS } from "./patterns/built-in-patterns.js";
export { type Evaluation, evaluateSteps } from "./patterns/evaluate-steps.js";
export { withBuiltIns } from "./patterns/pattern-source.js";
export type { ModelPrices } from "./prices/price.js";
export { bareModelId, PriceBook } from "./prices/price-book.js";
export { usageFromTotals } from "./prices/usage-from-totals.js";
export { ReasonBlocks } from "./reason-blocks.js";
export { joinRecords } from "./record/read-record.js";
export type { Call, CallOptions } from "./session/call-runner.js";
export type { StepDecision, StepInput, StepResult } from "./session/manual-steps.js";
export { type RunStats, sumStats } from "./session/run-stats.js";
export { SessionPool } from "./session/session-pool.js";
export type { CallResult } from "./session/settle-call.js";
export { SteeringSession } from "./session/steering-session.js";
export type { StepLogEntry } from "./session/step-log.js";
export type { Tracer } from "./telemetry/call-span.js";
export * from "./tools/index.js";
export * from "./watch/index.js";
