import { clipMiddle } from "@rb/text";
import { MAX_STEP_TEXT_CHARS } from "@rb/types";
import { mapPaced } from "@rb/types/internal";
import type * as wire from "@rb/types/wire";

type Fields = Readonly<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (typeof value === "object" && value !== null ? (value as Fields) : {});
const blocksOf = (content: unknown): Fields[] => (Array.isArray(content) ? content.map(fieldsOf) : []);
const clipped = (text: string) => clipMiddle(text, MAX_STEP_TEXT_CHARS);

/** The text of a string, a message or content blocks. */
function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(textOf).filter(Boolean).join("\n");
  const { text, content: inner } = fieldsOf(content);
  return (text ?? inner) ? textOf(text ?? inner) : "";
}

/** What follows the last reply in a request: tool messages, or a user's message of `tool_result` blocks. */
function resultsIn(messages: readonly Fields[]): Fields[] {
  const lastReply = messages.findLastIndex(({ role, type }) => role === "assistant" || type === "ai");
  const since = messages.slice(lastReply + 1).filter(({ role }) => lastReply >= 0 || role === "tool");
  return since.flatMap((message) => (Array.isArray(message.content) ? blocksOf(message.content) : [message]));
}

function tokensOf(tokens: wire.TraceCall["tokens"]): Partial<wire.NewStep> {
  if (typeof tokens === "number") return { tokens };
  const first = (...names: string[]) =>
    names
      .map((name) => tokens?.[name])
      .find((value): value is number => typeof value === "number" && value >= 0 && value <= 1e10);
  return {
    tokens: first("total", "total_tokens"),
    input_tokens: first("input", "input_tokens", "prompt_tokens"),
    output_tokens: first("output", "output_tokens", "completion_tokens"),
  };
}

/** A step for each model call. Parallel tool calls become one step, named for the first, with all of their results. */
export function stepsOfCalls(calls: readonly wire.TraceCall[]): Promise<wire.NewStep[]> {
  const ordered = calls.toSorted((a, b) => a.call_index - b.call_index);
  return mapPaced(ordered, (call, index) => {
    const reply = fieldsOf(call.response);
    const used = blocksOf(reply.content ?? call.response).filter(({ type }) => type === "tool_use");
    const [first = {}] = [...(call.tool_calls ?? []), ...blocksOf(reply.tool_calls), ...used];
    const tool = { ...first, ...fieldsOf(first.function) };
    const input = tool.input ?? tool.args ?? tool.arguments;
    const own = tool.result ?? tool.output;
    const results =
      own === undefined ? resultsIn(ordered[index + 1]?.messages ?? []) : [{ ...tool, content: own, text: undefined }];
    return {
      step_index: call.call_index,
      thought: clipped(textOf(call.response)),
      action: typeof tool.name === "string" ? clipped(tool.name) : null,
      action_input: clipped(typeof input === "string" ? input : (JSON.stringify(input) ?? "")),
      observation: clipped(textOf(results)),
      is_error: results.some((result: Fields) => result.is_error === true || result.status === "error"),
      ...tokensOf(call.tokens),
    };
  });
}
