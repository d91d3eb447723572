import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const frame = (type: string, rest: object = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...rest })}\n\n`;

/**
 * Answers like Anthropic, at no cost of its own: thinking, text and one tool call. The headers `x-events` and
 * `x-gap-ms` say how many pieces of text come, and how far apart. Each piece holds the time at which it was sent.
 */
export async function startUpstream() {
  const server = createServer(async (request, response) => {
    let bytes = 0;
    for await (const chunk of request) bytes += chunk.length;
    const usage = { input_tokens: 5, cache_read_input_tokens: Math.round(bytes / 3), output_tokens: 50 };
    const send = (type: string, rest?: object) => response.write(frame(type, rest));
    const start = (index: number, block: object) => send("content_block_start", { index, content_block: block });
    const add = (index: number, delta: object) => send("content_block_delta", { index, delta });
    const id = randomUUID().replaceAll("-", "");

    response.writeHead(200, { "content-type": "text/event-stream" });
    send("message_start", { message: { id, role: "assistant", model: "claude-opus-5-5", content: [], usage } });
    start(0, { type: "thinking", thinking: "", signature: "" });
    add(0, { type: "signature_delta", signature: id });
    send("content_block_stop", { index: 0 });
    start(1, { type: "text", text: "" });
    for (let event = 0; event < Number(request.headers["x-events"] ?? 0); event++) {
      await sleep(Number(request.headers["x-gap-ms"]));
      add(1, { type: "text_delta", text: `@${performance.now()} ` });
    }
    add(1, { type: "text_delta", text: "Next." });
    send("content_block_stop", { index: 1 });
    start(2, { type: "tool_use", id: `toolu_${id}`, name: "Bash", input: {} });
    add(2, { type: "input_json_delta", partial_json: JSON.stringify({ command: `make ${id}` }) });
    send("content_block_stop", { index: 2 });
    send("message_delta", { delta: { stop_reason: "tool_use" }, usage });
    response.end(frame("message_stop"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => void server.close().closeAllConnections(),
  };
}
