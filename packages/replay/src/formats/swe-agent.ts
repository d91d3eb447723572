// SWE-agent's `.traj` file. Its `history` is what the model saw; its `trajectory` repeats that.
import { z } from "zod";
import { parseJson } from "../files/parse-json.js";
import { TranscriptError } from "../files/transcript-error.js";
import { addAsOutput, addChatMessage, chatMessage } from "./chat-message.js";
import { Conversation } from "./conversation.js";
import { optional, textOf, toolCall } from "./fields.js";
import { check, type DocumentFormat, isObject } from "./format.js";

const text = optional(z.string());

const settings = z.object({
  agent: optional(z.object({ model: optional(z.object({ name: text })) })),
  problem_statement: optional(z.object({ id: text })),
});

function fromJsonText(value: unknown): unknown {
  const parsed = typeof value === "string" ? parseJson(value) : undefined;
  return parsed?.status === "whole" ? parsed.value : value;
}

const trajectory = z.object({
  history: z.array(
    chatMessage.extend({ action: text, is_demo: optional(z.boolean()), tool_call_ids: optional(z.array(z.string())) }),
  ),
  info: optional(z.object({ exit_status: text, swe_agent_version: text })),
  replay_config: z.preprocess(fromJsonText, optional(settings)).catch(undefined),
});

export const sweAgent: DocumentFormat = {
  recognises: (value) =>
    isObject(value) &&
    Array.isArray(value.trajectory) &&
    (Array.isArray(value.history) || (isObject(value.trajectory[0]) && "observation" in value.trajectory[0])),

  read(value, warn) {
    if (isObject(value) && !value.history) throw new TranscriptError('a SWE-agent trajectory with no "history"');
    const { history, info, replay_config: config } = check(trajectory, value);
    const closing = history.findLastIndex(({ role }) => role === "assistant");
    const conversation = new Conversation(warn);
    for (const [index, { action, is_demo: copied, tool_call_ids: ids, ...chat }] of history.entries()) {
      if (chat.role !== "assistant") {
        addAsOutput(conversation, { ...chat, tool_call_id: ids?.[0] ?? chat.tool_call_id }, warn);
        continue;
      }
      const native = Boolean(chat.tool_calls?.length);
      // The harness writes this closing message in the model's name.
      if (index === closing && !native && /^Exit due to /.test(textOf(chat.content, warn))) break;
      const command = native ? undefined : action?.trim();
      addChatMessage(conversation, chat, warn, {
        ...(command && { toolCalls: [toolCall(`text_${index}`, "bash", { command })] }),
        copied,
        model: config?.agent?.model?.name,
      });
    }
    return [
      {
        format: "swe-agent",
        agent: `SWE-agent ${info?.swe_agent_version ?? ""}`.trim(),
        task: conversation.task,
        taskId: config?.problem_statement?.id,
        exitStatus: info?.exit_status,
        calls: conversation.calls,
      },
    ];
  },
};
