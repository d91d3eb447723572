// Sessions in the shapes that each agent writes.
import { jsonLines } from "./files.js";

export const START = Date.UTC(2026, 4, 1, 9);
const at = (minute: number) => new Date(START + minute * 60_000).toISOString();

export interface ClaudeCall {
  readonly id: string;
  readonly minute?: number;
  readonly usage?: object;
  readonly model?: string;
  readonly output?: string;
}

/** Each call runs one command. */
export function claudeSession(sessionId: string, calls: readonly ClaudeCall[]): string {
  const lines = calls.flatMap(({ id, minute = 0, model = "claude-sonnet-4-6", usage, output = `Output of ${id}` }) => [
    {
      type: "assistant",
      requestId: `req_${id}`,
      timestamp: at(minute),
      message: {
        ...{ id: `msg_${id}`, role: "assistant", model, stop_reason: "tool_use" },
        content: [{ type: "tool_use", id, name: "Bash", input: { command: `./check ${id}` } }],
        usage: { input_tokens: 10_000, output_tokens: 1000, ...usage },
      },
    },
    { type: "user", message: { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: output }] } },
  ]);
  const prompt = { type: "user", message: { role: "user", content: "Check the build." } };
  return jsonLines(
    ...[prompt, ...lines].map((line, index) => ({
      ...{ sessionId, uuid: `u${index}`, parentUuid: index > 0 ? `u${index - 1}` : null },
      ...line,
    })),
  );
}

export const codexLine = (type: string, payload: object, minute = 0) => ({ timestamp: at(minute), type, payload });

/** The call at `index` of a rollout, with its output and its count. */
export const codexCall = (index: number, minute = index) => [
  codexLine("response_item", { type: "function_call", name: "shell", call_id: `c${index}`, arguments: "{}" }, minute),
  codexLine("response_item", { type: "function_call_output", call_id: `c${index}`, output: `Output ${index}` }, minute),
  codexLine(
    "event_msg",
    {
      type: "token_count",
      info: {
        last_token_usage: {
          input_tokens: 5000,
          cached_input_tokens: 4000,
          cache_write_input_tokens: 900,
          output_tokens: 50,
        },
        total_token_usage: { input_tokens: 5000 * (index + 1) },
      },
    },
    minute,
  ),
];

export const codexOpening = (...headers: object[]) => [
  ...headers.map((header) => codexLine("session_meta", header)),
  codexLine("turn_context", { model: "gpt-5.5" }),
  codexLine("response_item", { type: "message", role: "user", content: [{ type: "input_text", text: "Count." }] }),
];
