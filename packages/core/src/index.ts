export type { ActionKind, DeclaredTools } from "@rb/text";
export { chainOfDraftDirective, type Step, type TokenSavingOptions, type WordClassifier } from "@rb/token-saving";
export type { AssistantMessage, Plan, Transcript, TranscriptMessage } from "@rb/types";
export { OptionError, RbError, type Records, type RunRecord } from "@rb/types";
export type {
  AdapterCall,
  AdapterReply,
  EndedCall,
  PlannedCall,
  RequestView,
  SentCall,
} from "./adapter/adapter-call.js";
export { Driver, isReadOutput } from "./adapter/driver.js";
export { inputSchemaOf } from "./adapter/input-schema-of.js";
export { type ModelKind, ModelRouter, type ModelRunOptions, type RoutingOptions } from "./adapter/model-router.js";
export type { RunAddress } from "./adapter/run-finder.js";
export type { RunHandle } from "./adapter/run-handle.js";
export { runTool } from "./adapter/run-tool.js";
export { assignArm } from "./assign-arm.js";
export type { ReasonBlocksOptions } from "./options/reason-blocks-options.js";
export type { Experiment, RunOptions } from "./options/run-options.js";
export type { EffortRouting, ModelRouting, SteeringOptions } from "./options/steering-options.js";
export { BUILT_IN_PATTERNS } from "./patterns/built-in-patterns.js";
export type { ModelPrices } from "./prices/price.js";
export { ReasonBlocks } from "./reason-blocks.js";
export { memoryRecords } from "./record/memory-records.js";
export { joinRecords } from "./record/read-record.js";
export type { Call, CallOptions } from "./session/call-runner.js";
export type { StepDecision, StepInput, StepResult } from "./session/manual-steps.js";
export type { RunStats } from "./session/run-stats.js";
export type { CallResult } from "./session/settle-call.js";
export { SteeringSession } from "./session/steering-session.js";
export type { StepLogEntry } from "./session/step-log.js";
export type { Tracer } from "./telemetry/tracer.js";
export { type MemoryToolOptions, makeMemoryTools } from "./tools/make-memory-tools.js";
export type { Assessment } from "./watch/assess-run.js";
export {
  type AssessStepOptions,
  assessStep,
  assessSteps,
  type PlainStep,
  type WatchState,
} from "./watch/assess-step.js";
export { DifficultyFSM, type FsmThresholds } from "./watch/difficulty/difficulty-fsm.js";
export { scoreStep } from "./watch/difficulty/score-step.js";
export { finishNote } from "./watch/finish-check.js";
export type { WatchedAction, WatchedResult, WatchedStep } from "./watch/memory/watched-step.js";
export type { Monitor, MonitorVerdict, RunView } from "./watch/monitors/monitor.js";
export { MONITOR_NAMES, type MonitorName, TASK_PROFILES, type TaskProfile } from "./watch/monitors/profiles.js";
export type { ScoreFn, WatchOptions } from "./watch/options.js";
export type { RulePackOptions } from "./watch/rules/rule-pack.js";
