// For rb's own packages. Anything here may change in any release.

export { isSuspended } from "./anthropic/is-suspended.js";
export type { Block as AnthropicBlock, Turn as AnthropicTurn } from "./anthropic/request.js";
export { viewReply as viewAnthropicReply } from "./anthropic/view.js";
export { hasClaudeThinking } from "./chat/messages.js";
export { changesBody, changesMessages, type Edits, editsOf } from "./edits.js";
export { isObject } from "./json/shapes.js";
export { bareModelId, type ModelName, parseModelId } from "./models/model-id.js";
export { PREFIXED_READ_OUTPUT, READ_OUTPUT } from "./read-output-tool.js";
export { readTextParts, replaceTextParts } from "./text-parts.js";
export { withAnthropicDetails } from "./usage.js";
