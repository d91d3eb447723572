import { z } from "zod";
import type { RecordedToolCall } from "../recorded-run.js";
import { addAsOutput, addChatMessage, chatCompletion, chatMessage } from "./chat-message.js";
import { Conversation } from "./conversation.js";
import { label, optional, textOf, time, toolCall } from "./fields.js";
import { check, type DocumentFormat, isObject } from "./format.js";

const trajectory = z.object({
  info: optional(
    z.object({
      exit_status: optional(z.string()),
      mini_version: optional(z.string()),
      config: optional(z.object({ model: optional(z.object({ model_name: optional(z.string()) })) })),
    }),
  ),
  trajectory_format: optional(z.string()),
  instance_id: optional(label),
  messages: z.array(z.unknown()),
});

const message = chatMessage.extend({
  extra: optional(
    z.object({
      actions: optional(z.array(z.object({ command: z.string() }))),
      response: optional(z.preprocess((value) => (isObject(value) ? value : undefined), optional(chatCompletion))),
      timestamp: time,
    }),
  ),
});

/** The one `bash` fence of a reply. With none or several, the agent ran nothing and reported a format error. */
function fencedCommands(text: string): string[] {
  const commands: string[] = [];
  const opening = /```bash[^\S\n]*\n/g;
  while (commands.length < 2 && opening.test(text)) {
    const end = text.indexOf("\n```", opening.lastIndex);
    if (end < 0) break;
    commands.push(text.slice(opening.lastIndex, end).trim());
    opening.lastIndex = end + "\n```".length;
  }
  return commands.length === 1 ? commands : [];
}

export const miniSweAgent: DocumentFormat = {
  recognises: (value) =>
    isObject(value) &&
    ((typeof value.trajectory_format === "string" && value.trajectory_format.startsWith("mini-swe-agent")) ||
      (isObject(value.info) && "mini_version" in value.info)),

  read(value, warn) {
    const { info, trajectory_format: layout, instance_id: taskId, messages } = check(trajectory, value);
    const major = /^\d+(?=\.)/.exec(info?.mini_version ?? "")?.[0];
    const isV1 = major ? Number(major) < 2 : layout === "mini-swe-agent-1";
    const conversation = new Conversation(warn);
    messages.forEach((given, index) => {
      if (isObject(given) && given.role === "exit") return;
      const { extra, ...chat } = check(message, given, "messages", index);
      if (chat.role !== "assistant") {
        // Only an action that was written in text has its output in a user message.
        const [open] = conversation.unanswered;
        (open?.startsWith("text_") ? addAsOutput : addChatMessage)(conversation, chat, warn);
        return;
      }
      const commands = isV1
        ? fencedCommands(textOf(chat.content, warn))
        : extra?.actions?.map(({ command }) => command);
      const written: RecordedToolCall[] | undefined = commands?.map((command, place) =>
        toolCall(`text_${index}_${place}`, "bash", { command }),
      );
      const answer = extra?.response?.choices?.[0]?.message;
      addChatMessage(conversation, chat, warn, {
        ...(!chat.tool_calls?.length && { toolCalls: written }),
        reasoning: answer?.reasoning_content ?? answer?.reasoning,
        model: extra?.response?.model ?? info?.config?.model?.model_name,
        usage: extra?.response?.usage,
        time: extra?.response?.created ?? extra?.timestamp,
      });
    });
    return [
      {
        format: isV1 ? "mini-swe-agent-v1" : "mini-swe-agent-v2",
        agent: `mini-swe-agent ${info?.mini_version ?? ""}`.trim(),
        task: conversation.task,
        taskId,
        exitStatus: info?.exit_status,
        calls: conversation.calls,
      },
    ];
  },
};
