// What may surround a list of messages, whichever library's they are.
import { z } from "zod";
import type { Format } from "../recorded-run.js";
import { Conversation } from "./conversation.js";
import { content, label, optional, textOf } from "./fields.js";
import { check, type FoundRun, isObject, type Warn } from "./format.js";

const envelope = z.object({
  id: optional(label),
  agent: optional(z.string()).catch(undefined),
  model: optional(z.string()),
  task: optional(label).catch(undefined),
  outcome: optional(z.string()),
  exit_status: optional(label),
  system: content,
  /** The AI SDK's name for the system prompt. */
  instructions: optional(z.string()).catch(undefined),
});

/** A bare list, an object's `messages`, or those of a LangGraph state. Empty for anything else. */
export function messagesIn(value: unknown): unknown[] {
  const list = isObject(value) ? (value.messages ?? (isObject(value.values) && value.values.messages)) : value;
  return Array.isArray(list) ? list : [];
}

const known = (name: string | undefined) => (name === "unknown" ? undefined : name);

/** A conversation that holds the system prompt, if there is one, and is ready for `messages`. */
export function openMessageList(value: unknown, warn: Warn) {
  const run = check(envelope, Array.isArray(value) ? {} : value);
  const conversation = new Conversation(warn);
  if (run.system.length > 0) conversation.prompt("system", textOf(run.system, warn));
  else if (run.instructions) conversation.prompt("system", run.instructions);
  return {
    id: run.id,
    model: known(run.model),
    messages: messagesIn(value),
    conversation,
    finish: (format: Format): FoundRun => ({
      id: run.id,
      format,
      agent: known(run.agent),
      task: conversation.task,
      taskId: run.task,
      outcome: run.outcome,
      exitStatus: run.exit_status,
      calls: conversation.calls,
    }),
  };
}
