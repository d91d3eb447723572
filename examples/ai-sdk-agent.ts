// An AI SDK agent that rb steers while it streams, and that moves to a stronger model when the run gets hard.
//
//   OPENAI_API_KEY=... npx tsx examples/ai-sdk-agent.ts
import { openai } from "@ai-sdk/openai";
import { aiSdkMiddleware } from "@rb/ai-sdk";
import { ReasonBlocks } from "@rb/core";
import { ToolLoopAgent, tool, wrapLanguageModel } from "ai";
import { z } from "zod";

const run_linter = tool({
  description: "Lints the project and returns the report.",
  inputSchema: z.object({}),
  execute: () => `${"checked file ... clean\n".repeat(400)}error: src/cart.ts:12 'total' is never read\nexit status 1`,
});

const steering = aiSdkMiddleware(new ReasonBlocks(), { modelRouting: { SLOW: openai("gpt-4.1") } });
const agent = new ToolLoopAgent({
  model: wrapLanguageModel({ model: openai("gpt-4.1-mini"), middleware: steering }),
  tools: { run_linter, ...steering.tools },
});

const result = await agent.stream({ prompt: "What does the linter object to?" });
console.log(await result.text);
console.table(steering.stepLog, ["modelId", "fsmState", "monitorsFired", "savedUsd"]);
