import type { AIMessage } from "@langchain/core/messages";
import type { AdapterReply } from "@rb/core";
import { usageFromTotals } from "@rb/providers";
import { withAnthropicDetails } from "@rb/providers/internal";
import type { Usage } from "@rb/types";
import { viewReply } from "./view-message.js";

export function readReply(reply: AIMessage): AdapterReply {
  const { model_name, model } = reply.response_metadata;
  const modelId = [model_name, model, reply.additional_kwargs.model].find((id) => typeof id === "string");
  return { reply: viewReply(reply), usage: usageOf(reply), modelId };
}

function usageOf({ usage_metadata: totals, response_metadata: metadata }: AIMessage): Usage | undefined {
  if (!totals) return undefined;
  const { cache_read: cacheRead, cache_creation: cacheWrite } = totals.input_token_details ?? {};
  const usage = usageFromTotals({ input: totals.input_tokens, output: totals.output_tokens, cacheRead, cacheWrite });
  return withAnthropicDetails(usage, metadata.usage);
}
