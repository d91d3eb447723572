import { makeMemoryTools } from "@rb/core";
import { inputSchemaOf, runTool } from "@rb/core/internal";
import type { Tool } from "@rb/types";
import { dynamicTool, type JSONSchema7, jsonSchema, type ToolSet } from "ai";

/** Turns rb's neutral tools into the AI SDK's. Bad input and errors come back to the model as text. */
export const toAiSdkTools = (tools: readonly Tool[]): ToolSet =>
  Object.fromEntries(
    tools.map((own) => [
      own.name,
      dynamicTool({
        description: own.description,
        inputSchema: jsonSchema(inputSchemaOf(own) as JSONSchema7),
        execute: async (input, { abortSignal: signal }) => (await runTool(own, input, { signal })).text,
      }),
    ]),
  );

/** `recall_findings` and `store_finding` on a memory, and `impact_analysis` on an import graph. */
export const makeAiSdkTools = (...sources: Parameters<typeof makeMemoryTools>): ToolSet =>
  toAiSdkTools(makeMemoryTools(...sources));
