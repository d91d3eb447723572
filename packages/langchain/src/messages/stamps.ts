import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { joinRecords, type RunRecord } from "@rb/core";

// A run's state travels on its replies. There it survives checkpoints, streams and a history that the user passes into
// the next turn, and it never reaches the wire.

export function stampReply(reply: AIMessage, stamp: RunRecord): void {
  reply.response_metadata = { ...reply.response_metadata, rb: stamp };
  reply.lc_kwargs.response_metadata = reply.response_metadata;
}

/** The record that a history carries. A stamp that cannot be read is reported and left out. */
export function recordOf(messages: readonly BaseMessage[], onError: (error: unknown) => void): RunRecord | undefined {
  const stamps = messages
    .map((message) => AIMessage.isInstance(message) && message.response_metadata?.rb)
    .filter(Boolean);
  const isReadable = (stamp: unknown) => {
    try {
      return Boolean(joinRecords([stamp]));
    } catch (error) {
      onError(error);
      return false;
    }
  };
  try {
    return joinRecords(stamps);
  } catch {
    return joinRecords(stamps.filter(isReadable));
  }
}
