import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { UsageError } from "../usage-error.js";
import type { ModelChoice } from "./choose-model.js";

/** With LangChain's own six, a wrong address takes over a minute to show. */
const MAX_RETRIES = 2;

/** A LangChain model that can call tools. Only the chosen provider's SDK is loaded. */
export async function loadChatModel(choice: ModelChoice): Promise<BaseChatModel> {
  if (choice.provider === "claude-cli") {
    throw new UsageError(
      "claude-cli gives only text, and this command needs tool calls. Use anthropic:ID or openai:ID.",
    );
  }
  const settings = { model: choice.id, apiKey: choice.apiKey, maxRetries: MAX_RETRIES };
  if (choice.provider === "anthropic") {
    const { ChatAnthropic } = await import("@langchain/anthropic");
    return new ChatAnthropic({ ...settings, anthropicApiUrl: choice.baseUrl });
  }
  const { ChatOpenAI } = await import("@langchain/openai");
  return new ChatOpenAI({ ...settings, configuration: { baseURL: choice.baseUrl } });
}
