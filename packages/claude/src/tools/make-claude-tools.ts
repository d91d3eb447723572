import { makeMemoryTools } from "@rb/core";
import { type ClaudeTools, toClaudeTools } from "./to-claude-tools.js";

/** `recall_findings` and `store_finding` on a memory, and `impact_analysis` on an import graph. */
export const makeClaudeTools = (...sources: Parameters<typeof makeMemoryTools>): ClaudeTools =>
  toClaudeTools(makeMemoryTools(...sources));
