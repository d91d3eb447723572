// For rb's own packages. Anything here may change in any release.

export { createToolset, type Toolset } from "./tools/create-rlm-tools.js";
