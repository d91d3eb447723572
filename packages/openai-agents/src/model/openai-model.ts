import { getDefaultModel, type Model, type ModelProvider } from "@openai/agents";
import { Driver, ModelRouter, type ModelRunOptions, type ReasonBlocks, type RunHandle } from "@rb/core";
import { objectOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { type OpenAITool, toOpenAITools } from "../tools/to-openai-tools.js";
import { agentsModels, bareName, nameModel } from "./model-kind.js";
import { steerModel } from "./steer-model.js";

export interface OpenAIModelOptions extends Omit<ModelRunOptions<Model>, "model"> {
  /** The agent's own model, or its name for `modelFactory`. Default: the SDK's default model. */
  model?: Model | string;
}

export interface SteeredModel extends Model, ModelProvider, Omit<RunHandle, "tools"> {
  /** `read_output`. List it with the agent's own tools, so that the model can undo a cut. */
  readonly tools: readonly OpenAITool[];
  /** Another model in the same run, for an agent that the conversation is handed to. */
  wrap(model: Model | string): Model;
}

const modelSchema = z.object({
  model: z.union([z.string().min(1), objectOption<Model>("getResponse")], "expected a model or its name"),
});

/**
 * Steers one conversation, streamed or not. Use it as an agent's `model`, or as a runner's `modelProvider`.
 *
 * @example
 * const model = openaiModel(rb, { model: "gpt-5.4" });
 * await run(new Agent({ name: "fixer", model, tools: [...tools, ...model.tools] }), task);
 */
export function openaiModel(rb: ReasonBlocks, options: OpenAIModelOptions = {}): SteeredModel {
  const { model = getDefaultModel(), modelRouting, modelFactory, ...run } = options;
  const router = new ModelRouter({ modelRouting, modelFactory }, agentsModels());
  const driver = new Driver(rb, { framework: "openai-agents", ...run, modelRouting: router.ids });
  const wrap = (own: Model | string) => steerModel(driver, router, parseOptions(modelSchema, { model: own }).model);
  async function getModel(name?: string): Promise<Model> {
    // For an agent that names no model, the runner has already chosen the default model's settings.
    const wanted = name || getDefaultModel();
    const own = await router.make(wanted);
    nameModel(own, bareName(wanted));
    return wrap(own);
  }
  return driver.expose(Object.assign(wrap(model), { wrap, getModel }), toOpenAITools(driver.tools));
}
