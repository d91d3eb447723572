export { anthropicFormat } from "./anthropic/anthropic-format.js";
export { chatFormat } from "./chat/chat-format.js";
export { applyToChatMessages, type ChatMessage, viewChatMessage } from "./chat/messages.js";
export type {
  Body,
  Format,
  FormatName,
  ModelReply,
  StreamReader,
  ToolDefinition,
  ViewContext,
  ViewedRequest,
} from "./format.js";
export { formatOf } from "./format-of.js";
export { geminiFormat } from "./gemini/gemini-format.js";
export { parseJson, stringifyJson } from "./json/exact-json.js";
export { type ModelFacts, modelFacts, readsReasoningOf } from "./models/model-facts.js";
export { responsesFormat } from "./responses/responses-format.js";
export { type UsageTotals, usageFromTotals } from "./usage.js";
