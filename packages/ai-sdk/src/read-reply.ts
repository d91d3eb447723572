import { anthropicFormat, usageFromTotals } from "@rb/providers";
import type { Usage } from "@rb/types";
import { parseArguments } from "@rb/types/internal";
import type { Generated, StreamPart } from "./model-types.js";
import { viewReply } from "./view-messages.js";

type Reply = Pick<Generated, "content" | "usage" | "finishReason" | "response">;

export function readReply({ content, usage, finishReason, response }: Reply, asked: string) {
  const parts = content.flatMap((part): Parameters<typeof viewReply>[0] => {
    if (part.type === "tool-call")
      return [{ ...part, input: parseArguments(part.input), providerOptions: part.providerMetadata }];
    if (part.type === "tool-result") return [{ ...part, output: { type: "json", value: part.result } }];
    return part.type === "text" || part.type === "reasoning"
      ? [{ ...part, providerOptions: part.providerMetadata }]
      : [];
  });
  return {
    reply: viewReply(parts),
    usage: usageOf(usage),
    modelId: response?.modelId || asked,
    responseId: response?.id,
    paused: finishReason.raw === "pause_turn",
  };
}

/** The SDK's totals mix a compaction's tokens in and leave an advisor's out, so Anthropic's own counts are read. */
function usageOf({ raw, inputTokens: { total: input, cacheRead, cacheWrite }, outputTokens }: Reply["usage"]): Usage {
  const isAnthropics = raw && ["cache_creation", "iterations", "speed"].some((field) => raw[field]);
  const own = isAnthropics ? anthropicFormat.readUsage(raw) : undefined;
  return own ?? usageFromTotals({ input, cacheRead, cacheWrite, output: outputTokens.total });
}

/** Puts a stream's parts together. Gives the reply when `part` is its last. */
export function collectReply(): (part: StreamPart) => Reply | undefined {
  const content: Reply["content"] = [];
  const open = new Map<string, { text: string }>();
  let response: Reply["response"];
  return (part) => {
    if (part.type === "text-start") {
      // Only its start says that a text is a compaction.
      const started = { type: "text" as const, text: "", providerMetadata: part.providerMetadata };
      open.set(`text-delta:${part.id}`, started);
      content.push(started);
    } else if (part.type === "text-delta" || part.type === "reasoning-delta") {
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
