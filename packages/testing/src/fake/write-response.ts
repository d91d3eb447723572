import type { ServerResponse } from "node:http";
import { messageOf } from "@rb/types/internal";
import { Refusal, type Rendered } from "./dialect.js";
import type { FakeApi } from "./types.js";

export function writeJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1" }).end(JSON.stringify(body));
}

/** One shape that Anthropic's and OpenAI's SDKs read, and Google's own. A script that throws gives a 400, so that no client retries it. */
export function writeError(response: ServerResponse, error: unknown, api?: FakeApi): void {
  const { status, code } = error instanceof Refusal ? error : { status: 400, code: undefined };
  const message = messageOf(error);
  if (api === "gemini") {
    const name = status === 429 ? "RESOURCE_EXHAUSTED" : status >= 500 ? "UNAVAILABLE" : "INVALID_ARGUMENT";
    writeJson(response, status, { error: { code: status, message, status: name } });
    return;
  }
  const type = status === 429 ? "rate_limit_error" : status >= 500 ? "api_error" : "invalid_request_error";
  const coded = code && { code, details: { error_code: code } };
  writeJson(response, status, { type: "error", error: { type, message, ...coded } });
}

export function writeStream(response: ServerResponse, events: Rendered["events"], breaks = false): void {
  const frames = events.map((event) => {
    if (event === "[DONE]") return "data: [DONE]\n\n";
    return `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
  });
  response.writeHead(200, { "content-type": "text/event-stream" });
  if (breaks)
    response.write(frames.slice(0, Math.min(2, frames.length - 1)).join(""), () =>
      setTimeout(() => response.destroy(), 20),
    );
  else response.end(frames.join(""));
}
