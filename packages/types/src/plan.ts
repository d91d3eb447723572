import type { CacheTtl, Effort } from "./transcript.js";

/**
 * Everything that rb changes in one request. Indexes point into the `Transcript` that the plan was made for, and each
 * list is in their order. Whatever the plan does not name stays the caller's own object.
 */
export interface Plan {
  /** New text for tool results. */
  readonly results: readonly { readonly index: number; readonly text: string }[];
  /** User-role text to add after a message, at most one for each. It never splits a call from its results. */
  readonly notes: readonly { readonly after: number; readonly text: string }[];
  /**
   * Messages that a fold has put away. They are always whole steps: a reply with tool calls, and all its results. No
   * other list names them. Only for a transcript with `canFold`.
   */
  readonly leftOut?: readonly number[];
  /** Replies to send without their signed thinking, which a fold before them has made invalid. */
  readonly withoutThinking?: readonly number[];
  /** Changes of reasoning effort. Each follows a message and its note, and holds until the next. */
  readonly efforts?: readonly { readonly after: number; readonly effort: Effort }[];
  /** Text to add at the end of the system prompt. */
  readonly systemSuffix?: string;
  /** Marks to add. Each goes on the last block of its message, or on the note that follows that message. */
  readonly cacheMarks: readonly { readonly at: number; readonly ttl: CacheTtl }[];
  /** The routing target, as the user wrote it. Absent when the agent's own model stays. */
  readonly model?: string;
  /** The adapter must take out the `read_output` tool that it added. */
  readonly withoutReadOutput?: boolean;
}
