export type { AgentRunsHandle, ClaudeAgentOptions } from "./agent-runs.js";
export { type ClaudeAgentHooks, claudeAgentHooks } from "./claude-agent-hooks.js";
export { type ClaudeAgentTelemetry, claudeAgentTelemetry } from "./claude-agent-telemetry.js";
export { makeClaudeAgentSdkTools, toClaudeAgentSdkTools } from "./to-claude-agent-sdk-tools.js";
