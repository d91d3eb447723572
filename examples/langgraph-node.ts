// A StateGraph whose model call goes through rb.
//
//   ANTHROPIC_API_KEY=... npx tsx examples/langgraph-node.ts
import { ChatAnthropic } from "@langchain/anthropic";
import { tool } from "@langchain/core/tools";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ReasonBlocks } from "@rb/core";
import { langgraphModel } from "@rb/langchain";
import { z } from "zod";

const findOrder = tool(() => "Error: the orders service timed out.", {
  name: "find_order",
  description: "Looks up the customer's latest order.",
  schema: z.object({}),
});

const model = langgraphModel(
  new ReasonBlocks(),
  { model: new ChatAnthropic("claude-sonnet-4-6"), tools: [findOrder] },
  { agentName: "support", taskProfile: "qa" },
);
const graph = new StateGraph(MessagesAnnotation)
  .addNode("agent", async ({ messages }, config) => ({ messages: [await model.invoke(messages, config)] }))
  .addNode("tools", new ToolNode(model.tools))
  .addEdge(START, "agent")
  .addConditionalEdges("agent", toolsCondition)
  .addEdge("tools", "agent")
  .compile();

const { messages } = await graph.invoke({ messages: [{ role: "user", content: "Where is my order?" }] });
console.log(messages.at(-1)?.text);
console.table(model.stepLog, ["fsmState", "monitorsFired", "tokens"]);
