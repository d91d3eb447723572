import { addToAssistant, type Dialect, type Json, message, Refusal, refuseIf } from "./dialect.js";
import { keepsOnlyThisTurn } from "./model-rules.js";
import { checkResults, parseArguments, promptOf, readContent, refuseAnthropicFields } from "./openai-content.js";
import { type Item, outputOf, renderResponse, type ToolSpec } from "./render-response.js";
import type { FakeMessage } from "./types.js";

interface ResponsesBody extends Json {
  readonly model: string;
  readonly instructions?: string | null;
  readonly input?: string | readonly Item[];
  readonly tools?: readonly ToolSpec[];
  readonly previous_response_id?: string | null;
  readonly conversation?: string | { readonly id: string } | null;
  readonly store?: boolean;
}

/** A conversation id needs no setting up: its first use starts it. */
export function responsesDialect(): Dialect {
  const threads = new Map<string, readonly Item[]>();
  const stored = new Map<string | undefined, Item>();
  const followers = new Map<string | undefined, Item>();

  function checkReasoning(items: readonly Item[]): void {
    items.forEach(({ type, id }, index) => {
      refuseIf(type === "item_reference", `no stored item ${id}`);
      if (type !== "reasoning") return;
      const [wanted, next] = [followers.get(id), items[index + 1]];
      const follows = wanted?.call_id ? wanted.call_id === next?.call_id : next?.role === "assistant";
      refuseIf(!follows, `reasoning item ${id} came without the item that must follow it`);
    });
    const ids = new Set(items.map(({ id }) => id));
    for (const [id, follower] of followers)
      refuseIf(ids.has(follower.id) && !ids.has(id), `item ${follower.id} came without its reasoning item ${id}`);
  }

  return {
    api: "responses",
    read(json) {
      const body = json as ResponsesBody;
      const conversation = typeof body.conversation === "string" ? body.conversation : body.conversation?.id;
      const held = threads.get(body.previous_response_id ?? conversation ?? "");
      const input: readonly Item[] =
        typeof body.input === "string" ? [{ role: "user", content: body.input }] : (body.input ?? []);
      const items = [
        ...(held ?? []),
        ...input.map((item) => (item.type === "item_reference" && stored.get(item.id)) || item),
      ];
      const all = [...(body.instructions ? [message("system", body.instructions)] : []), ...messagesOf(items)];
      const tools = [...(body.tools ?? []), ...items.flatMap((item) => item.tools ?? [])];
      const userSpoke = keepsOnlyThisTurn(body.model) ? items.findLastIndex(({ role }) => role === "user") : -1;
      return {
        ...promptOf(tools, all),
        tools: tools.flatMap((tool) => tool.tools ?? tool).map(({ name, type }) => name ?? type),
        droppedThinking: items.filter(({ type }, at) => type === "reasoning" && at < userSpoke).length,
        check() {
          if (body.previous_response_id && !held)
            throw new Refusal("no such previous response", 400, "previous_response_not_found");
          refuseAnthropicFields(body);
          checkReasoning(items);
          checkResults(messagesOf(withoutLateOutput(items)).filter(({ role }) => role !== "system"));
        },
        answer(answer) {
          const output = outputOf(answer);
          const [first, second] = output;
          if (first?.type === "reasoning" && second) followers.set(first.id, second);
          if (body.store !== false) {
            for (const item of output) stored.set(item.id, item);
            threads.set(conversation ?? `resp_${answer.id}`, [...items, ...output]);
          }
          return renderResponse(body.model, answer, output);
        },
      };
    },
  };
}

/** A custom tool may send more output for a call that it has already answered. */
function withoutLateOutput(items: readonly Item[]): Item[] {
  const answered = new Set<string | undefined>();
  return items.filter(({ type, call_id: id }) => {
    if (type === "custom_tool_call") answered.delete(id);
    return type !== "custom_tool_call_output" || (!answered.has(id) && answered.add(id));
  });
}

function messagesOf(items: readonly Item[]): FakeMessage[] {
  const messages: FakeMessage[] = [];
  for (const { type = "message", role, content, output, call_id: id = "", name = "", ...call } of items) {
    const isOutput = type === "function_call_output" || type === "custom_tool_call_output";
    const { text, images } = readContent(isOutput ? output : content);
    if (type === "function_call")
      addToAssistant(messages, "", [{ id, name, input: parseArguments(call.arguments ?? "") }]);
    else if (type === "custom_tool_call") addToAssistant(messages, "", [{ id, name, input: call.input }]);
    else if (isOutput) messages.push(message("tool", text, { callId: id, images }));
    else if (role === "assistant") addToAssistant(messages, text);
    else if (role && type === "message")
      messages.push(message(role === "developer" ? "system" : role, text, { images }));
  }
  return messages;
}
