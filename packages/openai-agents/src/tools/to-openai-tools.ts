import { type FunctionTool, type ToolInputParameters, tool } from "@openai/agents";
import { makeMemoryTools } from "@rb/core";
import { inputSchemaOf, runTool } from "@rb/core/internal";
import type { Tool } from "@rb/types";

type LooseSchema = Extract<ToolInputParameters, { additionalProperties: true }>;

/** It fits an agent with any context. */
export type OpenAITool = FunctionTool<unknown, LooseSchema>;

/** Turns rb's neutral tools into the Agents SDK's. Bad input and errors come back to the model as text. */
export const toOpenAITools = (tools: readonly Tool[]): OpenAITool[] =>
  tools.map((own) =>
    tool({
      name: own.name,
      description: own.description,
      // Strict mode refuses optional fields, and the SDK's own check would hide from the model what it got wrong.
      strict: false,
      parameters: { required: [], ...inputSchemaOf(own), additionalProperties: true } as LooseSchema,
      execute: async (input, _context, details) => (await runTool(own, input, { signal: details?.signal })).text,
    }),
  );

/** `recall_findings` and `store_finding` on a memory, and `impact_analysis` on an import graph. */
export const makeOpenAITools = (...sources: Parameters<typeof makeMemoryTools>): OpenAITool[] =>
  toOpenAITools(makeMemoryTools(...sources));
