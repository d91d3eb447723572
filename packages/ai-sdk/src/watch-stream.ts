import type { SentCall } from "@rb/core";
import type { StreamPart } from "./model-types.js";
import { collectReply, readReply } from "./read-reply.js";

/** Passes each part on as it comes, and settles the call. A `TransformStream` would not hear of an error or a cancel. */
export function watchStream(
  stream: ReadableStream<StreamPart>,
  { end, fail }: SentCall<unknown>,
  modelId: string,
): ReadableStream<StreamPart> {
  const reader = stream.getReader();
  const collect = collectReply();
  const cutOff = () => fail(new DOMException("The stream ended before its reply.", "AbortError"));
  let streamed: unknown;
  return new ReadableStream({
    async pull(controller) {
      const { done, value: part } = await reader.read().catch((error: unknown) => {
        fail(error);
        throw error;
      });
      if (done) {
        if (streamed) fail(streamed);
        else cutOff();
        return controller.close();
      }
      if (part.type === "error") streamed = part.error;
      const reply = collect(part);
      if (reply?.finishReason.unified === "error") fail(streamed);
      else if (reply) await end(() => readReply(reply, modelId));
      controller.enqueue(part);
    },
    cancel(reason) {
      cutOff();
      return reader.cancel(reason);
    },
  });
}
