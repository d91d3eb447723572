import type { DynamicStructuredTool } from "@langchain/core/tools";
import { makeMemoryTools } from "@rb/core";
import { toLangchainTools } from "./to-langchain-tools.js";

/** `recall_findings` and `store_finding` on a memory, and `impact_analysis` on an import graph. */
export const makeLangchainTools = (...sources: Parameters<typeof makeMemoryTools>): DynamicStructuredTool[] =>
  toLangchainTools(makeMemoryTools(...sources));
