import type { ModelReply } from "./call-options.js";

/** Far beyond any model's output. It ends a stream that never would. */
const MAX_REPLY_CHARS = 2_000_000;

export const isStream = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.asyncIterator in value;

/** Adds a reply to `into.response` as it arrives, so that a failure keeps the part before it. */
export async function collectReply(reply: ModelReply, into: { response: string }, signal: AbortSignal): Promise<void> {
  // A value that is both a stream and a promise is read as a stream.
  const value: unknown = isStream(reply) ? reply : await reply;
  for await (const chunk of isStream(value) ? value : [value]) {
    signal.throwIfAborted();
    if (typeof chunk !== "string") {
      throw new TypeError(`the model function gave ${chunk === null ? "null" : typeof chunk}, and must give text`);
    }
    if (into.response.length + chunk.length > MAX_REPLY_CHARS) {
      throw new RangeError(`the reply is longer than ${MAX_REPLY_CHARS} characters`);
    }
    into.response += chunk;
  }
}
