import type { CacheTtl, Effort } from "@rb/types";

// The little that rb reads of a Messages request. Both the stable and the beta types fit it, and whatever else a
// request holds passes through untouched.

export interface Markable {
  readonly cache_control?: { readonly type: "ephemeral"; readonly ttl?: CacheTtl } | null;
}

export interface Block extends Markable {
  readonly type: string;
  readonly text?: string;
  readonly thinking?: string;
  readonly signature?: string | null;
  readonly id?: string;
  readonly name?: string;
  readonly input?: unknown;
  readonly tool_use_id?: string;
  readonly is_error?: boolean;
  readonly content?: unknown;
}

export type Content = string | readonly Block[];

export interface Turn {
  readonly role: "user" | "assistant" | "system";
  readonly content?: Content;
  readonly output_config?: { readonly effort?: Effort | null } | null;
}

export interface RequestBody extends Markable {
  readonly model: string;
  readonly system?: Content | null;
  readonly tools?: readonly (Markable & { readonly name?: string; readonly input_schema?: unknown })[] | null;
  readonly messages: readonly Turn[];
  readonly stream?: boolean;
  readonly thinking?: { readonly type: string } | null;
  readonly output_config?: Turn["output_config"];
  readonly thread?: { readonly type: "create" | "continue"; readonly previous_message_id?: string } | null;
}

export const blocksOf = (content: Content | null | undefined): readonly Block[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

export const isThinking = ({ type }: Block): boolean => type === "thinking" || type === "redacted_thinking";

/** The content of a `tool_result`. Other kinds of block have a `content` of other shapes. */
export const resultContent = ({ content }: Block): Content | undefined =>
  typeof content === "string" || Array.isArray(content) ? content : undefined;
