import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { StructuredTool } from "@langchain/core/tools";
import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import type { ReasonBlocks } from "@rb/core";
import type { RlmToolsOptions } from "@rb/rlm";
import { objectOption } from "@rb/types/internal";
import type { BackendProtocolV2, CompiledSubAgent, SubAgent } from "deepagents";
import type { InterruptOnConfig } from "langchain";
import { z } from "zod";

export type InterruptOn = Record<string, boolean | InterruptOnConfig>;

export interface RlmAgentOptions extends Omit<RlmToolsOptions, "subQueryModel" | "files"> {
  /** An instance, `provider:id` or `provider/id`. */
  model: BaseChatModel | string;
  /** Answers sub-queries. Default: `model`. */
  subQueryModel?: BaseChatModel | string;
  /** Your own LangChain tools. Their long results become contexts. */
  tools?: readonly StructuredTool[];
  systemPrompt?: string;
  /** Replaces the part of the system prompt that explains contexts. */
  rlmSystemPrompt?: string;
  /** Besides the general-purpose one. Each call of a sub-agent has its own contexts. */
  subagents?: readonly (SubAgent | CompiledSubAgent)[];
  /** Folders of the backend that hold skills, each a folder with a `SKILL.md`. */
  skills?: readonly string[];
  /** Files of the backend, such as `/AGENTS.md`, that go into the system prompt. */
  memory?: readonly string[];
  /** Where files are, and commands run. Default: files in the thread's state, and no commands. */
  backend?: BackendProtocolV2;
  /** Saves threads, with their contexts. */
  checkpointer?: BaseCheckpointSaver;
  /** Tools that wait for approval, in sub-agents too. It needs a checkpointer. */
  interruptOn?: InterruptOn;
  /**
   * Sends short descriptions of the everyday tools, and only the names of the other built-in ones, which the model
   * reaches through `use_tool`. Keep it the same for all of a thread. Default false.
   */
  toolsOnDemand?: boolean;
  /** Steers the agent and its sub-agents. */
  rb?: ReasonBlocks;
}

const model = z.custom<BaseChatModel | string>(
  (value) => (typeof value === "string" ? value !== "" : typeof (value as BaseChatModel | null)?.invoke === "function"),
  'expected a chat model, "provider:id" or "provider/id"',
);

const interruptOn: z.ZodType<InterruptOn> = z.record(
  z.string(),
  z.custom<InterruptOn[string]>(
    // LangChain asks for no approval at all when `allowedDecisions` is missing.
    (value) => typeof value === "boolean" || Array.isArray((value as InterruptOnConfig | null)?.allowedDecisions),
    "expected true, false or an object with allowedDecisions",
  ),
);

/** Loose, because the rest are the options of `createRlmTools`, which checks them. */
export const optionsSchema = z.looseObject({
  model,
  subQueryModel: model.optional(),
  tools: z.array(objectOption<StructuredTool>("invoke")).default([]),
  systemPrompt: z.string().optional(),
  rlmSystemPrompt: z.string().optional(),
  subagents: z
    .array(
      z.custom<SubAgent | CompiledSubAgent>(
        (value) => typeof (value as SubAgent | null)?.name === "string",
        "expected a sub-agent with a name",
      ),
    )
    .default([]),
  skills: z.array(z.string()).optional(),
  memory: z.array(z.string()).optional(),
  backend: objectOption<BackendProtocolV2>("ls", "read", "readRaw", "write", "glob").optional(),
  files: z.undefined("files come from the backend").optional(),
  checkpointer: objectOption<BaseCheckpointSaver>("getTuple", "put").optional(),
  interruptOn: interruptOn.default({}),
  toolsOnDemand: z.boolean().default(false),
  rb: objectOption<ReasonBlocks>("session").optional(),
});
