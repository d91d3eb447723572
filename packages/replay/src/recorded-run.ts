import type { AssistantMessage, ToolCall, TranscriptMessage, Usage } from "@rb/types";

export type Format =
  | "claude-code"
  | "codex"
  | "mini-swe-agent-v1"
  | "mini-swe-agent-v2"
  | "swe-agent"
  | "openhands"
  | "atif"
  | "openai-chat"
  | "anthropic-messages"
  | "runs";

export interface RecordedToolCall extends ToolCall {
  /** The arguments as text, exactly as the file has them. */
  readonly arguments: string;
}

export interface RecordedReply extends AssistantMessage {
  readonly toolCalls: readonly RecordedToolCall[];
  /** Only in a request that rb would have sent: a fold has left out this reply's signed thinking. */
  readonly thinkingDropped?: boolean;
}

export type RecordedMessage = Exclude<TranscriptMessage, AssistantMessage> | RecordedReply;

/** One model call. Its request is the first `length` messages of `history`. */
export interface RecordedCall {
  /** Shared with the other calls, until the agent compacts or rewinds its conversation. */
  readonly history: readonly RecordedMessage[];
  readonly length: number;
  readonly reply: RecordedReply;
  /** Whether the request holds signed thinking. */
  readonly bound: boolean;
  readonly model?: string;
  readonly usage?: Usage;
  /** Milliseconds since 1970. */
  readonly time?: number;
}

/** One conversation, the same for every format. A sub-agent is a run of its own. */
export interface RecordedRun {
  /** The id that the file gives or, failing that, one made from the content. It does not depend on the file's name. */
  readonly id: string;
  readonly format: Format;
  readonly file: string;
  /** Which part of the file this is, when it is not the file's main run. */
  readonly part?: string;
  readonly agent?: string;
  /** What the user asked for. */
  readonly task?: string;
  /** A benchmark's name for the task. */
  readonly taskId?: string;
  /** The recording's own grade, such as `success` or `failure`. */
  readonly outcome?: string;
  readonly exitStatus?: string;
  /** Tokens, where the recording says. */
  readonly contextWindow?: number;
  readonly calls: readonly RecordedCall[];
}
