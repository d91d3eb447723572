import { modelFacts } from "@rb/providers";
import { isObject } from "@rb/providers/internal";
import type { CacheMark, CacheTtl } from "@rb/types";
import type { HasOptions, Message, Model, Params } from "./model-types.js";
import type { Piece } from "./view-messages.js";

/** How a provider's options spell a cache mark. */
export type MarkStyle = "cacheControl" | "cachePoint";

/** Anthropic's provider, directly or on Vertex or Bedrock, the gateways that pass its options on, and Bedrock's Converse API. */
export function markStyleOf({ provider, modelId }: Pick<Model, "provider" | "modelId">): MarkStyle | undefined {
  if (/anthropic/i.test(provider) || (/^(?:gateway|openrouter)/.test(provider) && modelId.startsWith("anthropic/")))
    return "cacheControl";
  return provider === "amazon-bedrock" && modelFacts(modelId).takesCachePoints ? "cachePoint" : undefined;
}

/** A provider with a name of its own reads its options under that name. */
const marksOn = ({ providerOptions = {} }: HasOptions, at: CacheMark["at"]): CacheMark[] =>
  Object.values(providerOptions)
    .flatMap((options) => options?.cacheControl ?? options?.cache_control ?? options?.cachePoint ?? [])
    .slice(0, 1)
    .map((mark) => ({ at, ttl: isObject(mark) && mark.ttl === "1h" ? "1h" : "5m" }));

function holdersOf(message: Message | undefined, part: number | undefined): readonly HasOptions[] {
  if (!message || message.role === "system") return message ? [message] : [];
  const result = message.content[part ?? -1];
  if (result?.type !== "tool-result") return [...message.content, message];
  const inner = result.output.type === "content" ? result.output.value : [result.output];
  return [result, ...inner, ...(result === message.content.at(-1) ? [message] : [])];
}

/** The marks that the caller set. The provider drops a fifth, so rb must not take the place of one. */
export const ownCacheMarks = (params: Params, pieces: readonly Piece[]): CacheMark[] => [
  ...(params.tools ?? []).flatMap((tool) => (tool.type === "function" ? marksOn(tool, "tools") : [])),
  ...pieces.flatMap(({ turn, part }, index) =>
    holdersOf(params.prompt[turn], part).flatMap((holder) => marksOn(holder, index)),
  ),
  ...params.prompt.flatMap((message, at) => {
    const before = message.role === "system" ? pieces.findLastIndex(({ turn }) => turn <= at) : -1;
    return before >= 0 && pieces[before]?.turn !== at ? marksOn(message, before) : [];
  }),
  ...marksOn(params, "request"),
];

export function withMark<Holder extends HasOptions>(
  holder: Holder,
  ttl: CacheTtl | undefined,
  style?: MarkStyle,
): Holder {
  if (!ttl || !style) return holder;
  const { providerOptions = {} } = holder;
  const [provider, type] = style === "cachePoint" ? ["bedrock", "default"] : ["anthropic", "ephemeral"];
  const mark = { type, ...(ttl === "1h" && { ttl }) };
  return {
    ...holder,
    providerOptions: { ...providerOptions, [provider]: { ...providerOptions[provider], [style]: mark } },
  };
}
