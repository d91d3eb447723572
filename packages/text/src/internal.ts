// For rb's own packages. Anything here may change in any release.

export { ACTION_KINDS } from "./actions/action.js";
export { type ShellCommand, splitShell } from "./actions/split-shell.js";
export { withoutNoise } from "./actions/without-noise.js";
export { hashText } from "./safety/hash-text.js";
export { printable } from "./safety/printable.js";
export { type Collection, termStrength } from "./search/bm25.js";
export { tellingWords } from "./search/common-words.js";
export { normalizePath } from "./search/normalize-path.js";
export { relevance, termWeight } from "./search/relevance.js";
export { taskTitle } from "./task-title.js";
