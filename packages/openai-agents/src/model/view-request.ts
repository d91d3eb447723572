import type { AgentInputItem, Model, ModelRequest } from "@openai/agents";
import { isReadOutput, type RequestView, replaceTextParts } from "@rb/core/internal";
import type { Plan } from "@rb/types";
import { type Piece, viewItems } from "../items/view-items.js";

/** OpenAI's own reasoning items bind nothing. Claude's, behind a gateway or the AI SDK extension, do. */
const isSigned = (item: AgentInputItem): boolean =>
  item.type === "reasoning" && /"(?:signature|redactedData)":/.test(JSON.stringify(item.providerData ?? {}));

export function viewRequest(request: ModelRequest, model: string | undefined): RequestView<Model, ModelRequest> {
  const { input, systemInstructions: system, tools } = request;
  const items: AgentInputItem[] = typeof input === "string" ? [{ role: "user", content: input }] : input;
  const pieces: Piece[] = [
    ...(system ? [{ item: -1, message: { role: "system", text: system } } as const] : []),
    ...viewItems(items),
  ];
  return {
    transcript: {
      messages: pieces.map(({ message }) => message),
      model,
      bound: items.some(isSigned),
      ...(tools.some(isReadOutput) && { readOutput: "added" }),
    },
    threadId: request.previousResponseId ?? request.conversationId,
    apply: (plan) => ({
      ...request,
      ...(plan.results.length + plan.notes.length > 0 && { input: applyToItems(items, pieces, plan) }),
      ...(plan.systemSuffix && { systemInstructions: [system, plan.systemSuffix].filter(Boolean).join("\n\n") }),
      ...(plan.withoutReadOutput && { tools: tools.filter((tool) => !isReadOutput(tool)) }),
    }),
  };
}

/** Items that the plan does not name stay the caller's own objects. */
function applyToItems(items: readonly AgentInputItem[], pieces: readonly Piece[], plan: Plan): AgentInputItem[] {
  const results = new Map(plan.results.map(({ index, text }) => [pieces[index]?.item, text]));
  const notes = new Map(plan.notes.map(({ after, text }) => [placeAfter(items, pieces[after]?.item ?? -1), text]));
  const noteAt = (index: number): AgentInputItem[] => {
    const content = notes.get(index);
    return content === undefined ? [] : [{ type: "message", role: "user", content }];
  };
  return [...noteAt(-1), ...items.flatMap((item, index) => [withText(item, results.get(index)), ...noteAt(index)])];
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
