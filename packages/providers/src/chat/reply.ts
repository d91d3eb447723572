import { RbError } from "@rb/types";
import { throwIfError } from "../errors.js";
import type { ModelReply } from "../format.js";
import { withList } from "../json/shapes.js";
import type { Assembler } from "../stream-reader.js";
import { chatUsage, inServiceTier } from "../usage.js";
import { type ChatMessage, viewChatReply } from "./messages.js";

interface Completion<Choice> {
  readonly id?: string;
  readonly model?: string;
  readonly choices?: readonly Choice[];
  readonly usage?: unknown;
  readonly service_tier?: unknown;
}

export function readReply(body: unknown): ModelReply {
  throwIfError(body);
  const {
    id,
    model,
    choices,
    usage,
    service_tier: tier,
  } = withList<Completion<{ message?: ChatMessage }>>(body, "choices", "a chat completion");
  const message = choices?.[0]?.message;
  if (!message) throw new RbError("The chat completion holds no message.");
  return {
    reply: viewChatReply(message),
    usage: inServiceTier(chatUsage(usage), tier),
    modelId: model,
    responseId: id,
  };
}

interface CallDelta {
  readonly index?: number;
  readonly id?: string | null;
  readonly function?: { readonly name?: string | null; readonly arguments?: string | null };
  readonly custom?: { readonly name?: string | null; readonly input?: string | null };
}

interface ChoiceDelta {
  readonly index?: number;
  readonly finish_reason?: string | null;
  readonly delta?: {
    readonly content?: unknown;
    readonly reasoning_content?: string | null;
    readonly reasoning?: string | null;
    readonly thinking_blocks?: readonly object[] | null;
    readonly reasoning_details?: readonly object[] | null;
    readonly tool_calls?: readonly CallDelta[] | null;
  };
}

export function assembleReply(): Assembler<Completion<ChoiceDelta>> {
  const whole: { id?: string; model?: string; usage?: unknown; service_tier?: unknown } = {};
  const message = { role: "assistant", content: "", reasoning: "", reasoning_details: [] as object[] };
  const calls: { id: string; name: string; input: string; isCustom: boolean }[] = [];
  const openCalls = new Map<number | undefined, (typeof calls)[number]>();
  let finished = false;

  function addCall({ index, id, function: fn, custom }: CallDelta): void {
    let call = openCalls.get(index);
    // Some servers give every call the same index, or none. A new id then starts the next.
    if (!call || (id && call.id && id !== call.id)) {
      call = { id: "", name: "", input: "", isCustom: Boolean(custom) };
      calls.push(call);
      openCalls.set(index, call);
    }
    call.id ||= id ?? "";
    call.name ||= (fn ?? custom)?.name ?? "";
    call.input += fn?.arguments ?? custom?.input ?? "";
  }

  return {
    add({ id, model, usage, choices, service_tier: tier }) {
      whole.id ||= id;
      whole.model ||= model;
      whole.service_tier = tier ?? whole.service_tier;
      whole.usage = usage ?? whole.usage;
      const { delta, finish_reason: reason } = choices?.find(({ index }) => !index) ?? {};
      if (typeof delta?.content === "string") message.content += delta.content;
      message.reasoning += delta?.reasoning_content ?? delta?.reasoning ?? "";
      message.reasoning_details.push(...(delta?.thinking_blocks ?? []), ...(delta?.reasoning_details ?? []));
      delta?.tool_calls?.forEach(addCall);
      finished ||= Boolean(reason);
      // Usage follows the finish reason, so only `[DONE]` ends the stream.
      return false;
    },
    reply() {
      if (!finished) return undefined;
      const toolCalls = calls.map(({ id, name, input, isCustom }) =>
        isCustom ? { id, custom: { name, input } } : { id, function: { name, arguments: input } },
      );
      return readReply({ ...whole, choices: [{ message: { ...message, tool_calls: toolCalls } }] });
    },
  };
}
