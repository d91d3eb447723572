// For rb's own packages. Anything here may change in any release.

export { MAX_FILE_BYTES } from "./files/folder-files.js";
export { createToolset, type Toolset } from "./tools/create-rlm-tools.js";
