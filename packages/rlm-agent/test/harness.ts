import { setMaxListeners } from "node:events";
import { ChatAnthropic } from "@langchain/anthropic";
import type { BaseMessage } from "@langchain/core/messages";
import { createRlmAgent, type RlmAgentOptions } from "@rb/rlm-agent";
import { type FakeReply, type FakeScript, startFakeProvider } from "@rb/testing";
import { onTestFinished } from "vitest";

// LangGraph listens on one signal for each parallel tool call.
setMaxListeners(1_000);

export const call = (name: string, input: object = {}): FakeReply => ({ toolCalls: [{ name, input }] });
export const calls = (...replies: FakeReply[]): FakeReply => ({ toolCalls: replies.flatMap((r) => r.toolCalls ?? []) });
export const delegate = (reply: FakeReply, subagent_type = "general-purpose"): FakeReply =>
  call("task", { description: JSON.stringify(reply), subagent_type });

/** A model that makes the reply that the user's message spells out as JSON, and then repeats the results. */
const obedient: FakeScript = ({ messages }) => {
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const results = messages.slice(asked).filter(({ role }) => role === "tool");
  return results.length > 0 ? results.map(({ text }) => text).join("\n") : JSON.parse(messages[asked]?.text ?? "");
};

export async function harness(options: Partial<RlmAgentOptions> = {}, script = obedient) {
  const fake = await startFakeProvider(script);
  const model = new ChatAnthropic({
    model: "claude-sonnet-5-5",
    apiKey: "none",
    anthropicApiUrl: fake.url,
    maxRetries: 0,
  });
  const agent = createRlmAgent({ model, autoInjectExecMetadata: false, ...options });
  onTestFinished(async () => {
    agent.contexts.close();
    await fake.close();
  });
  const start = (ask: FakeReply | string, thread_id?: string, signal?: AbortSignal) =>
    agent.invoke(
      { messages: [{ role: "user", content: typeof ask === "string" ? ask : JSON.stringify(ask) }] },
      { configurable: { thread_id }, signal },
    );
  const ask = async (...args: Parameters<typeof start>) => lastText(await start(...args));
  return { fake, agent, start, ask };
}

export const lastText = ({ messages }: { messages: BaseMessage[] }): string => messages.at(-1)?.text ?? "";
