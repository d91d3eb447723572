// For rb's own packages. Anything here may change in any release.

export { usageFromTotals } from "@rb/providers";
export {
  bareModelId,
  isSuspended,
  readTextParts,
  replaceTextParts,
  withAnthropicDetails,
} from "@rb/providers/internal";
export { buildSteps, classifyWords, makeReadOutputTool } from "@rb/token-saving";
export { originalAt, READ_OUTPUT } from "@rb/token-saving/internal";
export { FollowedRun } from "./adapter/followed-run.js";
export { inputSchemaOf } from "./adapter/input-schema-of.js";
export { RecentRuns } from "./adapter/recent-runs.js";
export { withRunHandle } from "./adapter/run-handle.js";
export { runTool } from "./adapter/run-tool.js";
export { headersFor, type Posted, sendHttp } from "./adapter/send-http.js";
export { type MeteredCall, SpendMeter } from "./billing/spend-meter.js";
export { type Evaluation, evaluateSteps } from "./patterns/evaluate-steps.js";
export { TIERS } from "./patterns/pattern-gates.js";
export { newestErrors, recentThoughts } from "./patterns/pattern-query.js";
export { withBuiltIns } from "./patterns/pattern-source.js";
export { type Cost, costAt, inputTokens, reportedCost } from "./prices/price.js";
export { PriceBook } from "./prices/price-book.js";
export { sumStats } from "./session/run-stats.js";
export { follow as followSteps } from "./watch/assess-step.js";
