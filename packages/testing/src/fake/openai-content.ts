import { type Block, countTokens, IMAGE_TOKENS, refuseIf } from "./dialect.js";
import type { FakeMessage } from "./types.js";

export type Content = string | null | undefined | readonly { readonly type: string; readonly text?: string }[];

export function readContent(content: Content): { text: string; images: number } {
  if (typeof content === "string" || !content) return { text: content ?? "", images: 0 };
  return {
    text: content.flatMap(({ text }) => text ?? []).join("\n"),
    images: content.filter(({ type }) => type.includes("image")).length,
  };
}

export function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Splits the leading system messages from the conversation, and makes the blocks that the cache matches. */
export function promptOf(tools: readonly object[], all: readonly FakeMessage[]) {
  const start = all.findIndex(({ role }) => role !== "system");
  const messages = start < 0 ? [] : all.slice(start);
  const blockOf = (value: object, images = 0): Block => {
    const key = JSON.stringify(value);
    return { key, tokens: countTokens(key) + images * IMAGE_TOKENS };
  };
  return {
    system: all
      .slice(0, all.length - messages.length)
      .map(({ text }) => text)
      .join("\n"),
    messages,
    blocks: [...tools.map((tool) => blockOf(tool)), ...all.map((one) => blockOf(one, one.images))],
  };
}

/** Quotes inside a string are escaped, so this matches only a field. */
export function refuseAnthropicFields(body: object): void {
  refuseIf(/[{,]"cache_control":/.test(JSON.stringify(body)), "unknown parameter: cache_control");
}

/** Every call needs its result before anything else is said, and every result needs its call. */
export function checkResults(messages: readonly FakeMessage[]): void {
  const unanswered = new Set<string | undefined>();
  const requireAnswered = () =>
    refuseIf(unanswered.size > 0, `no output follows tool call ${[...unanswered].join(", ")}`);
  for (const { role, callId, toolCalls } of messages) {
    if (role === "tool") refuseIf(!unanswered.delete(callId), `output ${callId} follows no such tool call`);
    else requireAnswered();
    for (const { id } of toolCalls) unanswered.add(id);
  }
  requireAnswered();
}

export interface FunctionSpec {
  readonly name?: string;
  readonly strict?: boolean | null;
  readonly parameters?: { readonly properties?: object; readonly required?: readonly string[] };
}

/** A strict function must require each of its fields. */
export function checkStrict({ name, strict, parameters: { properties = {}, required = [] } = {} }: FunctionSpec): void {
  const optional = Object.keys(properties).filter((field) => !required.includes(field));
  refuseIf(strict === true && optional.length > 0, `strict function ${name} does not require ${optional}`);
}
