import type { CacheTtl } from "@rb/types";
import { type Block, countTokens, digest, IMAGE_TOKENS, type Json } from "./dialect.js";

export interface Part {
  readonly type: string;
  readonly text?: string;
  readonly thinking?: string;
  readonly signature?: string;
  readonly id?: string;
  readonly name?: string;
  readonly input?: unknown;
  readonly tool_use_id?: string;
  readonly defer_loading?: boolean;
  readonly content?: string | readonly Part[];
  readonly cache_control?: { readonly ttl?: CacheTtl } | null;
}

export interface Turn {
  readonly role: "user" | "assistant" | "system";
  readonly content: string | readonly Part[];
}

export interface AnthropicBody extends Json {
  readonly model: string;
  readonly system?: string | readonly Part[];
  readonly tools?: readonly Part[];
  readonly messages: readonly Turn[];
  readonly cache_control?: Part["cache_control"];
  readonly thinking?: { readonly block_binding?: { readonly prefix_mismatch_behavior?: string } };
  readonly thread?: { readonly type: "create" | "continue"; readonly previous_message_id?: string } | null;
}

export const partsOf = (content: string | readonly Part[] = []): readonly Part[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;

export const ttlOf = (mark: Part["cache_control"]): CacheTtl | undefined => (mark ? (mark.ttl ?? "5m") : undefined);

/** What the model reads of a part. Marks, nulls, the order of fields and the string shorthand are not in it. */
function canonical({ cache_control: _mark, ...part }: Part): unknown {
  const whole = part.type === "tool_result" ? { ...part, content: partsOf(part.content).map(canonical) } : part;
  return Object.entries(whole)
    .filter(([, value]) => value !== null && value !== undefined)
    .sort(([a], [b]) => a.localeCompare(b));
}

function tokensOf(part: Part): number {
  if (part.type === "image" || part.type === "document") return IMAGE_TOKENS;
  if (part.type === "tool_result") return partsOf(part.content).reduce((sum, inner) => sum + tokensOf(inner), 8);
  return countTokens(part.text ?? part.thinking ?? JSON.stringify(canonical(part)));
}

export const blockOf = (place: string, part: Part): Block => ({
  key: JSON.stringify([place, canonical(part)]),
  tokens: tokensOf(part),
  mark: ttlOf(part.cache_control),
});

/** Claude Code's first system block, which changes within a conversation. The API takes it out before anything else. */
const isBillingLine = ({ text }: Part): boolean => Boolean(text?.startsWith("x-anthropic-billing-header"));

/** The tools and the system prompt, which open every prefix. */
export const headOf = (body: AnthropicBody): Block[] => [
  // A deferred tool enters the prompt only where a message refers to it.
  ...(body.tools ?? []).filter((tool) => !tool.defer_loading).map((tool) => blockOf("tools", tool)),
  ...partsOf(body.system || [])
    .filter((part) => !isBillingLine(part))
    .map((part) => blockOf("system", part)),
];

/** A signature's first half covers the thinking, and its second everything before it. */
export const signatureOf = (before: readonly Block[], thinking: string): string =>
  `${digest(thinking)}${digest(...before.map(({ key }) => key))}`;
