import { addToAssistant, type Dialect, type Json, message, Refusal, refuseIf } from "./dialect.js";
import { checkResults, parseArguments, promptOf, readContent, refuseAnthropicFields } from "./openai-content.js";
import { type Item, outputOf, renderResponse } from "./render-response.js";
import type { FakeMessage } from "./types.js";

interface ResponsesBody extends Json {
  readonly model: string;
  readonly instructions?: string | null;
  readonly input?: string | readonly Item[];
  readonly tools?: readonly { readonly name?: string; readonly type: string }[];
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
      return {
        ...promptOf(body.tools ?? [], all),
        tools: (body.tools ?? []).map(({ name, type }) => name ?? type),
        check() {
          if (body.previous_response_id && !held)
            throw new Refusal("no such previous response", 400, "previous_response_not_found");
          refuseAnthropicFields(body);
          checkReasoning(items);
          checkResults(all.filter(({ role }) => role !== "system"));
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

function messagesOf(items: readonly Item[]): FakeMessage[] {
  const messages: FakeMessage[] = [];
  for (const { type, role, content, output, call_id: id = "", name = "", arguments: input = "" } of items) {
    const { text, images } = readContent(type === "function_call_output" ? output : content);
    if (type === "function_call") addToAssistant(messages, "", [{ id, name, input: parseArguments(input) }]);
    else if (type === "function_call_output") messages.push(message("tool", text, { callId: id, images }));
    else if (role === "assistant") addToAssistant(messages, text);
    else if (role) messages.push(message(role === "developer" ? "system" : role, text, { images }));
  }
  return messages;
}
