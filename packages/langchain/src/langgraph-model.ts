import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessageLike, coerceMessageLikeToMessage } from "@langchain/core/messages";
import { ensureConfig, type RunnableConfig } from "@langchain/core/runnables";
import type { ClientTool } from "@langchain/core/tools";
import type { ReasonBlocks } from "@rb/core";
import { RbError } from "@rb/types";
import { objectOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import type { ServedRuns } from "./runs/live-runs.js";
import { makePreset, stackOf } from "./runs/preset.js";
import type { LangchainRunOptions, PerRun } from "./runs/run-options.js";
import { steerCall } from "./runs/steer-call.js";
import { readOutputTool } from "./tools/read-output-tool.js";

export interface LanggraphModelOptions {
  /** A chat model with no tools bound. */
  model: BaseChatModel;
  tools?: readonly ClientTool[];
  /** What you would pass to `bindTools` after the tools, such as `tool_choice`. */
  callOptions?: Readonly<Record<string, unknown>>;
}

export interface LanggraphModel extends ServedRuns {
  /** Your tools and `read_output`. Give these to the graph's `ToolNode`. */
  readonly tools: ClientTool[];
  /** One steered model call. Put the reply in the graph's state as it is: it carries the run's record. */
  invoke(messages: readonly BaseMessageLike[], config?: RunnableConfig): Promise<AIMessage>;
}

const schema = z.strictObject({
  model: objectOption<BaseChatModel>("invoke", "bindTools"),
  tools: z.array(objectOption<ClientTool>("invoke")).default([]),
  callOptions: z.record(z.string(), z.unknown()).optional(),
});

/** `rbMiddleware` for the model call of a `StateGraph` node. It stands in for `model.bindTools(tools)`. */
export function langgraphModel<Context = unknown>(
  rb: ReasonBlocks,
  options: LanggraphModelOptions,
  run: PerRun<LangchainRunOptions, Context> = {},
): LanggraphModel {
  const { model, tools: own, callOptions } = parseOptions(schema, options);
  const named = (given: LangchainRunOptions) => ({ framework: "langgraph", ...given });
  const preset = makePreset<Context>(
    "steering",
    rb,
    typeof run === "function" ? (runtime) => named(run(runtime)) : named(run),
  );
  const tools = own.some(({ name }) => name === readOutputTool.name) ? own : [...own, readOutputTool];

  const invoke: LanggraphModel["invoke"] = (input, config) => {
    const messages = input.map(coerceMessageLikeToMessage);
    const runtime = { context: undefined, ...ensureConfig(config) };
    const request = { model, messages, tools, history: messages, settings: { ...callOptions, ...config }, runtime };
    return steerCall(stackOf(preset), request, async (outgoing) => {
      const target = outgoing.model as BaseChatModel;
      if (!target.bindTools) throw new RbError("A routed model must be a chat model with bindTools().");
      const reply = await target.bindTools(outgoing.tools, callOptions).invoke([...outgoing.messages], config);
      if (!AIMessage.isInstance(reply)) throw new RbError("The model gave no AIMessage.");
      return reply;
    });
  };
  return preset.runs.showOn({ tools, invoke });
}
