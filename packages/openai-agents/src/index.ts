export { type OpenAIHooks, openaiHooks } from "./hooks/openai-hooks.js";
export { buildStepsFromMessages } from "./items/view-items.js";
export { type OpenAIModelOptions, openaiModel, type SteeredModel } from "./model/openai-model.js";
export { makeOpenAITools, type OpenAITool, toOpenAITools } from "./tools/to-openai-tools.js";
