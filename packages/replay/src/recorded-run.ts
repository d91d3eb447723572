import type { AssistantMessage, ToolCall, TranscriptMessage, Usage } from "@rb/types";

export type Format =
  | "claude-code"
  | "codex"
  | "gemini-cli"
  | "opencode"
  | "pi"
  | "mini-swe-agent-v1"
  | "mini-swe-agent-v2"
  | "swe-agent"
  | "openhands"
  | "atif"
  | "openai-chat"
  | "anthropic-messages"
  | "ai-sdk"
  | "langchain"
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
  /** The recording has only the start of the output count, so `usage.output` is worked out from the reply's size. */
  readonly outputEstimated?: boolean;
  /** The harness made this call for itself, as for a compaction. The recording has its usage, but not its request. */
  readonly isSideCall?: boolean;
  /** The same in every copy of this call, where the format tells copies apart from repeats. */
  readonly id?: string;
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
  /** Its requests also held a parent's history, which is not in its file. */
  readonly lacksEarlierHistory?: boolean;
  /** How many replies in its history a fork or a resumed session copied from another run. They are not in `calls`. */
  readonly copiedCalls?: number;
}
