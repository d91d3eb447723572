import { modelFacts } from "@rb/providers";
import type { ModelRequest } from "langchain";

/** A chat model with no tools bound, as `createAgent` takes it. */
export type ChatModel = ModelRequest["model"];

/** The fields by which LangChain's models and their wrappers can be told apart. */
interface Known {
  readonly model?: unknown;
  readonly modelName?: unknown;
  readonly bound?: ChatModel;
  readonly config?: object;
  readonly kwargs?: object;
  readonly defaultOptions?: object;
  readonly _defaultConfig?: { readonly model?: string; readonly modelProvider?: string };
  _llmType?(): string;
}

export interface ModelDescription {
  readonly id: string | undefined;
  /** How it takes cache marks: as Anthropic's Messages API does, or as Bedrock's Converse API. */
  readonly markStyle: "cache_control" | "cachePoint" | undefined;
  /** Call options that were fixed with `withConfig`. */
  readonly settings: Readonly<Record<string, unknown>>;
}

export function describeModel(model: ChatModel): ModelDescription {
  const known = model as Known;
  const settings = { ...known.defaultOptions, ...known.config, ...known.kwargs };
  if (known.bound) {
    const inner = describeModel(known.bound);
    return { ...inner, settings: { ...inner.settings, ...settings } };
  }
  const id = [known.model, known.modelName, known._defaultConfig?.model].find((name) => typeof name === "string");
  // `initChatModel` leaves the provider out when it can tell it from the name.
  const provider = known._defaultConfig
    ? (known._defaultConfig.modelProvider ?? (id?.startsWith("claude") && "anthropic"))
    : known._llmType?.();
  if (provider === "anthropic") return { id, markStyle: "cache_control", settings };
  const isConverse = provider === "chat_bedrock_converse" || provider === "bedrock" || provider === "aws";
  return { id, markStyle: isConverse && modelFacts(id).takesCachePoints ? "cachePoint" : undefined, settings };
}
