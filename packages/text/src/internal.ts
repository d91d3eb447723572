// For rb's own packages. Anything here may change in any release.

export { ACTION_KINDS } from "./actions/action.js";
export { callsInScript } from "./actions/calls-in-script.js";
export { type ShellCommand, splitShell } from "./actions/split-shell.js";
export {
  isBareErrorLine,
  isVerdictLine,
  passMark,
  possibleErrorSpans,
  saysTestsPassed,
  withErrorMessage,
} from "./results/error-lines.js";
export { anyHarness, harnessFacts, harnessTools } from "./results/harnesses.js";
export { closeEnvelope, type Envelope, instructionSpans, openEnvelope } from "./results/open-envelope.js";
export { withoutNoise } from "./results/without-noise.js";
export { hashText } from "./safety/hash-text.js";
export { printable } from "./safety/printable.js";
export { isSecretField } from "./safety/secrets/secret-names.js";
export { type Collection, termStrength } from "./search/bm25.js";
export { tellingWords } from "./search/common-words.js";
export { normalizePath } from "./search/normalize-path.js";
export { relevance, termWeight } from "./search/relevance.js";
export { STOP_WORDS } from "./search/stop-words.js";
export { taskTitle } from "./task-title.js";
