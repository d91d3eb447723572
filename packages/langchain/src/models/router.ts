import { type ModelKind, ModelRouter, type RoutingOptions as RoutingOf } from "@rb/core";
import { initChatModel } from "langchain";
import { type ChatModel, describeModel } from "./describe-model.js";

/** `modelFactory` defaults to LangChain's `initChatModel`. */
export type RoutingOptions = RoutingOf<ChatModel>;

const CHAT_MODELS: ModelKind<ChatModel> = {
  method: "invoke",
  defaultFactory: (id) => initChatModel(id),
  idOf: (model) => describeModel(model).id,
};

export class Router extends ModelRouter<ChatModel> {
  constructor(options: RoutingOptions) {
    super(options, CHAT_MODELS);
  }
}
