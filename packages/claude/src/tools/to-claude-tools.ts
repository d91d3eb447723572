import type Anthropic from "@anthropic-ai/sdk";
import type { BetaRunnableTool } from "@anthropic-ai/sdk/lib/tools/BetaRunnableTool";
import { inputSchemaOf, runTool } from "@rb/core/internal";
import type { Tool, ToolContext } from "@rb/types";

export interface ClaudeTools {
  /** For a request's `tools`. */
  readonly toolSpecs: Anthropic.Tool[];
  /** Runs a tool by name. An unknown name, bad input and the tool's own error all come back as text for the model. */
  readonly dispatch: (name: string, input: unknown, context?: ToolContext) => Promise<string>;
  /** The same tools, for the SDK's `toolRunner`. */
  readonly runnable: BetaRunnableTool<unknown>[];
}

const specOf = (tool: Tool) => ({ name: tool.name, description: tool.description, input_schema: inputSchemaOf(tool) });

/** Turns rb's neutral tools into those of Anthropic's SDK. */
export function toClaudeTools(tools: readonly Tool[]): ClaudeTools {
  const dispatch: ClaudeTools["dispatch"] = async (name, input, context) => {
    const tool = tools.find((candidate) => candidate.name === name);
    return tool ? (await runTool(tool, input, context)).text : `Error: There is no tool named "${name}".`;
  };
  return {
    toolSpecs: tools.map(specOf),
    dispatch,
    runnable: tools.map((tool) => ({
      ...specOf(tool),
      parse: (input) => input,
      run: (input, context) => dispatch(tool.name, input, { signal: context?.signal ?? undefined }),
    })),
  };
}
