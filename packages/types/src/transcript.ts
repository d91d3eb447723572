/** A tool call as the model made it. */
export interface ToolCall {
  readonly id: string;
  readonly name: string;
  /** The arguments: parsed JSON, or the raw text of a free-form call. */
  readonly input: unknown;
}

/** Text from the user or the harness. A system prompt is a leading message with the role `system`. */
export interface PromptMessage {
  readonly role: "system" | "user";
  readonly text: string;
}

export interface AssistantMessage {
  readonly role: "assistant";
  readonly text: string;
  /** Readable thinking, where the provider shows it. */
  readonly reasoning?: string;
  readonly toolCalls: readonly ToolCall[];
  /** The reply carries signed or encrypted thinking, which goes back to the provider with it. */
  readonly hasSignedThinking?: boolean;
  /** The reply holds more than text, thinking and tool calls (a compaction, a provider's own tool), so it is never folded. */
  readonly hasOtherContent?: boolean;
  /** The reply holds the provider's own summary of all before it. Those messages are no longer read or billed. */
  readonly compacts?: boolean;
  /**
   * The provider is in the middle of a tool of its own, such as code that made these calls. Only their results may
   * follow, as they are: with no cut, note or cache mark.
   */
  readonly suspended?: boolean;
}

/** One tool result. Parallel results are separate messages, however the provider groups them. */
export interface ToolMessage {
  readonly role: "tool";
  readonly callId: string;
  /** The result's text parts, joined by line breaks. Images and other parts are not in it. */
  readonly text: string;
  /** Set when the result also holds an image, a file or another part, so that equal texts need not be equal results. */
  readonly hasOtherContent?: boolean;
  /** Set when the framework itself says that the tool failed. */
  readonly isError?: boolean;
  /** Set when the adapter cannot replace the text without losing something, so that no edit may name it. */
  readonly locked?: boolean;
}

export type TranscriptMessage = PromptMessage | AssistantMessage | ToolMessage;

export const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;
/** How hard a model reasons. */
export type Effort = (typeof EFFORTS)[number];

export type CacheTtl = "5m" | "1h";

/** A cache mark on a message (by index), on the tool list, or on the request as a whole. */
export interface CacheMark {
  readonly at: number | "tools" | "request";
  readonly ttl: CacheTtl;
}

/** A read-only view of one model request, the same for every framework. */
export interface Transcript {
  readonly messages: readonly TranscriptMessage[];
  /** The agent's own model. */
  readonly model?: string;
  /** Changing anything already sent would be refused, as after the signed thinking of the newest Claude models. */
  readonly bound?: boolean;
  /** The provider holds the earlier messages, and `messages` has only the new ones. Such a history is bound. */
  readonly continuesThread?: boolean;
  /**
   * How the request offers `read_output`: `listed` by the caller, or `added` by the adapter, which takes it out again
   * when the plan says so. Absent when it does not.
   */
  readonly readOutput?: "listed" | "added";
  /** Whether the request lists any tool. Absent when the adapter cannot tell. */
  readonly hasTools?: boolean;
  /** The agent's own tools, without `read_output`. Absent when the adapter cannot tell. */
  readonly toolNames?: readonly string[];
  /** The reasoning effort that the request asks for. Set only where a plan's `efforts` can change it. */
  readonly effort?: Effort;
  /** The tool's name in this request, when a client has put a prefix before `read_output`. */
  readonly readOutputName?: string;
  /** The adapter applies a plan's `leftOut` and `withoutThinking`, so rb may fold old steps. */
  readonly canFold?: boolean;
  /** The caller's own cache marks. Absent when the provider takes no marks. */
  readonly cacheMarks?: readonly CacheMark[];
}
