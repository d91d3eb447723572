import { RbError } from "@rb/types";
import { createParser } from "eventsource-parser";
import { throwIfError } from "./errors.js";
import type { ModelReply, StreamReader } from "./format.js";

/** Puts one format's events together. */
export interface Assembler<Event> {
  /** Says whether this was the stream's last event. */
  add(event: Event): boolean;
  /** Undefined until the model has finished. */
  reply(): ModelReply | undefined;
}

/** Reads server-sent events, or the one JSON list of events that Gemini sends without `alt=sse`. */
export function streamReader<Event>(assembler: Assembler<Event>): StreamReader {
  const decoder = new TextDecoder();
  let kind: "events" | "list" | undefined;
  let list = "";
  let over = false;
  let reply: ModelReply | undefined;
  let failure: unknown;

  const add = (event: unknown): boolean => {
    throwIfError(event);
    return assembler.add(event as Event);
  };
  const parser = createParser({
    onEvent({ data }) {
      if (!over && data.trim()) over = data.trim() === "[DONE]" || add(JSON.parse(data));
    },
  });

  return {
    push(chunk) {
      if (over) return undefined;
      try {
        const text = decoder.decode(chunk, { stream: true });
        if (!kind && text.trim()) kind = text.trimStart().startsWith("[") ? "list" : "events";
        if (kind === "list") list += text;
        else parser.feed(text);
        if (over) reply = assembler.reply();
      } catch (error) {
        over = true;
        failure = error;
      }
      return reply;
    },
    end() {
      if (failure) throw failure;
      try {
        if (list) for (const event of JSON.parse(list) as unknown[]) add(event);
        // Some servers leave out the blank line after their last event.
        else parser.feed("\n\n");
      } catch (error) {
        // Half an event means that the stream was cut off, which is reported below.
        if (!(error instanceof SyntaxError)) throw error;
      }
      list = "";
      reply ??= assembler.reply();
      if (!reply) throw new RbError("The stream ended before the model's answer was whole.");
      return reply;
    },
  };
}
