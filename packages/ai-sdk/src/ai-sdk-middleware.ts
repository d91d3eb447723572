import { Driver, type ModelKind, ModelRouter, type ModelRunOptions, type ReasonBlocks, type RunHandle } from "@rb/core";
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

/**
 * Steers one conversation, streamed or not, on any provider. Pass it to `wrapLanguageModel`.
 *
 * @example
 * const steering = aiSdkMiddleware(rb);
 * const model = wrapLanguageModel({ model: anthropic("claude-sonnet-4-6"), middleware: steering });
 * await generateText({ model, prompt, tools: { ...tools, ...steering.tools } });
 */
export function aiSdkMiddleware(rb: ReasonBlocks, options: AiSdkMiddlewareOptions = {}): AiSdkMiddleware {
  const named = Object.values(options.modelRouting ?? {}).some((model) => typeof model === "string");
  if (named && !options.modelFactory && !globalThis.AI_SDK_DEFAULT_PROVIDER)
    throw new OptionError("modelFactory", "needed when modelRouting has ids in place of models");
  const { modelRouting, modelFactory, ...run } = options;
  const router = new ModelRouter({ modelRouting, modelFactory }, AI_SDK_MODELS);
  const driver = new Driver(rb, { framework: "ai-sdk", ...run, modelRouting: router.ids });
  const send = <Answer>(own: Model, params: Params, ask: (model: Model, params: Params) => PromiseLike<Answer>) =>
    driver.send({
      request: params,
      view: (request) => viewRequest(request, own),
      route: router.modelFor,
      async send(request, planned) {
        // With no middleware, wrapping only brings an older model up to the current specification.
        const model = wrapLanguageModel({ model: planned?.routed ?? own, middleware: [] });
        return { modelId: model.modelId, result: await ask(model, request) };
      },
    });

  const middleware: LanguageModelMiddleware = {
    async wrapGenerate({ model, params }) {
      const { answer, end } = await send(model, params, (target, planned) => target.doGenerate(planned));
      await end(() => readReply(answer.result, answer.modelId));
      return answer.result;
    },
    async wrapStream({ model, params }) {
      const call = await send(model, params, (target, planned) => target.doStream(planned));
      const { result, modelId } = call.answer;
      return { ...result, stream: watchStream(result.stream, call, modelId) };
    },
  };
  return driver.expose(middleware, toAiSdkTools(driver.tools));
}
