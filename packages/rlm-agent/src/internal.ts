// For rb's own packages. Anything here may change in any release.

export { cutOffError, keepFinishReason, wasCutOff } from "./cut-off.js";
export { isAllowedCommand } from "./folder/is-allowed-command.js";
export { hasToolsOnDemand, throughUseTool } from "./middleware/tools-on-demand.js";
export { replaceHistory } from "./threads/replace-history.js";
