import { HumanMessage } from "@langchain/core/messages";
import type { RlmAgent } from "../create-rlm-agent.js";

/** Has the model see `summary` in place of a thread's first messages, as deepagents does when the context is full. */
export async function replaceHistory(agent: RlmAgent, threadId: string, count: number, summary: string): Promise<void> {
  const summaryMessage = new HumanMessage({
    content: `Your own summary of this conversation so far:\n\n${summary}`,
    additional_kwargs: { lc_source: "summarization" },
  });
  const update = { _summarizationEvent: { cutoffIndex: count, summaryMessage, filePath: null } };
  await agent.graph.updateState({ configurable: { thread_id: threadId } }, update);
}
