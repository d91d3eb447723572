import type { ReasonBlocks, RunHandle } from "@rb/core";
import { type ModelKind, type ModelRunOptions, ModelSteering } from "@rb/core/internal";
import { OptionError, RbError } from "@rb/types";
import { type LanguageModelMiddleware, type ToolSet, wrapLanguageModel } from "ai";
import type { AnyModel, Model, Params } from "./model-types.js";
import { readReply } from "./read-reply.js";
import { toAiSdkTools } from "./to-ai-sdk-tools.js";
import { viewRequest } from "./view-request.js";
import { watchStream } from "./watch-stream.js";

export type AiSdkMiddlewareOptions = ModelRunOptions<AnyModel>;

export interface AiSdkMiddleware extends LanguageModelMiddleware, Omit<RunHandle, "tools"> {
  /** `read_output`. Spread it into the agent's own tools, so that the model can undo a cut. */
  readonly tools: ToolSet;
}

const AI_SDK_MODELS: ModelKind<AnyModel> = {
  method: "doGenerate",
  idOf: ({ modelId }) => modelId,
  // The SDK would fall back to Vercel's gateway, and a conversation must not go to a service that the user never chose.
  defaultFactory(id) {
    const provider = globalThis.AI_SDK_DEFAULT_PROVIDER;
    if (!provider) throw new RbError(`Routing to "${id}" needs a modelFactory, or the model itself in modelRouting.`);
    return provider.languageModel(id);
  },
};

/** Steers one conversation, streamed or not, on any provider. Pass it to `wrapLanguageModel`. */
export function aiSdkMiddleware(rb: ReasonBlocks, options: AiSdkMiddlewareOptions = {}): AiSdkMiddleware {
  const named = Object.values(options.modelRouting ?? {}).some((model) => typeof model === "string");
  if (named && !options.modelFactory && !globalThis.AI_SDK_DEFAULT_PROVIDER)
    throw new OptionError("modelFactory", "needed when modelRouting has ids in place of models");
  const steering = new ModelSteering(rb, { framework: "ai-sdk", ...options }, AI_SDK_MODELS);
  const send = <Answer>(own: Model, params: Params, ask: (model: Model, params: Params) => PromiseLike<Answer>) =>
    steering.send(
      own,
      params,
      (request) => viewRequest(request, own),
      // With no middleware, wrapping only brings an older model up to the current specification.
      async (model, planned) => ({
        modelId: model.modelId,
        answer: await ask(wrapLanguageModel({ model, middleware: [] }), planned),
      }),
    );

  const middleware: LanguageModelMiddleware = {
    async wrapGenerate({ model, params }) {
      const { sent, end } = await send(model, params, (target, planned) => target.doGenerate(planned));
      end(() => readReply(sent.answer, sent.modelId));
      return sent.answer;
    },
    async wrapStream({ model, params }) {
      const call = await send(model, params, (target, planned) => target.doStream(planned));
      const { answer, modelId } = call.sent;
      return { ...answer, stream: watchStream(answer.stream, call, modelId) };
    },
  };
  return steering.expose(middleware, toAiSdkTools(steering.tools));
}
