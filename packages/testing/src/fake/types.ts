import type { IncomingHttpHeaders } from "node:http";
import type { ToolCall, Usage } from "@rb/types";

/** Anthropic Messages, OpenAI Chat Completions, OpenAI Responses or Gemini's generateContent. */
export type FakeApi = "anthropic" | "chat" | "responses" | "gemini";

/** A message as the model would read it. Each tool result, and each text block of a user turn, is one. */
export interface FakeMessage {
  readonly role: "system" | "user" | "assistant" | "tool";
  readonly text: string;
  readonly toolCalls: readonly ToolCall[];
  readonly images: number;
  readonly callId?: string;
}

/** A request, the same for all four APIs. */
export interface FakeRequest {
  readonly api: FakeApi;
  readonly model: string;
  readonly stream: boolean;
  readonly system: string;
  readonly tools: readonly string[];
  /** The whole conversation after the system prompt, with the part that the server holds. */
  readonly messages: readonly FakeMessage[];
  /** The text of the first user message. */
  readonly task: string;
  /** How many assistant turns came before. */
  readonly turn: number;
  /** How many requests with these very bytes came before. */
  readonly attempt: number;
  readonly cacheMarks: number;
  /** How many pieces of thinking the request holds that the model does not read, because the user has spoken since. */
  readonly droppedThinking: number;
  /** What the cache matches on: the tools, the system prompt and each block, without cache marks. */
  readonly prompt: readonly string[];
  readonly body: Readonly<Record<string, unknown>>;
  readonly raw: string;
  /** The path, with its query. */
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
}

export interface FakeToolCall {
  readonly name: string;
  readonly input: unknown;
  readonly id?: string;
  /** For Responses: a call of a custom tool, whose input is free text. */
  readonly custom?: boolean;
  /** For Responses: the namespace that lists the tool. */
  readonly namespace?: string;
}

export interface FakeReply {
  readonly text?: string;
  /** Signed thinking from Anthropic and Gemini, and a reasoning item from Responses. Chat Completions has none. */
  readonly thinking?: string;
  readonly toolCalls?: readonly FakeToolCall[];
  /** The provider's own summary of all before this reply. From Responses, it is the whole reply. */
  readonly compaction?: string;
  /** Further fields of Anthropic's usage object, such as `iterations`. */
  readonly usageFields?: Readonly<Record<string, unknown>>;
  /** Replaces Anthropic's `stop_reason`. */
  readonly stopReason?: string;
  readonly delayMs?: number;
  /** Answers with this HTTP error instead. It tells the client to retry at once. */
  readonly error?: { readonly status: number; readonly message?: string; readonly code?: string };
  /** Drops the connection in the middle of a stream. */
  readonly breakStream?: boolean;
}

/** Plays the model. A string is a reply with only text. */
export type FakeScript = (request: FakeRequest) => FakeReply | string | Promise<FakeReply | string>;

export interface LoggedRequest extends FakeRequest {
  /** Absent while the answer is pending, and when the client hung up first. */
  status?: number;
  /** Why the request was refused. Errors that the script asked for are not refusals. */
  refusal?: string;
  /** What was billed. */
  usage?: Usage;
}
