import type { BaseMessage } from "@langchain/core/messages";
import type { CacheMark } from "@rb/types";
import { blocksOf, inView } from "../messages/view-message.js";

function marksOn(holder: unknown, at: CacheMark["at"]): CacheMark[] {
  const { cache_control: own, extras, metadata } = Object(holder);
  const mark = own ?? extras?.cache_control ?? metadata?.cache_control;
  return mark ? [{ at, ttl: mark.ttl === "1h" ? "1h" : "5m" }] : [];
}

/** The cache marks that a request already has: on its tools, its messages and its call options. */
export function ownCacheMarks(
  messages: readonly BaseMessage[],
  tools: readonly unknown[],
  settings: object,
): CacheMark[] {
  const viewed = inView(messages);
  let index = -1;
  const onMessages = messages.flatMap((message, position) => {
    if (viewed[position]) index++;
    return blocksOf(message).flatMap((block) => marksOn(block, index));
  });
  return [...tools.flatMap((tool) => marksOn(tool, "tools")), ...onMessages, ...marksOn(settings, "request")];
}
