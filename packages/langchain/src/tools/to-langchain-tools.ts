import type { RunnableConfig } from "@langchain/core/runnables";
import { type DynamicStructuredTool, tool } from "@langchain/core/tools";
import type { Tool } from "@rb/types";
import { messageOf } from "@rb/types/internal";

/** `runnerFor` picks the instance that serves one call, for a tool that belongs to the calling run. */
export function toLangchainTool(
  neutral: Tool,
  runnerFor: (config: RunnableConfig) => Tool = () => neutral,
): DynamicStructuredTool {
  return tool(
    async (input, config) => {
      const { signal, configurable } = config;
      const thread: unknown = configurable?.thread_id;
      try {
        return await runnerFor(config).run(input, {
          signal,
          threadId: thread === undefined ? undefined : String(thread),
        });
      } catch (error) {
        signal?.throwIfAborted();
        return `Error: ${messageOf(error)}`;
      }
    },
    { name: neutral.name, description: neutral.description, schema: neutral.input },
  );
}

/** Turns rb's neutral tools into LangChain's. An error that one throws goes back to the model as text. */
export const toLangchainTools = (tools: readonly Tool[]): DynamicStructuredTool[] =>
  tools.map((neutral) => toLangchainTool(neutral));
