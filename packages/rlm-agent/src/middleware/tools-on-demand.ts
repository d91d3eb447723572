import { ToolMessage } from "@langchain/core/messages";
import { type StructuredTool, tool } from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { z } from "zod";

const USE_TOOL = "use_tool";
const EVERYDAY = ["load_file_context", "peek_context", "search_context", "exec_code"];
/** For the names that do not explain themselves. */
const HINTS: Record<string, string> = {
  task: "hand a job to a sub-agent",
  rg_search: "search files by regular expression",
  finalize: "answer with a variable's value",
};

export const BRIEF_FILE_TOOLS = {
  ls: "List a folder.",
  read_file:
    "Read lines of a file of any size, or an image or PDF. The first line, @@ ... @@, is not part of the file.",
  write_file: "Create a file, or replace all of it.",
  edit_file: "Replace exact text in a file. Read it first, and keep its indentation.",
  glob: "Find files by a pattern, such as **/*.py.",
  grep: "Find literal text, not a regular expression, in files of any size.",
};

const request = z.object({ name: z.string(), input: z.looseObject({}).optional() });

const threadMark = z.object({ _toolsOnDemand: z.boolean().optional() });

/** Whether a saved thread was run with `toolsOnDemand`. It must go on with the tools that it has been sent. */
export const hasToolsOnDemand = (state: Record<string, unknown>): boolean => state._toolsOnDemand === true;

/** The call that a `use_tool` call stands for. Any other call is itself. */
export function throughUseTool<Call extends { name: string; args: Record<string, unknown> }>(call: Call): Call {
  const asked = call.name === USE_TOOL ? request.safeParse(call.args).data : undefined;
  return asked?.input ? { ...call, name: asked.name, args: asked.input } : call;
}

/**
 * Keeps the rarer of these tools out of each request, behind one that describes and calls them. Adding a definition
 * when it is needed would change the start of the request, which costs the cache and can void signed thinking.
 */
export function toolsOnDemandMiddleware(
  names: readonly string[],
  allTools: () => readonly StructuredTool[],
): AgentMiddleware {
  const hidden = names.filter((name) => !EVERYDAY.includes(name));
  const listed = hidden.map((name) => (HINTS[name] ? `${name} (${HINTS[name]})` : name)).join(", ");

  function describe({ name }: z.infer<typeof request>): string {
    const found = hidden.includes(name) && allTools().find((each) => each.name === name);
    if (!found) throw new Error(`${USE_TOOL} has no tool "${name}". Call a tool of your own list directly.`);
    const schema = JSON.stringify(toJsonSchema(found.schema));
    return `${found.description}\n\nNothing ran. To run it, call ${USE_TOOL} again with this input ({} for none): ${schema}`;
  }

  return createMiddleware({
    name: "ToolsOnDemandMiddleware",
    stateSchema: threadMark,
    beforeAgent: () => ({ _toolsOnDemand: true }),
    tools: [
      tool(describe, {
        name: USE_TOOL,
        description: `More tools. Give only a name to read what that tool does and takes, then add its input to run it: ${listed}.`,
        schema: request,
      }),
    ],
    wrapModelCall: (call, handler) =>
      handler({ ...call, tools: call.tools.filter(({ name }) => !hidden.includes(String(name))) }),
    async wrapToolCall(call, handler) {
      const toolCall = throughUseTool(call.toolCall);
      if (toolCall === call.toolCall || !hidden.includes(toolCall.name)) return handler(call);
      const result = await handler({ ...call, toolCall, tool: undefined });
      // Some providers pair a result with its call by name.
      if (ToolMessage.isInstance(result)) result.name = USE_TOOL;
      return result;
    },
  });
}
