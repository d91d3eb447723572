// The Agent Trajectory Interchange Format, versions 1.x.

import { usageFromTotals } from "@rb/providers";
import { preview } from "@rb/text";
import { z } from "zod";
import { TranscriptError } from "../files/transcript-error.js";
import { Conversation } from "./conversation.js";
import { content, label, optional, recorded, textOf, time, tokens, toolCall } from "./fields.js";
import { check, type DocumentFormat, type FoundRun, isObject, type Warn } from "./format.js";

const text = optional(z.string());

const metrics = z
  .object({
    prompt_tokens: tokens,
    completion_tokens: tokens,
    cached_tokens: tokens,
    extra: optional(z.object({ cache_creation_input_tokens: tokens })),
  })
  .transform(({ prompt_tokens: input, cached_tokens: cacheRead, completion_tokens: output, extra }) =>
    recorded(usageFromTotals({ input, output, cacheRead, cacheWrite: extra?.cache_creation_input_tokens })),
  );

const step = z.object({
  source: z.enum(["system", "user", "agent"]),
  timestamp: time,
  model_name: text,
  message: content,
  reasoning_content: text,
  tool_calls: optional(
    z.array(z.object({ tool_call_id: label, function_name: z.string(), arguments: z.unknown().optional() })),
  ),
  observation: optional(z.object({ results: z.array(z.object({ source_call_id: optional(label), content })) })),
  metrics: optional(metrics),
  is_copied_context: optional(z.boolean()),
  llm_call_count: optional(z.number()),
  extra: optional(z.object({ context_management: optional(z.object({ boundary: text })).catch(undefined) })),
});

const trajectory = z.object({
  schema_version: text,
  session_id: optional(label),
  trajectory_id: optional(label),
  agent: optional(z.object({ name: text, model_name: text })),
  steps: z.array(step),
  subagent_trajectories: optional(z.array(z.unknown())),
});

/**
 * A result need not name its call. Such results go to the calls that have none, in order; where one output covers
 * several calls, as a terminal's does, it goes to the last.
 */
function addResults(conversation: Conversation, { observation }: z.output<typeof step>, warn: Warn): void {
  const results = (observation?.results ?? []).map(({ source_call_id: id, content }) => ({
    id,
    text: textOf(content, warn),
  }));
  const unnamed: string[] = [];
  for (const { id, text } of results) {
    if (id !== undefined && conversation.unanswered.has(id)) conversation.result(id, text);
    else unnamed.push(text);
  }
  if (unnamed.length === 0) return;
  const open = [...conversation.unanswered];
  const without = Math.max(0, open.length - unnamed.length);
  for (const [index, id] of open.entries()) conversation.result(id, unnamed[index - without] ?? "");
  for (const text of unnamed.slice(open.length)) if (text) conversation.prompt("user", text, { fromHarness: true });
}

function readTrajectory(value: unknown, warn: Warn, at: PropertyKey[]): FoundRun[] {
  const { schema_version: version = "ATIF-v1.", agent, steps, ...rest } = check(trajectory, value, ...at);
  if (!version.startsWith("ATIF-v1."))
    throw new TranscriptError(`${preview(version, 40)} is not a known version (known: ATIF-v1.x)`);
  const conversation = new Conversation(warn);
  const systemPrompts = Math.max(
    0,
    steps.findIndex(({ source }) => source !== "system"),
  );
  for (const step of steps) {
    const said = textOf(step.message, warn);
    if (step.extra?.context_management?.boundary === "replace") conversation.rewind(systemPrompts);
    if (step.source !== "agent") conversation.prompt(step.source, said);
    else {
      conversation.reply({
        text: said,
        reasoning: step.reasoning_content,
        toolCalls: step.tool_calls?.map((call) => toolCall(call.tool_call_id, call.function_name, call.arguments)),
        copied: step.is_copied_context || step.llm_call_count === 0,
        model: step.model_name ?? agent?.model_name,
        usage: step.metrics,
        time: step.timestamp,
      });
    }
    addResults(conversation, step, warn);
  }
  const part = at.length > 0 ? `agent-${rest.trajectory_id ?? rest.session_id ?? String(at.at(-1))}` : undefined;
  const subagents = (rest.subagent_trajectories ?? []).flatMap((subagent, index) =>
    readTrajectory(subagent, warn, [...at, "subagent_trajectories", index]),
  );
  return [
    { format: "atif", part, agent: agent?.name, task: conversation.task, calls: conversation.calls },
    ...subagents,
  ];
}

export const atif: DocumentFormat = {
  recognises: (value) =>
    isObject(value) && typeof value.schema_version === "string" && value.schema_version.startsWith("ATIF-"),
  read: (value, warn) => readTrajectory(value, warn, []),
};
