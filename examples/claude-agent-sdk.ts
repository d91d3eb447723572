// A Claude Agent SDK query that rb steers through hooks. It may read and search the current folder, and nothing else.
// This repository leaves out the SDK's platform binary, so name an installed Claude Code:
//
//   ANTHROPIC_API_KEY=... npx tsx examples/claude-agent-sdk.ts /path/to/claude
import { query } from "@anthropic-ai/claude-agent-sdk";
import { claudeAgentHooks } from "@rb/claude/agent-sdk";
import { ReasonBlocks } from "@rb/core";

const steering = claudeAgentHooks(new ReasonBlocks(), { agentName: "explorer" });
const options = steering.options({
  tools: ["Read", "Grep"],
  maxTurns: 20,
  pathToClaudeCodeExecutable: process.argv[2],
});

for await (const message of steering.wrap(query({ prompt: "Where does this project read its settings?", options }))) {
  if (message.type === "result" && message.subtype === "success") console.log(message.result);
}
console.table(steering.stepLog, ["fsmState", "monitorsFired", "tokens", "savedUsd"]);
