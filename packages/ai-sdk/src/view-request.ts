import { isReadOutput, type RequestView } from "@rb/core";
import { modelFacts } from "@rb/providers";
import { isObject } from "@rb/providers/internal";
import { applyPlan } from "./apply-plan.js";
import { markStyleOf, ownCacheMarks } from "./cache-marks.js";
import type { AnyModel, HasOptions, Params } from "./model-types.js";
import { viewMessages } from "./view-messages.js";

const optionsOf = ({ providerOptions = {} }: HasOptions) => Object.values(providerOptions).filter(Boolean);

export function viewRequest(params: Params, own: AnyModel): RequestView<Params, AnyModel> {
  const { prompt, tools = [] } = params;
  const typed = tools.flatMap(({ type, name }) => (type === "provider" ? name : []));
  const pieces = viewMessages(prompt, typed);
  const options = optionsOf(params);
  // Anthropic's thread keeps the system prompt and the tools too. OpenAI's keeps only the messages.
  const [fixedThread] = options.flatMap(({ thread }) => (isObject(thread) && thread.previousMessageId) || []);
  const [thread] = options.flatMap(({ previousResponseId, conversation }) => previousResponseId ?? conversation ?? []);
  const isSigned = pieces.some(({ message }) => message.role === "assistant" && message.hasSignedThinking);
  return {
    transcript: {
      messages: pieces.map(({ message }) => message),
      model: own.modelId,
      bound: Boolean(fixedThread) || (isSigned && modelFacts(own.modelId).bindsHistory),
      canFold: !options.some(({ thread }) => thread),
      toolNames: tools.filter((tool) => !isReadOutput(tool)).map(({ name }) => name),
      ...(tools.some(isReadOutput) && { readOutput: "added" }),
      ...(markStyleOf(own) && { cacheMarks: ownCacheMarks(params, pieces) }),
    },
    threadId: [fixedThread, thread].find((id) => typeof id === "string"),
    mayOpenThread: own.provider.endsWith(".responses") || options.some(({ thread }) => thread),
    apply: (plan, model = own) => applyPlan(params, pieces, plan, markStyleOf(model)),
  };
}
