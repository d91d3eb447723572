import { getDefaultModelSettings, type ModelRequest } from "@openai/agents";
import { bareModelId } from "@rb/core/internal";

/** The runner's own mark on settings that it, and not the user, chose. */
type Request = ModelRequest & { _internal?: { reasoningEffortImplicit?: boolean } };

const TAKES_NO_REASONING = /^(?:chat)?gpt-[34]|-chat-latest$/;

/**
 * The runner gives an agent with no settings those of its model's name, such as a low reasoning effort. It sees no name
 * on a wrapper, and without them the model would think longer and cost more.
 */
export function withDefaultSettings(request: Request, name: string): Request {
  const { modelSettings: own, _internal } = request;
  if (Object.entries(own).some(([key, value]) => key !== "store" && value !== undefined)) return request;
  const defaults = getDefaultModelSettings(name);
  const reasoningEffortImplicit = defaults.reasoning?.effort !== undefined;
  return { ...request, modelSettings: { ...own, ...defaults }, _internal: { ..._internal, reasoningEffortImplicit } };
}

/** A routed model gets the agent's settings, less those that were the other model's or that it would refuse. */
export function forRoutedModel(request: Request, id: string): Request {
  const name = bareModelId(id);
  if (!request._internal?.reasoningEffortImplicit && !TAKES_NO_REASONING.test(name)) return request;
  const { reasoning: _reasoning, text: _text, ...rest } = request.modelSettings;
  return { ...request, modelSettings: { ...rest, ...getDefaultModelSettings(name) } };
}
