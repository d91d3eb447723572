export { chainOfDraftDirective } from "./chain-of-draft-directive.js";
export type { ChatMessage } from "./chat/chat-message.js";
export { ChatSaver, type ChatSaverOptions } from "./chat/chat-saver.js";
export type { ChatState, ChatStats } from "./chat/chat-state.js";
export { type CompressOptions, compressToolOutput } from "./compress-tool-output.js";
export { buildSteps, type Step } from "./exit/build-steps.js";
export type { ExitSignals } from "./exit/exit-signals.js";
export {
  type Compressor,
  SAVING_MODES,
  type SavingMode,
  type TokenSavingOptions,
  type ToolOutput,
  tokenSavingOptionsSchema,
} from "./options.js";
export { planCacheMarks } from "./plan-cache-marks.js";
export { makeReadOutputTool, READ_OUTPUT } from "./restore/make-read-output-tool.js";
export type { SavingEdit, SavingInput, SavingResult } from "./saving-input.js";
export { TokenSaver } from "./token-saver.js";
export { classifyWords } from "./words/classify-words.js";
export type { ClassifierContext, SideCall, WordClassifier } from "./words/word-classifier.js";
