import type { SDKMessage, SDKUserMessage } from "@anthropic-ai/claude-agent-sdk";
import type { ReasonBlocks } from "@rb/core";
import type { FollowedRun } from "@rb/core/internal";
import { anthropicFormat } from "@rb/providers";
import { viewAnthropicReply } from "@rb/providers/internal";
import type { TranscriptMessage } from "@rb/types";
import { AgentRuns, type AgentRunsHandle, type ClaudeAgentOptions } from "./agent-runs.js";
import { failureOf, type HeardReply, Replies, usageOf } from "./replies.js";
import { watchQuery } from "./watch-query.js";

export interface ClaudeAgentTelemetry extends AgentRunsHandle {
  /** The same query, whose messages rb reads as you iterate over them. */
  wrap<Query extends AsyncIterable<SDKMessage>>(query: Query): Query;
}

/** One agent's messages. Results can arrive between the blocks of a reply, so it is whole only when the next begins. */
class ObservedAgent {
  readonly run: FollowedRun;
  #open: { reply: HeardReply; askedAt: number; latencyMs: number } | undefined;
  #following: TranscriptMessage[] = [];
  #heardAt = Date.now();

  constructor(run: FollowedRun) {
    this.run = run;
  }

  said(reply: HeardReply): void {
    if (this.#open?.reply !== reply) this.commit();
    const askedAt = this.#open?.askedAt ?? this.#heardAt;
    this.#open = { reply, askedAt, latencyMs: Date.now() - askedAt };
  }

  told(messages: readonly TranscriptMessage[]): void {
    this.#following.push(...messages);
    this.#heardAt = Date.now();
  }

  commit(): void {
    if (this.#open) {
      const { reply, askedAt, latencyMs } = this.#open;
      this.run.answer(
        { reply: viewAnthropicReply(reply.blocks), usage: usageOf(reply), modelId: reply.modelId, latencyMs },
        askedAt,
      );
    }
    this.run.messages.push(...this.#following.splice(0));
    this.#open = undefined;
  }
}

const viewTurn = (turn: object) => anthropicFormat.view({ messages: [turn] }).transcript.messages;

const addressOf = (
  message: Pick<SDKUserMessage, "session_id" | "agent_id" | "subagent_type" | "parent_tool_use_id">,
) => ({
  session_id: message.session_id ?? "",
  agent_id: message.agent_id ?? message.parent_tool_use_id ?? undefined,
  agent_type: message.subagent_type,
});

/** Telemetry only: scores and reports each agent of a query, and changes nothing. Pass the prompt as `task`. */
export function claudeAgentTelemetry(rb: ReasonBlocks, run: ClaudeAgentOptions = {}): ClaudeAgentTelemetry {
  const runs = new AgentRuns(rb, { ...run, shadow: true }, (followed) => new ObservedAgent(followed));

  const wrap: ClaudeAgentTelemetry["wrap"] = (query) => {
    const replies = new Replies();
    async function message(heard: SDKMessage): Promise<void> {
      const reply = replies.take(heard);
      if (heard.type === "assistant" && reply) runs.get(addressOf(heard)).said(reply);
      else if (heard.type === "user" && heard.session_id) runs.get(addressOf(heard)).told(viewTurn(heard.message));
      else if (heard.type === "system" && heard.subtype === "init") {
        // The stream does not repeat the prompt.
        const agent = runs.get(heard);
        agent.told(agent.run.messages.length === 0 ? [{ role: "user", text: run.task ?? "" }] : []);
      } else if (heard.type === "system" && heard.subtype === "compact_boundary") {
        const agent = runs.get(heard);
        agent.commit();
        agent.run.messages = agent.run.messages.slice(0, 1);
      } else if (heard.type === "result") {
        for (const [agentId, last] of await replies.lastOfSubAgents()) {
          const subAgent = runs.get({ session_id: heard.session_id, agent_id: agentId });
          subAgent.said(last);
          subAgent.commit();
          subAgent.run.end();
          await subAgent.run.settled();
        }
        const agent = runs.get(heard);
        agent.commit();
        agent.run.end(failureOf(heard));
        await agent.run.settled();
      }
    }
    return watchQuery(query, {
      message,
      end: (id, error) => runs.end(id, error),
      fault: (error) => rb.reportError(error),
    });
  };
  return runs.expose({ wrap });
}
