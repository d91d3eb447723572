import { type Answer, type Dialect, halves, type Json, message, type Rendered, refuseIf } from "./dialect.js";
import {
  type Content,
  checkResults,
  checkStrict,
  type FunctionSpec,
  parseArguments,
  promptOf,
  readContent,
  refuseAnthropicFields,
} from "./openai-content.js";

interface ChatBody extends Json {
  readonly model: string;
  readonly tools?: readonly { readonly function?: FunctionSpec }[];
  readonly stream_options?: { readonly include_usage?: boolean };
  readonly messages: readonly {
    readonly role: "system" | "developer" | "user" | "assistant" | "tool";
    readonly content?: Content;
    readonly tool_call_id?: string;
    readonly tool_calls?: readonly { readonly id: string; readonly function: { name: string; arguments: string } }[];
  }[];
}

export const chatDialect = (): Dialect => ({
  api: "chat",
  read(json) {
    const body = json as ChatBody;
    const all = body.messages.map(({ role, content, tool_call_id: callId, tool_calls: calls }) => {
      const { text, images } = readContent(content);
      const toolCalls = (calls ?? []).map(({ id, function: fn }) => ({
        id,
        name: fn.name,
        input: parseArguments(fn.arguments),
      }));
      return message(role === "developer" ? "system" : role, text, { images, toolCalls, ...(callId && { callId }) });
    });
    return {
      ...promptOf(body.tools ?? [], all),
      tools: (body.tools ?? []).map((tool) => tool.function?.name ?? ""),
      check() {
        refuseIf(all.length === 0, "messages: at least one is required");
        refuseIf(body.tools?.length === 0, "tools: the list must not be empty");
        refuseIf(
          all.some(({ role, images }) => images > 0 && role !== "user"),
          "only a user message may hold an image",
        );
        refuseIf(
          body.model.includes("mistral") &&
            all.some(({ role }, at) => role === "user" && ["user", "tool"].includes(all[at - 1]?.role ?? "")),
          "this model takes a user message only at the start or after a reply",
        );
        refuseAnthropicFields(body);
        checkResults(all);
        for (const tool of body.tools ?? []) checkStrict(tool.function ?? {});
      },
      answer: (answer) => render(body, answer),
    };
  },
});

function render(body: ChatBody, { id, text, toolCalls, usage: counts }: Answer): Rendered {
  const { fresh, cacheRead, cacheWrite, output } = counts;
  const calls = toolCalls.map((call) => ({
    id: call.id,
    type: "function",
    function: { name: call.name, arguments: JSON.stringify(call.input) },
  }));
  const finish_reason = calls.length > 0 ? "tool_calls" : "stop";
  const usage = {
    prompt_tokens: fresh + cacheRead + cacheWrite,
    completion_tokens: output,
    total_tokens: fresh + cacheRead + cacheWrite + output,
    prompt_tokens_details: { cached_tokens: cacheRead, cache_write_tokens: cacheWrite },
  };
  const head = { id: `chatcmpl-${id}`, created: 1, model: body.model };
  const reply = { role: "assistant", content: text || null, ...(calls.length > 0 && { tool_calls: calls }) };
  const chunk = (delta: Json, finish: string | null = null) => ({
    ...head,
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta, finish_reason: finish }],
  });
  return {
    json: { ...head, object: "chat.completion", choices: [{ index: 0, message: reply, finish_reason }], usage },
    events: [
      chunk({ role: "assistant", content: "" }),
      ...halves(text).map((content) => chunk({ content })),
      ...calls.flatMap((call, index) => [
        chunk({ tool_calls: [{ index, ...call, function: { ...call.function, arguments: "" } }] }),
        ...halves(call.function.arguments).map((piece) =>
          chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
        ),
      ]),
      chunk({}, finish_reason),
      ...(body.stream_options?.include_usage ? [{ ...chunk({}), choices: [], usage }] : []),
      "[DONE]",
    ],
  };
}
