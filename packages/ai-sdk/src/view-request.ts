import { isReadOutput, type RequestView } from "@rb/core/internal";
import { applyPlan } from "./apply-plan.js";
import { ownCacheMarks, takesMarks } from "./cache-marks.js";
import type { AnyModel, HasOptions, Message, Params } from "./model-types.js";
import { viewMessages } from "./view-messages.js";

const optionsOf = ({ providerOptions = {} }: HasOptions) => Object.values(providerOptions).filter(Boolean);

const isSigned = (message: Message): boolean =>
  message.role === "assistant" &&
  message.content.some(
    (part) =>
      part.type === "reasoning" && optionsOf(part).some(({ signature, redactedData }) => signature || redactedData),
  );

export function viewRequest(params: Params, own: AnyModel): RequestView<AnyModel, Params> {
  const { prompt, tools = [] } = params;
  const typed = tools.flatMap(({ type, name }) => (type === "provider" ? name : []));
  const pieces = viewMessages(prompt, typed);
  const options = optionsOf(params);
  // Anthropic's thread keeps the system prompt and the tools too. OpenAI's keeps only the messages.
  const [fixedThread] = options.flatMap(({ thread }) => Object(thread).previousMessageId ?? []);
  const [thread] = options.flatMap(({ previousResponseId, conversation }) => previousResponseId ?? conversation ?? []);
  return {
    transcript: {
      messages: pieces.map(({ message }) => message),
      model: own.modelId,
      bound: Boolean(fixedThread) || prompt.some(isSigned),
      ...(tools.some(isReadOutput) && { readOutput: "added" }),
      ...(takesMarks(own) && { cacheMarks: ownCacheMarks(params, pieces) }),
    },
    threadId: [fixedThread, thread].find((id) => typeof id === "string"),
    apply: (plan, model) => applyPlan(params, pieces, takesMarks(model) ? plan : { ...plan, cacheMarks: [] }),
  };
}
