import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { ensureConfig, mergeConfigs } from "@langchain/core/runnables";
import type { TextModel } from "@rb/rlm";
import { initChatModel } from "langchain";
import { cutOffError, keepFinishReason, wasCutOff } from "./cut-off.js";

/** LangChain writes `provider:id`. Only the first separator counts, since an id may hold either. */
export const langchainSpelling = <Model>(model: Model | string): Model | string =>
  typeof model === "string" ? model.replace(/^([^:/]+)\//, "$1:") : model;

export function asTextModel(model: BaseChatModel | string): TextModel {
  let loaded: BaseChatModel | undefined;
  return async (prompt, { signal }) => {
    loaded ??= typeof model === "string" ? await initChatModel(langchainSpelling(model)) : model;
    const { callbacks } = mergeConfigs(ensureConfig(), { callbacks: [keepFinishReason] });
    // The tag keeps these replies out of the agent's own stream. Callbacks still see their usage.
    const reply = await loaded.invoke(prompt, { signal, callbacks, tags: ["nostream"] });
    if (wasCutOff(reply)) throw cutOffError(reply.text);
    return reply.text;
  };
}
