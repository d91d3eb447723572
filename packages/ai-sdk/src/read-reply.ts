import { usageFromTotals } from "@rb/core/internal";
import { parseArguments } from "@rb/types/internal";
import type { Generated, StreamPart } from "./model-types.js";
import { viewReply } from "./view-messages.js";

type Reply = Pick<Generated, "content" | "usage" | "finishReason" | "response">;

export function readReply({ content, usage, finishReason, response }: Reply, asked: string) {
  const { total: input, cacheRead, cacheWrite } = usage.inputTokens;
  const cacheWrite1h: unknown = Object(usage.raw?.cache_creation).ephemeral_1h_input_tokens;
  const parts = content.flatMap((part): Parameters<typeof viewReply>[0] => {
    if (part.type === "tool-call")
      return [{ ...part, input: parseArguments(part.input), providerOptions: part.providerMetadata }];
    if (part.type === "tool-result") return [{ ...part, output: { type: "json", value: part.result } }];
    return part.type === "text" || part.type === "reasoning" ? [part] : [];
  });
  return {
    reply: viewReply(parts),
    usage: {
      ...usageFromTotals({ input, cacheRead, cacheWrite, output: usage.outputTokens.total }),
      ...(typeof cacheWrite1h === "number" && cacheWrite1h > 0 && { cacheWrite1h }),
    },
    modelId: response?.modelId || asked,
    responseId: response?.id,
    paused: finishReason.raw === "pause_turn",
  };
}

/** Puts a stream's parts together. Gives the reply when `part` is its last. */
export function collectReply(): (part: StreamPart) => Reply | undefined {
  const content: Reply["content"] = [];
  const open = new Map<string, { text: string }>();
  let response: Reply["response"];
  return (part) => {
    if (part.type === "text-delta" || part.type === "reasoning-delta") {
      const key = `${part.type}:${part.id}`;
      const block = open.get(key);
      if (block) block.text += part.delta;
      else {
        const started = {
          type: part.type === "text-delta" ? ("text" as const) : ("reasoning" as const),
          text: part.delta,
        };
        open.set(key, started);
        content.push(started);
      }
    } else if (part.type === "tool-call" || part.type === "tool-result") content.push(part);
    else if (part.type === "response-metadata")
      response = { id: part.id ?? response?.id, modelId: part.modelId ?? response?.modelId };
    return part.type === "finish" ? { ...part, content, response } : undefined;
  };
}
