import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { StepLogEntry } from "@rb/core";
import { type RbMiddleware, toLangchainTools } from "@rb/langchain";
import type { AssistantMessage } from "@rb/types";
import { createAgent } from "langchain";
import type { DemoProject } from "./demo-project.js";
import { TASK } from "./project-files.js";
import { projectTools } from "./project-tools.js";

export const MAX_CALLS = 20;

const SYSTEM_PROMPT = "You fix bugs in a small JavaScript project. Use the tools, and run the tests before you finish.";

export type AgentEvent =
  | { readonly kind: "call"; readonly step: StepLogEntry; readonly reply: AssistantMessage }
  | { readonly kind: "result"; readonly text: string };

interface AgentRun {
  readonly model: BaseChatModel;
  readonly middleware: RbMiddleware;
  readonly project: DemoProject;
  readonly signal: AbortSignal;
}

/** Runs the agent until it answers or has made `MAX_CALLS` calls, and tells of each call and result as it comes. */
export async function* runAgent({ model, middleware, project, signal }: AgentRun): AsyncGenerator<AgentEvent> {
  const tools = toLangchainTools(projectTools(project));
  const agent = createAgent({ model, tools, systemPrompt: SYSTEM_PROMPT, middleware: [middleware] });
  // Each call is two of the graph's steps: the model, then its tools.
  const config = { streamMode: "updates", recursionLimit: 2 * MAX_CALLS, signal } as const;
  let calls = 0;
  try {
    for await (const update of await agent.stream({ messages: [{ role: "user", content: TASK }] }, config)) {
      const nodes: { messages?: BaseMessage[] }[] = Object.values(update);
      for (const message of nodes.flatMap(({ messages = [] }) => messages)) {
        if (ToolMessage.isInstance(message)) yield { kind: "result", text: message.text };
        if (!AIMessage.isInstance(message)) continue;
        const step = middleware.stepLog[calls++];
        const toolCalls = (message.tool_calls ?? []).map(({ id = "", name, args }) => ({ id, name, input: args }));
        if (step) yield { kind: "call", step, reply: { role: "assistant", text: message.text, toolCalls } };
      }
    }
  } catch (error) {
    if (!(error instanceof Error && error.name === "GraphRecursionError")) throw error;
  }
}
