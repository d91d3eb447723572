import type { Transcript, TranscriptMessage } from "@rb/types";

/** A whole history, and where the request's own messages stand in it. */
export interface JoinedThread {
  readonly messages: readonly TranscriptMessage[];
  /** The first message that the request carries. */
  readonly first: number;
  /** Added to an index into `messages`, it gives the index into the request. */
  readonly shift: number;
}

/** Puts a request's new messages behind those that the provider already holds. */
export function joinThread(transcript: Transcript, held: () => readonly TranscriptMessage[]): JoinedThread {
  const { messages } = transcript;
  const earlier = transcript.continuesThread ? held() : [];
  if (earlier.length === 0) return { messages, first: 0, shift: 0 };

  const systemCount = messages.findIndex(({ role }) => role !== "system");
  const added = systemCount < 0 ? [] : messages.slice(systemCount);
  const repeatsReply = added[0]?.role === "assistant" && earlier.at(-1)?.role === "assistant";
  const kept = repeatsReply ? earlier.slice(0, -1) : earlier;
  return { messages: [...kept, ...added], first: kept.length, shift: systemCount - kept.length };
}
