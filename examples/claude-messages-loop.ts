// A whole agent on Anthropic's SDK, with rb's ready-made loop.
//
//   ANTHROPIC_API_KEY=... npx tsx examples/claude-messages-loop.ts
import Anthropic from "@anthropic-ai/sdk";
import { runMessagesAgentLoop } from "@rb/claude";
import { ReasonBlocks } from "@rb/core";

const session = new ReasonBlocks().session({ agentName: "build-doctor" });
const { finalText, stopReason } = await runMessagesAgentLoop(new Anthropic(), {
  model: "claude-sonnet-4-6",
  messages: [{ role: "user", content: "Why does the build fail?" }],
  toolSpecs: [
    { name: "run_build", description: "Builds the project and returns the log.", input_schema: { type: "object" } },
  ],
  dispatch: () => `${"compiling ... ok\n".repeat(400)}ERROR: cannot find module 'left-pad'\nexit status 1`,
  session,
});

console.log(`${finalText} (${stopReason})`);
console.table(session.stepLog, ["fsmState", "monitorsFired", "tokens", "savedUsd"]);
