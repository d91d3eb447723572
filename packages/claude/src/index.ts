export { type AnthropicMiddleware, anthropicMiddleware } from "./messages/anthropic-middleware.js";
export { buildStepsFromMessages } from "./messages/build-steps-from-messages.js";
export { type AnthropicClassifierOptions, makeAnthropicClassifier } from "./messages/make-anthropic-classifier.js";
export {
  type MessagesLoopOptions,
  type MessagesLoopResult,
  runMessagesAgentLoop,
} from "./messages/run-messages-agent-loop.js";
export { makeClaudeTools } from "./tools/make-claude-tools.js";
export { type ClaudeTools, toClaudeTools } from "./tools/to-claude-tools.js";
