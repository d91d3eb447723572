import { type SdkMcpToolDefinition, tool } from "@anthropic-ai/claude-agent-sdk";
import { makeMemoryTools } from "@rb/core";
import { runTool } from "@rb/core/internal";
import { isObject } from "@rb/providers/internal";
import type { Tool } from "@rb/types";

/** Turns rb's neutral tools into those that `createSdkMcpServer` takes. Errors come back to the model as text. */
export const toClaudeAgentSdkTools = (tools: readonly Tool[]): SdkMcpToolDefinition[] =>
  tools.map((own) =>
    tool(
      own.name,
      own.description,
      own.input.shape,
      async (input, extra) => {
        const signal = isObject(extra) && extra.signal instanceof AbortSignal ? extra.signal : undefined;
        const { text, isError } = await runTool(own, input, { signal });
        return { content: [{ type: "text", text }], isError };
      },
      // A deferred tool is one that the model would first have to search for.
      { alwaysLoad: true },
    ),
  );

/** `recall_findings` and `store_finding` on a memory, and `impact_analysis` on an import graph. */
export const makeClaudeAgentSdkTools = (...sources: Parameters<typeof makeMemoryTools>): SdkMcpToolDefinition[] =>
  toClaudeAgentSdkTools(makeMemoryTools(...sources));
