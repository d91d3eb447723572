import { createHash } from "node:crypto";
import type { CacheTtl, ToolCall, Usage } from "@rb/types";
import type { FakeApi, FakeMessage, FakeReply, FakeToolCall } from "./types.js";

export type Json = Record<string, unknown>;

/** The unit that caches match and bill. */
export interface Block {
  readonly key: string;
  readonly tokens: number;
  readonly mark?: CacheTtl;
  /** The model does not read it, so it is neither matched nor billed. */
  readonly unread?: boolean;
}

export interface Answer extends Pick<FakeReply, "thinking" | "stopReason" | "compaction" | "usageFields"> {
  /** Unique to this response. */
  readonly id: string;
  /** The same whenever the same conversation reaches the same turn. */
  readonly seed: string;
  readonly text: string;
  readonly toolCalls: readonly (FakeToolCall & ToolCall)[];
  readonly usage: Usage;
}

export interface Rendered {
  readonly json: Json;
  readonly events: readonly (Json | "[DONE]")[];
}

/** One request, read but not yet judged. */
export interface Exchange {
  readonly system: string;
  readonly tools: readonly string[];
  readonly messages: readonly FakeMessage[];
  readonly blocks: readonly Block[];
  readonly droppedThinking?: number;
  /** Gemini says these in the URL. The others say them in the body. */
  readonly model?: string;
  readonly stream?: boolean;
  /** Throws a `Refusal` for what the provider would refuse. */
  check(): void;
  answer(answer: Answer): Rendered;
}

/** One provider API, with whatever state its server keeps. */
export interface Dialect {
  readonly api: FakeApi;
  read(body: Json, url: string): Exchange;
}

export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 400,
    readonly code?: string,
  ) {
    super(message);
  }
}

export function refuseIf(broken: unknown, message: string): void {
  if (broken) throw new Refusal(message);
}

export const IMAGE_TOKENS = 1000;
export const countTokens = (text: string): number => Math.ceil(text.length / 4);
export const digest = (...parts: string[]): string =>
  createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 24);

export const message = (role: FakeMessage["role"], text: string, rest: Partial<FakeMessage> = {}): FakeMessage => ({
  role,
  text,
  toolCalls: [],
  images: 0,
  ...rest,
});

/** Adds a piece of an assistant turn to the turn that is open, or starts one. */
export function addToAssistant(messages: FakeMessage[], text: string, toolCalls: readonly ToolCall[] = []): void {
  const open = messages.at(-1)?.role === "assistant" ? messages.pop() : undefined;
  messages.push(
    message("assistant", (open?.text ?? "") + text, { toolCalls: [...(open?.toolCalls ?? []), ...toolCalls] }),
  );
}

/** Streams deliver text in pieces, so that a reader that keeps only one of them fails. */
export function halves(text: string): string[] {
  const characters = [...text];
  const middle = Math.ceil(characters.length / 2);
  return [characters.slice(0, middle).join(""), characters.slice(middle).join("")].filter(Boolean);
}
