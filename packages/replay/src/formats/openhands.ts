// OpenHands event streams: the application's `action` and `observation` events, and the agent SDK's, which have a `kind`.
import { z } from "zod";
import { addChatMessage, chatCompletion, chatMessage, chatReply } from "./chat-message.js";
import { Conversation } from "./conversation.js";
import { content, label, optional, textOf, time, toolCall } from "./fields.js";
import { check, type DocumentFormat, isObject, type Warn } from "./format.js";

const text = optional(z.string());

const appEvent = z.object({
  id: optional(label),
  source: z.enum(["agent", "user", "environment"]),
  timestamp: time,
  action: text,
  observation: text,
  cause: optional(label),
  message: text,
  content: text,
  args: optional(z.record(z.string(), z.unknown())),
  extras: optional(
    z.object({ formatted_output_and_error: text, metadata: optional(z.object({ exit_code: optional(z.number()) })) }),
  ),
  tool_call_metadata: optional(
    z.object({ tool_call_id: z.string(), function_name: z.string(), model_response: optional(chatCompletion) }),
  ),
});

type AppEvent = z.output<typeof appEvent>;

/** What the application does for itself, with no model call behind it. */
const HOUSEKEEPING = /^(null|recall|change_agent_state|condensation.*)$/;

function addAction(conversation: Conversation, event: AppEvent, action: string, warn: Warn): void {
  const { thought, content: said, ...input } = event.args ?? {};
  const words = typeof said === "string" ? said : (event.message ?? "");
  const { tool_call_metadata: metadata, timestamp } = event;
  const response = metadata?.model_response;
  const answer = response?.choices?.[0]?.message;
  if (action === "system") conversation.prompt("system", words);
  else if (event.source !== "agent") {
    if (action === "message") conversation.prompt("user", words);
  } else if (metadata && answer) {
    // Each of a reply's parallel actions repeats the whole reply.
    if (conversation.unanswered.has(metadata.tool_call_id)) return;
    conversation.reply({
      ...chatReply(answer, conversation, warn),
      model: response.model,
      usage: response.usage,
      time: timestamp,
    });
  } else if (action === "message") conversation.reply({ text: words, time: timestamp });
  else if (!HOUSEKEEPING.test(action)) {
    const id = metadata?.tool_call_id ?? `event_${event.id}`;
    const call = toolCall(id, metadata?.function_name ?? action, said ? { ...input, content: said } : input);
    conversation.reply({ text: typeof thought === "string" ? thought : "", toolCalls: [call], time: timestamp });
  }
}

function addAppEvent(conversation: Conversation, event: AppEvent, warn: Warn): void {
  if (event.action) {
    addAction(conversation, event, event.action, warn);
    return;
  }
  if (!event.observation) warn("an event is neither an action nor an observation, so a step may be missing");
  const id = event.tool_call_metadata?.tool_call_id ?? `event_${event.cause}`;
  const failed = event.observation === "error" || (event.extras?.metadata?.exit_code ?? 0) > 0;
  const output = event.extras?.formatted_output_and_error || (event.content ?? "");
  if (conversation.unanswered.has(id)) conversation.result(id, output, failed);
  else if (event.observation === "error") conversation.prompt("user", output, { fromHarness: true });
}

const sdkCall = z.object({
  id: z.string(),
  name: text,
  arguments: text,
  function: optional(z.object({ name: text, arguments: text })),
});

const sdkEvent = chatMessage.pick({ reasoning_content: true, thinking_blocks: true }).extend({
  kind: z.string(),
  timestamp: time,
  system_prompt: optional(z.object({ text: z.string() })),
  llm_message: optional(chatMessage),
  llm_response_id: text,
  thought: content,
  tool_call: optional(sdkCall),
  tool_call_id: text,
  observation: optional(z.object({ content, output: text, is_error: optional(z.boolean()) })),
  error: text,
  rejection_reason: text,
});

function addSdkEvent(conversation: Conversation, event: z.output<typeof sdkEvent>, warn: Warn): void {
  const { tool_call: call, observation, timestamp } = event;
  if (event.system_prompt) conversation.prompt("system", event.system_prompt.text);
  else if (event.llm_message) addChatMessage(conversation, event.llm_message, warn, { time: timestamp });
  else if (call) {
    conversation.reply({
      key: event.llm_response_id,
      text: textOf(event.thought, warn),
      reasoning: event.reasoning_content,
      signed: event.thinking_blocks?.some((block) => block.signature || block.data),
      toolCalls: [
        toolCall(call.id, call.name ?? call.function?.name ?? "", call.arguments ?? call.function?.arguments),
      ],
      time: timestamp,
    });
  } else if (event.tool_call_id) {
    const output = observation
      ? (observation.output ?? textOf(observation.content, warn))
      : (event.error ?? event.rejection_reason);
    conversation.result(event.tool_call_id, output ?? "", observation ? observation.is_error : true);
  }
}

export const isOpenHandsEvent = (value: unknown): boolean =>
  isObject(value) &&
  "source" in value &&
  (typeof value.action === "string" ||
    typeof value.observation === "string" ||
    (typeof value.kind === "string" && value.kind.endsWith("Event")));

/** A list of events, or a line of an evaluation's output, which has them under `history`. */
const eventsOf = (value: unknown): unknown => (isObject(value) ? (value.history ?? value.events) : value);

export const openHands: DocumentFormat = {
  recognises(value) {
    const events = eventsOf(value);
    return Array.isArray(events) && isOpenHandsEvent(events[0]);
  },

  read(value, warn) {
    const conversation = new Conversation(warn);
    (eventsOf(value) as unknown[]).forEach((event, index) => {
      if (isObject(event) && "kind" in event) addSdkEvent(conversation, check(sdkEvent, event, "events", index), warn);
      else addAppEvent(conversation, check(appEvent, event, "events", index), warn);
      if (isObject(event) && (event.action === "condensation" || event.kind === "Condensation")) {
        warn("the agent condensed its history, which is replayed at full length");
      }
    });
    const taskId = isObject(value) ? check(optional(label), value.instance_id, "instance_id") : undefined;
    return [{ format: "openhands", agent: "OpenHands", task: conversation.task, taskId, calls: conversation.calls }];
  },
};
