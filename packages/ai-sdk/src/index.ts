export { type AiSdkMiddleware, type AiSdkMiddlewareOptions, aiSdkMiddleware } from "./ai-sdk-middleware.js";
export { makeAiSdkTools, toAiSdkTools } from "./to-ai-sdk-tools.js";
export { buildStepsFromMessages } from "./view-messages.js";
