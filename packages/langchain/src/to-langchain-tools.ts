import { type DynamicStructuredTool, tool } from "@langchain/core/tools";
import { messageOf, type Tool } from "@rb/types";

/** Turns rb's neutral tools into LangChain's. An error that one throws goes back to the model as text. */
export function toLangchainTools(tools: readonly Tool[]): DynamicStructuredTool[] {
  return tools.map((neutral) =>
    tool(
      async (input, { signal, configurable }) => {
        const thread: unknown = configurable?.thread_id;
        try {
          return await neutral.run(input, { signal, threadId: thread === undefined ? undefined : String(thread) });
        } catch (error) {
          signal?.throwIfAborted();
          return `Error: ${messageOf(error)}`;
        }
      },
      { name: neutral.name, description: neutral.description, schema: neutral.input },
    ),
  );
}
