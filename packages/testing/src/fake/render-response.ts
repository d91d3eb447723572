import { type Answer, halves, type Json, type Rendered } from "./dialect.js";
import type { Content } from "./openai-content.js";

export interface Item extends Json {
  readonly type?: string;
  readonly id?: string;
  readonly role?: "system" | "developer" | "user" | "assistant";
  readonly content?: Content;
  readonly summary?: Content;
  readonly call_id?: string;
  readonly name?: string;
  readonly arguments?: string;
  readonly input?: string;
  readonly output?: Content;
  /** Those of an `additional_tools` item. */
  readonly tools?: readonly ToolSpec[];
}

export interface ToolSpec {
  readonly type: string;
  readonly name?: string;
  /** A namespace's tools. */
  readonly tools?: readonly ToolSpec[];
}

export function outputOf({ seed, thinking, text, toolCalls, compaction }: Answer): Item[] {
  if (compaction !== undefined) return [{ type: "compaction", id: `cmp_${seed}`, encrypted_content: compaction }];
  const items: Item[] = [];
  if (thinking !== undefined) {
    const summary = [{ type: "summary_text", text: thinking }];
    items.push({ type: "reasoning", id: `rs_${seed}`, summary, encrypted_content: `sealed_${seed}` });
  }
  if (text || toolCalls.length === 0) {
    const content = [{ type: "output_text", text, annotations: [] }];
    items.push({ type: "message", id: `msg_${seed}`, role: "assistant", status: "completed", content });
  }
  for (const { id, name, input, custom, namespace } of toolCalls)
    items.push({
      ...(custom
        ? { type: "custom_tool_call", id: `ctc_${id}`, input: String(input) }
        : { type: "function_call", id: `fc_${id}`, arguments: JSON.stringify(input) }),
      call_id: id,
      name,
      ...(namespace && { namespace }),
      status: "completed",
    });
  return items;
}

export function renderResponse(model: string, answer: Answer, output: readonly Item[]): Rendered {
  const { fresh, cacheRead, cacheWrite, output: outputTokens } = answer.usage;
  const usage = {
    input_tokens: fresh + cacheRead + cacheWrite,
    input_tokens_details: { cached_tokens: cacheRead, cache_write_tokens: cacheWrite },
    output_tokens: outputTokens,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: fresh + cacheRead + cacheWrite + outputTokens,
  };
  const json = {
    id: `resp_${answer.id}`,
    object: "response",
    created_at: 1,
    model,
    status: "completed",
    output,
    usage,
  };
  const events = [
    { type: "response.created", response: { ...json, status: "in_progress", output: [], usage: null } },
    ...output.flatMap((item, output_index) => {
      const [empty, ...deltas] = piecesOf(item, answer);
      return [
        { type: "response.output_item.added", output_index, item: { ...item, ...empty } },
        ...deltas.map((delta) => ({ ...delta, output_index, item_id: item.id })),
        { type: "response.output_item.done", output_index, item },
      ];
    }),
    { type: "response.completed", response: json },
  ];
  return { json, events: events.map((event, sequence_number) => ({ ...event, sequence_number })) };
}

/** The fields that are empty when an item starts, then the events that fill them. */
function piecesOf(item: Item, { text, thinking = "" }: Answer): Json[] {
  const deltas = (kind: string, whole: string) =>
    halves(whole).map((delta) => ({ type: `response.${kind}.delta`, delta }));
  if (item.type === "compaction") return [{}];
  if (item.type === "custom_tool_call")
    return [
      { input: "", status: "in_progress" },
      ...deltas("custom_tool_call_input", item.input ?? ""),
      { type: "response.custom_tool_call_input.done", input: item.input },
    ];
  if (item.type === "function_call")
    return [
      { arguments: "", status: "in_progress" },
      ...deltas("function_call_arguments", item.arguments ?? ""),
      { type: "response.function_call_arguments.done", name: item.name, arguments: item.arguments },
    ];
  const [empty, partKind, textKind, whole, part, position] =
    item.type === "reasoning"
      ? [
          { summary: [] },
          "reasoning_summary_part",
          "reasoning_summary_text",
          thinking,
          { type: "summary_text" },
          { summary_index: 0 },
        ]
      : [
          { content: [], status: "in_progress" },
          "content_part",
          "output_text",
          text,
          { type: "output_text", annotations: [] },
          { content_index: 0 },
        ];
  const events = [
    { type: `response.${partKind}.added`, part: { ...part, text: "" } },
    ...deltas(textKind, whole),
    { type: `response.${textKind}.done`, text: whole },
    { type: `response.${partKind}.done`, part: { ...part, text: whole } },
  ];
  return [empty, ...events.map((event) => ({ ...event, ...position }))];
}
