import type { SDKMessage, SDKResultMessage } from "@anthropic-ai/claude-agent-sdk";
import type { Usage } from "@rb/types";
import { readUsage } from "../messages/read-reply.js";
import type { Block } from "../messages/request-body.js";

const CHARS_PER_TOKEN = 4;

/** One model reply. It grows as its blocks arrive. */
export interface HeardReply {
  readonly id: string;
  readonly modelId: string;
  readonly blocks: Block[];
  readonly usage: Usage;
  /** Known only with `includePartialMessages`, and for the last reply of a turn. */
  output?: number;
}

/** A message's own output count is taken before its reply is whole, so the text is the better guide. */
export const usageOf = ({ usage, output, blocks }: HeardReply): Usage => {
  const chars = blocks.reduce(
    (sum, { text, thinking, input }) => sum + (text ?? thinking ?? JSON.stringify(input) ?? "").length,
    0,
  );
  return { ...usage, output: output ?? Math.max(usage.output, Math.ceil(chars / CHARS_PER_TOKEN)) };
};

/** The error that names the outcome of a turn that failed. */
export function failureOf(result: SDKResultMessage): Error | undefined {
  if (result.subtype !== "success") return failure(result.subtype);
  return result.is_error ? failure(result.api_error_status ? `HTTP ${result.api_error_status}` : "error") : undefined;
}

export const failure = (name: string): Error => Object.assign(new Error(name), { name });

/** The SDK sends one message for each block of a reply, each with the whole reply's usage. This joins them. */
export class Replies {
  /** Each agent's newest reply, by the tool call that started the agent. */
  readonly #newest = new Map<string | null, HeardReply>();
  /** The output of the main agent's earlier replies in this turn. */
  #spent = 0;

  /** The reply that `message` belongs to, if it is a model's. */
  take(message: SDKMessage): HeardReply | undefined {
    if (message.type === "stream_event" && message.event.type === "message_delta") {
      const reply = this.#newest.get(message.parent_tool_use_id);
      if (reply) reply.output = message.event.usage.output_tokens;
    } else if (message.type === "stream_event" && message.event.type === "message_start") {
      this.#open(message.parent_tool_use_id, message.event.message);
    } else if (message.type === "result") {
      // The turn's total is exact, so the last reply takes what the estimates have left of it.
      const last = this.#newest.get(null);
      if (last) last.output ??= Math.max(last.usage.output, message.usage.output_tokens - this.#spent);
      this.#newest.delete(null);
      this.#spent = 0;
    } else if (message.type === "assistant" && !message.error && message.message.model !== "<synthetic>") {
      const reply = this.#open(message.parent_tool_use_id, message.message);
      reply.blocks.push(...(message.message.content as readonly Block[]));
      return reply;
    }
    return undefined;
  }

  #open(agent: string | null, { id, model, usage }: Extract<SDKMessage, { type: "assistant" }>["message"]): HeardReply {
    const before = this.#newest.get(agent);
    if (before?.id === id) return before;
    if (before && agent === null) this.#spent += usageOf(before).output;
    const reply = { id, modelId: model, blocks: [], usage: readUsage(usage) };
    this.#newest.set(agent, reply);
    return reply;
  }
}
