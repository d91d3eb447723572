import type { AgentInputItem, Model, ModelRequest } from "@openai/agents";
import { isReadOutput, type RequestView } from "@rb/core";
import { modelFacts } from "@rb/providers";
import { changesMessages, editsOf, replaceTextParts } from "@rb/providers/internal";
import type { Plan } from "@rb/types";
import { type Piece, viewItems } from "../items/view-items.js";

/** OpenAI's own reasoning items bind nothing. Claude's, behind a gateway or the AI SDK extension, do. */
const isSigned = (item: AgentInputItem): boolean =>
  item.type === "reasoning" && /"(?:signature|redactedData)":/.test(JSON.stringify(item.providerData ?? {}));

export function viewRequest(request: ModelRequest, model: string | undefined): RequestView<ModelRequest, Model> {
  const { input, systemInstructions: system, tools } = request;
  const items: AgentInputItem[] = typeof input === "string" ? [{ role: "user", content: input }] : input;
  const pieces: Piece[] = [
    ...(system ? [{ items: [], message: { role: "system", text: system } } as const] : []),
    ...viewItems(items),
  ];
  return {
    transcript: {
      messages: pieces.map(({ message }) => message),
      model,
      bound: modelFacts(model).bindsHistory && items.some(isSigned),
      canFold: true,
      toolNames: [
        ...tools.filter((tool) => !isReadOutput(tool)).map(({ name }) => name),
        ...request.handoffs.map(({ toolName }) => toolName),
      ],
      ...(tools.some(isReadOutput) && { readOutput: "added" }),
    },
    threadId: request.previousResponseId ?? request.conversationId,
    mayOpenThread: request.modelSettings.store !== false,
    apply: (plan) => ({
      ...request,
      ...(changesMessages(plan) && { input: applyToItems(items, pieces, plan) }),
      ...(plan.systemSuffix && { systemInstructions: [system, plan.systemSuffix].filter(Boolean).join("\n\n") }),
      ...(plan.withoutReadOutput && { tools: tools.filter((tool) => !isReadOutput(tool)) }),
    }),
  };
}

/** Items that the plan does not name stay the caller's own objects. */
function applyToItems(items: readonly AgentInputItem[], pieces: readonly Piece[], plan: Plan): AgentInputItem[] {
  const { results, notes, leftOut, withoutThinking } = editsOf(plan);
  const sent = items.map((item) => [item]);
  const opening: AgentInputItem[] = [];
  pieces.forEach(({ items: own }, index) => {
    for (const at of own) {
      const item = items[at] as AgentInputItem;
      const goes = leftOut.has(index) || (withoutThinking.has(index) && item.type === "reasoning");
      sent[at] = goes ? [] : [withText(item, results.get(index))];
    }
  });
  for (const [after, content] of notes) {
    const at = placeAfter(items, pieces[after]?.items.at(-1) ?? -1);
    (sent[at] ?? opening).push({ type: "message", role: "user", content });
  }
  return [...opening, ...sent.flat()];
}

/** A tool search that the client answered is no message, but a note must not part it from its call. */
function placeAfter(items: readonly AgentInputItem[], index: number): number {
  let last = index;
  while (items[last + 1]?.type === "tool_search_output") last++;
  return last;
}

function withText(item: AgentInputItem, text: string | undefined): AgentInputItem {
  if (text === undefined) return item;
  if (item.type === "shell_call_output")
    return { ...item, output: item.output.map((command) => ({ ...command, stdout: text, stderr: "" })) };
  if (item.type !== "function_call_result") return item;
  const { output } = item;
  if (typeof output === "string" || Array.isArray(output)) return { ...item, output: replaceTextParts(output, text) };
  return output.type === "text" ? { ...item, output: { ...output, text } } : item;
}
