import type { BaseMessage } from "@langchain/core/messages";
import { isObject } from "@rb/providers/internal";
import type { CacheMark } from "@rb/types";
import { blocksOf, inView } from "../messages/view-message.js";

function marksOn(holder: unknown, at: CacheMark["at"]): CacheMark[] {
  if (!isObject(holder)) return [];
  const mark = [holder, holder.extras, holder.metadata]
    .map((place) => isObject(place) && (place.cache_control ?? place.cachePoint))
    .find(isObject);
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
