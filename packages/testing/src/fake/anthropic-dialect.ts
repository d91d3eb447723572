import {
  type AnthropicBody,
  blockOf,
  headOf,
  type Part,
  partsOf,
  signatureOf,
  type Turn,
  ttlOf,
} from "./anthropic-blocks.js";
import { checkAnthropic } from "./check-anthropic.js";
import {
  type Answer,
  addToAssistant,
  type Block,
  type Dialect,
  halves,
  type Json,
  message,
  Refusal,
  type Rendered,
} from "./dialect.js";
import { keepsOnlyThisTurn } from "./model-rules.js";
import type { FakeMessage } from "./types.js";

/** What the server holds after a response. A message's marks count only for the request that sent it. */
type Thread = Pick<AnthropicBody, "system" | "tools" | "messages">;

const headKey = (body: AnthropicBody): string =>
  headOf(body)
    .map(({ key }) => key)
    .join();

const unmarked = ({ role, content }: Turn): Turn => ({
  role,
  content: partsOf(content).map((part) => ({ ...part, cache_control: null })),
});

export function anthropicDialect(): Dialect {
  const threads = new Map<string, Thread>();
  return {
    api: "anthropic",
    read(json) {
      const sent = json as AnthropicBody;
      const held = threads.get(sent.thread?.previous_message_id ?? "");
      const turns = [...(held?.messages ?? []), ...sent.messages];
      const body = { ...held, ...sent };
      const parts = turns.flatMap(({ role, content }) => partsOf(content).map((part) => ({ role, part })));
      const compacted = parts.findLastIndex(({ part }) => part.type === "compaction" && part.content);
      const userSpoke = keepsOnlyThisTurn(body.model)
        ? parts.findLastIndex(({ role, part }) => role === "user" && part.type !== "tool_result")
        : -1;
      const isDropped = ({ part }: { part: Part }, at: number) => part.type === "thinking" && at < userSpoke;
      const blocks = [
        ...headOf(body),
        ...parts.map((one, at) => ({ ...blockOf(one.role, one.part), unread: at < compacted || isDropped(one, at) })),
      ];
      return {
        system: textOf(partsOf(body.system)),
        tools: (body.tools ?? []).map(({ name }) => name ?? ""),
        messages: messagesOf(turns),
        blocks: withRequestMark(blocks, body),
        droppedThinking: parts.filter(isDropped).length,
        check() {
          if (body.thread?.type === "continue" && !held) throw new Refusal("no such thread", 404, "thread_not_found");
          if (held && headKey({ ...sent, ...held }) !== headKey(body))
            throw new Refusal("system and tools must stay the same in a thread", 400, "thread_fingerprint_mismatch");
          checkAnthropic(body, turns, blocks);
        },
        answer(answer) {
          const content = contentOf(answer, blocks);
          if (body.thread) {
            const messages = [...turns.map(unmarked), { role: "assistant", content } as const];
            threads.set(`msg_${answer.id}`, { system: body.system, tools: body.tools, messages });
          }
          return render(body, answer, content);
        },
      };
    },
  };
}

/** A mark on the request as a whole lands on its last block. */
function withRequestMark(blocks: Block[], body: AnthropicBody): Block[] {
  const last = blocks.at(-1);
  return last && body.cache_control ? blocks.with(-1, { ...last, mark: ttlOf(body.cache_control) }) : blocks;
}

const textOf = (parts: readonly Part[]): string => parts.flatMap(({ text }) => text ?? []).join("\n");

function messagesOf(turns: readonly Turn[]): FakeMessage[] {
  const messages: FakeMessage[] = [];
  for (const { role, content } of turns)
    for (const part of partsOf(content)) {
      const { id = "", name = "", input, text = "" } = part;
      if (role === "assistant") addToAssistant(messages, text, part.type === "tool_use" ? [{ id, name, input }] : []);
      else if (part.type === "tool_result") {
        const inner = partsOf(part.content);
        const images = inner.filter(({ type }) => type === "image").length;
        messages.push(message("tool", textOf(inner), { callId: part.tool_use_id, images }));
      } else messages.push(message(role, text, { images: part.type === "image" ? 1 : 0 }));
    }
  return messages;
}

function contentOf({ compaction, thinking, text, toolCalls }: Answer, prompt: readonly Block[]): Part[] {
  const summary = compaction === undefined ? [] : [{ type: "compaction", content: compaction }];
  const before = [...prompt, ...summary.map((part) => blockOf("assistant", part))];
  return [
    ...summary,
    ...(thinking === undefined ? [] : [{ type: "thinking", thinking, signature: signatureOf(before, thinking) }]),
    ...(text ? [{ type: "text", text }] : []),
    ...toolCalls.map(({ id, name, input }) => ({ type: "tool_use", id, name, input })),
  ];
}

function render({ model, speed }: AnthropicBody, answer: Answer, content: readonly Part[]): Rendered {
  const { fresh, cacheRead, cacheWrite, cacheWrite1h = 0, output } = answer.usage;
  const totals = {
    input_tokens: fresh,
    cache_read_input_tokens: cacheRead,
    cache_creation_input_tokens: cacheWrite,
    output_tokens: output,
    ...answer.usageFields,
  };
  const cache_creation = {
    ephemeral_5m_input_tokens: cacheWrite - cacheWrite1h,
    ephemeral_1h_input_tokens: cacheWrite1h,
  };
  const usage = { ...totals, cache_creation, ...(speed === "fast" && { speed }) };
  const stop = {
    stop_reason: answer.stopReason ?? (answer.toolCalls.length > 0 ? "tool_use" : "end_turn"),
    stop_sequence: null,
  };
  const json = { id: `msg_${answer.id}`, type: "message", role: "assistant", model, content, ...stop, usage };
  const events = [
    {
      type: "message_start",
      message: { ...json, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
    },
    ...content.flatMap((part, index) => {
      const [start, ...deltas] = piecesOf(part);
      return [
        { type: "content_block_start", index, content_block: start },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ];
    }),
    // These counts are cumulative: they repeat those of `message_start`.
    { type: "message_delta", delta: stop, usage: totals },
    { type: "message_stop" },
  ];
  return { json, events };
}

/** A part's empty start, then its deltas. */
function piecesOf(part: Part): Json[] {
  if (part.type === "text")
    return [{ type: "text", text: "" }, ...halves(part.text ?? "").map((text) => ({ type: "text_delta", text }))];
  if (part.type === "compaction")
    return [
      { ...part, content: null },
      { type: "compaction_delta", content: part.content },
    ];
  if (part.type === "thinking")
    return [
      { type: "thinking", thinking: "", signature: "" },
      ...halves(part.thinking ?? "").map((thinking) => ({ type: "thinking_delta", thinking })),
      { type: "signature_delta", signature: part.signature },
    ];
  const pieces = halves(JSON.stringify(part.input));
  return [{ ...part, input: {} }, ...pieces.map((partial_json) => ({ type: "input_json_delta", partial_json }))];
}
