import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { BaseMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { Runnable, type RunnableConfig } from "@langchain/core/runnables";
import type { CacheTtl } from "@rb/types";
import { fieldsOf, type PlannedMessages } from "../messages/apply-plan.js";
import type { ChatModel, ModelDescription } from "./describe-model.js";
import { ownCacheMarks } from "./own-cache-marks.js";

interface Marking extends Pick<ModelDescription, "markStyle"> {
  readonly marks: PlannedMessages["marks"];
  /** How many marks the request had when it was planned. */
  readonly expected: number;
  readonly settings: object;
}

/**
 * `model`, adding the marks at the last moment. Middleware that runs after rb may add marks of its own or fall back to
 * another provider, and either would make a request with rb's marks in it invalid.
 */
export function withCacheMarks(model: ChatModel, marking: Marking): ChatModel {
  return new Proxy(model, {
    get(target, key) {
      const value = Reflect.get(target, key);
      if (key === "bound" && value) return withCacheMarks(value, marking);
      if (typeof value !== "function" || key === "constructor") return value;
      if (key !== "bindTools") return value.bind(target);
      return (...[tools, options]: Parameters<NonNullable<BaseChatModel["bindTools"]>>) =>
        new MarkingModel(value.call(target, tools, options), tools, {
          ...marking,
          settings: { ...marking.settings, ...options },
        });
    },
  });
}

/** Not a `RunnableLambda`, which would show as a step of its own in the user's traces. */
class MarkingModel extends Runnable {
  lc_namespace = ["rb"];
  readonly #model: Runnable;
  readonly #tools: readonly unknown[];
  readonly #marking: Marking;

  constructor(model: Runnable, tools: readonly unknown[], marking: Marking) {
    super();
    this.#model = model;
    this.#tools = tools;
    this.#marking = marking;
  }

  invoke(input: unknown, config?: RunnableConfig): Promise<unknown> {
    const { marks, markStyle, expected, settings } = this.#marking;
    const isHistory = Array.isArray(input) && input.every((message) => BaseMessage.isInstance(message));
    if (!isHistory || ownCacheMarks(input, this.#tools, settings).length > expected)
      return this.#model.invoke(input, config);
    const ttls = input.map((message, index) =>
      marks.get(index === 0 && message.type === "system" ? "system" : message),
    );
    if (markStyle === "cachePoint") {
      // With this option, ChatBedrockConverse sets three of the four points itself.
      const setsOwn = "cache_control" in settings && settings.cache_control;
      return this.#model.invoke(
        setsOwn ? input : input.map((message, index) => withPoint(message, ttls[index])),
        config,
      );
    }
    const marked = input.map((message, index) => (index < input.length - 1 ? mark(message, ttls[index]) : message));
    // ChatAnthropic's own way to mark the last message, which works for any kind of content.
    const last = ttls.at(-1);
    return this.#model.invoke(marked, { ...config, ...(last && { cache_control: controlFor(last) }) });
  }
}

const controlFor = (ttl: CacheTtl) => ({ type: "ephemeral", ...(ttl === "1h" && { ttl }) });

function withPoint(message: BaseMessage, ttl: CacheTtl | undefined): BaseMessage {
  if (!ttl) return message;
  const blocks = typeof message.content === "string" ? [{ type: "text", text: message.content }] : message.content;
  const point = { type: "cache_point", cachePoint: { type: "default", ...(ttl === "1h" && { ttl }) } };
  const fields = { ...fieldsOf(message), content: [...blocks, point] };
  if (ToolMessage.isInstance(message))
    return new ToolMessage({ ...fields, tool_call_id: message.tool_call_id, status: message.status });
  return message.type === "system" ? new SystemMessage(fields) : new HumanMessage(fields);
}

function mark(message: BaseMessage, ttl: CacheTtl | undefined): BaseMessage {
  if (!ttl) return message;
  const cache_control = controlFor(ttl);
  const { content } = message;
  if (ToolMessage.isInstance(message)) {
    // A ToolMessage has no place for a mark. This is the very block that ChatAnthropic makes of one.
    const block = { type: "tool_result", content, tool_use_id: message.tool_call_id, cache_control };
    return typeof content === "string" ? new HumanMessage({ content: [block] }) : message;
  }
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  const fields = {
    ...fieldsOf(message),
    content: blocks.map((block, index) => (index < blocks.length - 1 ? block : { ...block, cache_control })),
  };
  return message.type === "system" ? new SystemMessage(fields) : new HumanMessage(fields);
}
