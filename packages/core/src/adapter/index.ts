export { FollowedRun } from "./followed-run.js";
export { isSuspended } from "./is-suspended.js";
export { type ModelKind, ModelRouter, type RoutingOptions } from "./model-router.js";
export {
  isReadOutput,
  type ModelRunOptions,
  ModelSteering,
  type RequestView,
  type SentCall,
} from "./model-steering.js";
export { refusedRoute } from "./refused-route.js";
export { type RunHandle, withRunHandle } from "./run-handle.js";
export { runToDrop } from "./run-to-drop.js";
export { runTool } from "./run-tool.js";
export { readTextParts, replaceTextParts } from "./text-parts.js";
export { inputSchemaOf, parseArguments } from "./tool-json.js";
