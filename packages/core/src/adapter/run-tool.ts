import type { Tool, ToolContext } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import { z } from "zod";

/** Runs a tool on the model's own input. Bad input and errors come back as text for the model; only an abort throws. */
export async function runTool(
  tool: Tool,
  input: unknown,
  context: ToolContext = {},
): Promise<{ text: string; isError: boolean }> {
  try {
    return { text: await tool.run(await tool.input.parseAsync(input), context), isError: false };
  } catch (error) {
    context.signal?.throwIfAborted();
    return { text: `Error: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`, isError: true };
  }
}
