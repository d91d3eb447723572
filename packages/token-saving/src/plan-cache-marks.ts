import type { CacheMark, Plan, Transcript, TranscriptMessage } from "@rb/types";

const MAX_MARKS = 4;
/** The provider looks back about 20 blocks from a mark. A transcript hides some (images, notes), hence the margin. */
const SAFE_LOOK_BACK = 15;

/**
 * The cache marks to add to a request: on the newest stable message, on the end of the last cached request when that is
 * beyond the provider's look-back, and on the system prompt. With the caller's own there are at most four.
 * `firstEdit` is the index of the first sent message that this request changes: what precedes it can still be read.
 */
export function planCacheMarks(
  { messages, cacheMarks: own }: Transcript,
  { firstEdit = Infinity }: { firstEdit?: number | undefined } = {},
): Plan["cacheMarks"] {
  if (!own) return [];
  // A closing assistant message is a prefill, which the next request will not repeat.
  const newest = lastMarkable(messages, messages.length);
  // The request that got this reply is the longest one that is cached and still a prefix of this one.
  const reply = messages.findLastIndex(
    ({ role }, index) => role === "assistant" && index < Math.min(newest, firstEdit),
  );
  const added = messages.slice(Math.max(reply, 0), newest + 1).reduce((sum, message) => sum + blocksOf(message), 0);
  const previous = added > SAFE_LOOK_BACK ? lastMarkable(messages, reply) : -1;
  const firstTurn = messages.findIndex(({ role }) => role !== "system");
  const system = lastMarkable(messages, firstTurn < 0 ? messages.length : firstTurn);

  const position = ({ at }: CacheMark): number => (at === "tools" ? -1 : at === "request" ? newest : at);
  const taken = new Set(own.map(position));
  // A longer lifetime must come first on the wire. It costs nothing more: the caller's mark already pays for that span.
  const lastHourMark = Math.max(-1, ...own.filter(({ ttl }) => ttl === "1h").map(position));
  return [...new Set([newest, previous, system])]
    .filter((at) => at >= 0 && !taken.has(at))
    .slice(0, Math.max(0, MAX_MARKS - own.length))
    .sort((a, b) => a - b)
    .map((at) => ({ at, ttl: at < lastHourMark ? "1h" : "5m" }));
}

/** The provider refuses a mark on empty text. */
const lastMarkable = (messages: readonly TranscriptMessage[], before: number): number =>
  messages.findLastIndex(
    ({ role, text }, index) => index < before && (role === "tool" || (role !== "assistant" && /\S/.test(text))),
  );

const blocksOf = (message: TranscriptMessage): number =>
  message.role === "assistant" ? 2 + message.toolCalls.length : 1;
