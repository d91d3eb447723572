// The SDK's own tool runner, with its server-side thread, steered by a middleware.
//
//   ANTHROPIC_API_KEY=... npx tsx examples/claude-tool-runner.ts
import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { anthropicMiddleware, toClaudeTools } from "@rb/claude";
import { ReasonBlocks } from "@rb/core";
import { z } from "zod";

const runBuild = betaZodTool({
  name: "run_build",
  description: "Builds the project and returns the log.",
  inputSchema: z.object({}),
  run: () => `${"compiling ... ok\n".repeat(400)}ERROR: cannot find module 'left-pad'\nexit status 1`,
});

const steering = anthropicMiddleware(new ReasonBlocks(), { agentName: "build-doctor" });
const client = new Anthropic({ middleware: [steering] });
const reply = await client.beta.messages.toolRunner({
  model: "claude-sonnet-4-6",
  max_tokens: 1024,
  messages: [{ role: "user", content: "Why does the build fail?" }],
  tools: [runBuild, ...toClaudeTools(steering.tools).runnable],
});

for (const block of reply.content) if (block.type === "text") console.log(block.text);
console.table(steering.stepLog, ["fsmState", "monitorsFired", "tokens", "savedUsd"]);
