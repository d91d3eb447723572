import type { AssistantMessage, Plan, Transcript, Usage } from "@rb/types";

export type FormatName = "anthropic" | "chat" | "responses" | "gemini";

/** A request's parsed JSON. */
export type Body = object;

/** One request, as rb sees it. */
export interface ViewedRequest {
  readonly transcript: Transcript;
  /** The reply will come as a stream. */
  readonly stream: boolean;
  /** The request lists tools. A client's side requests, such as those for a title, usually list none. */
  readonly hasTools: boolean;
  /** The response or conversation, held by the provider, that the request carries on. */
  readonly threadId?: string;
  /**
   * The body to send, on the agent's own model. Whatever the plan does not name stays the caller's own object, so a
   * plan that changes nothing gives back the very body that was viewed.
   */
  apply(plan: Plan): Body;
}

export interface ViewContext {
  /** The request's URL or path. Gemini names the model there, and says there whether it streams. */
  readonly url?: string;
  /** A request that continues an Anthropic thread lists no tools, so whether it has `read_output` must be told. */
  readonly threadHasReadOutput?: boolean;
}

/** A model's whole answer. */
export interface ModelReply {
  /** As it will be viewed when it comes back in the history. */
  readonly reply: AssistantMessage;
  readonly usage?: Usage | undefined;
  readonly modelId?: string | undefined;
  readonly responseId?: string | undefined;
  /** The provider stopped in the middle of its own work, so the conversation goes on with no word from the user. */
  readonly paused?: boolean;
}

/** Reads a streamed answer as its bytes pass by. */
export interface StreamReader {
  /** Gives the answer once, with the chunk that holds its last event. It never throws: `end` does. */
  push(chunk: Uint8Array): ModelReply | undefined;
  /** Gives the answer. It throws if the stream held an error, could not be read, or stopped before the answer was whole. */
  end(): ModelReply;
}

export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  /** The JSON Schema of its input. */
  readonly schema: Readonly<Record<string, unknown>>;
}

/** One provider's wire format. Nothing here changes its arguments. */
export interface Format {
  readonly name: FormatName;
  /** Throws an `RbError` for a body that is not a request in this format. */
  view(body: unknown, context?: ViewContext): ViewedRequest;
  /** The body with one more tool, after its own. */
  withTool(body: Body, tool: ToolDefinition): Body;
  /** What must be added to the request's headers, each a list parted by commas, for the plan to be accepted. */
  headersFor?(plan: Plan): Readonly<Record<string, string>> | undefined;
  /** The request, sent to another model. */
  withModel(request: { url: string; body: Body }, model: string): { url: string; body: Body };
  /** Reads an answer that was not streamed. Throws an `RbError` for a body that is no answer. */
  readReply(body: unknown): ModelReply;
  readStream(): StreamReader;
  /** Reads an answer's usage object. Undefined when it holds no counts. */
  readUsage(counts: unknown): Usage | undefined;
  /** An error as this provider would write it, to send with `status`. */
  errorBody(status: number, message: string): Body;
}
