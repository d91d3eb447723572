export { ACTION_KINDS, type Action, type ActionKind, type ActionPart, type DeclaredTools } from "./action.js";
export { describeAction } from "./describe-action.js";
export { errorLines, errorSignature, isErrorLine } from "./error-lines.js";
export { type ShellCommand, splitShell } from "./split-shell.js";
export { withoutNoise } from "./without-noise.js";
