// A LangChain agent with one line of rb.
//
//   ANTHROPIC_API_KEY=... npx tsx examples/langchain-agent.ts
import { ChatAnthropic } from "@langchain/anthropic";
import { ReasonBlocks } from "@rb/core";
import { rbMiddleware } from "@rb/langchain";
import { createAgent, tool } from "langchain";
import { z } from "zod";

const runBuild = tool(() => `${"compiling ... ok\n".repeat(400)}ERROR: cannot find module 'left-pad'\nexit status 1`, {
  name: "run_build",
  description: "Builds the project and returns the log.",
  schema: z.object({}),
});

const steering = rbMiddleware(new ReasonBlocks(), { agentName: "build-doctor" });
const agent = createAgent({ model: new ChatAnthropic("claude-sonnet-4-6"), tools: [runBuild], middleware: [steering] });

const { messages } = await agent.invoke({ messages: [{ role: "user", content: "Why does the build fail?" }] });
console.log(messages.at(-1)?.text);
console.table(steering.stepLog, ["fsmState", "monitorsFired", "tokens", "savedUsd"]);
