import type { SDKMessage, SDKResultMessage } from "@anthropic-ai/claude-agent-sdk";
import { anthropicFormat, modelFacts, usageFromTotals } from "@rb/providers";
import type { AnthropicBlock } from "@rb/providers/internal";
import type { Usage } from "@rb/types";
import { z } from "zod";
import { outputInTranscript } from "./output-in-transcript.js";

/** One model reply. It grows as its blocks arrive. */
export interface HeardReply {
  readonly id: string;
  readonly modelId: string;
  readonly blocks: AnthropicBlock[];
  readonly usage: Usage;
  /** Known only with `includePartialMessages`, and for the last reply of a turn. */
  output?: number;
}

/** A message's own output count is taken before its reply is whole, so the text is the better guide. */
export const usageOf = ({ usage, output, blocks, modelId }: HeardReply): Usage => {
  const chars = blocks.reduce(
    (sum, { text, thinking, input }) => sum + (text ?? thinking ?? JSON.stringify(input) ?? "").length,
    0,
  );
  return { ...usage, output: output ?? Math.max(usage.output, Math.ceil(chars * modelFacts(modelId).tokensPerChar)) };
};

/** The error that names the outcome of a turn that failed. */
export function failureOf(result: SDKResultMessage): Error | undefined {
  if (result.subtype !== "success") return failure(result.subtype);
  return result.is_error ? failure(result.api_error_status ? `HTTP ${result.api_error_status}` : "error") : undefined;
}

export const failure = (name: string): Error => Object.assign(new Error(name), { name });

/** What the `Agent` tool returns for a sub-agent that ran in the foreground. Its usage is that of the last call. */
const handBackSchema = z.object({
  agentId: z.string(),
  resolvedModel: z.string(),
  content: z.array(z.looseObject({ type: z.string() })),
  usage: z.looseObject({ output_tokens: z.number() }),
});

/** One agent's newest reply, and the output of those before it. */
interface Speaker {
  readonly newest: HeardReply;
  readonly spent: number;
}

/** An exact total is known only at the end, so the last reply takes what the estimates have left of it. */
function settle({ newest, spent }: Speaker, total: number): void {
  newest.output = Math.max(newest.output ?? newest.usage.output, total - spent);
}

/** The SDK sends one message for each block of a reply, each with the whole reply's usage. This joins them. */
export class Replies {
  /** By the id of the sub-agent. The main agent has none. */
  readonly #speakers = new Map<string | undefined, Speaker>();
  /** The transcript of each sub-agent that has stopped since the last result. */
  readonly #stopped = new Map<string, string>();

  /** The reply that `message` belongs to, if it is a model's. */
  take(message: SDKMessage): HeardReply | undefined {
    if (message.type === "stream_event" && !message.parent_tool_use_id) {
      const { event } = message;
      if (event.type === "message_start") this.#open(undefined, event.message);
      const reply = this.#speakers.get(undefined)?.newest;
      if (reply && event.type === "message_delta") reply.output = event.usage.output_tokens;
    } else if (message.type === "result") {
      const main = this.#speakers.get(undefined);
      if (main && main.newest.output === undefined) settle(main, message.usage.output_tokens);
      this.#speakers.delete(undefined);
    } else if (message.type === "system" && message.subtype === "task_notification") {
      this.#stopped.set(message.task_id, message.output_file);
    } else if (message.type === "user") {
      const handBack = handBackSchema.safeParse(message.tool_use_result);
      if (handBack.success) this.#handedBack(handBack.data);
    } else if (message.type === "assistant" && !message.error && message.message.model !== "<synthetic>") {
      const reply = this.#open(message.agent_id ?? message.parent_tool_use_id ?? undefined, message.message);
      reply.blocks.push(...(message.message.content as readonly AnthropicBlock[]));
      return reply;
    }
    return undefined;
  }

  /** The last reply of each sub-agent that has stopped, by its id. Ask at a result, when their transcripts are written. */
  async lastOfSubAgents(): Promise<Map<string, HeardReply>> {
    const last = new Map<string, HeardReply>();
    for (const [agentId, transcript] of this.#stopped) {
      const speaker = this.#speakers.get(agentId);
      if (!speaker) continue;
      const total = await outputInTranscript(transcript);
      if (total) settle(speaker, total);
      last.set(agentId, speaker.newest);
    }
    this.#stopped.clear();
    return last;
  }

  /** A reply with no tool call has no message of its own, unless `forwardSubagentText` is on. */
  #handedBack({ agentId, resolvedModel, content, usage }: z.infer<typeof handBackSchema>): void {
    const heard = this.#speakers.get(agentId)?.newest;
    const forwarded = heard && !heard.blocks.some(({ type }) => type === "tool_use");
    const reply = forwarded ? heard : this.#open(agentId, { id: `after ${heard?.id}`, model: resolvedModel, usage });
    if (!forwarded) reply.blocks.push(...content);
    reply.output = usage.output_tokens;
  }

  #open(agentId: string | undefined, { id, model, usage }: { id: string; model: string; usage: object }): HeardReply {
    const before = this.#speakers.get(agentId);
    if (before?.newest.id === id) return before.newest;
    const newest = { id, modelId: model, blocks: [], usage: anthropicFormat.readUsage(usage) ?? usageFromTotals({}) };
    this.#speakers.set(agentId, { newest, spent: before ? before.spent + usageOf(before.newest).output : 0 });
    return newest;
  }
}
