export { refusedRoute } from "./refused-route.js";
export { type RunHandle, withRunHandle } from "./run-handle.js";
export { runTool } from "./run-tool.js";
export { readTextParts, replaceTextParts } from "./text-parts.js";
