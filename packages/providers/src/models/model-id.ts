/** A model id without its `provider:` or `provider/`. Bedrock's `...-v1:0` has no such prefix. */
export const bareModelId = (model: string): string => model.replace(/^[a-z_-]+:(?=[a-z])/i, "").replace(/^.*\//, "");

export interface ModelName {
  /** Absent for a name that says nothing, such as a gateway's alias or a deployment's. */
  readonly vendor?: "anthropic" | "openai" | "google" | "other";
  /** The line within a generation: `opus`, `astra`, `flash-lite`. Empty where there is none. */
  readonly family: string;
  /** In hundredths, so that 4.10 follows 4.9: Opus 4.8 is 408. An id with no version counts as the newest. */
  readonly version: number;
}

/** A longer id is no model's, and is not worth searching. */
export const MAX_ID_CHARS = 256;

// A minor version has one or two digits. More make a date, as in claude-opus-4-20250514.
const VERSION = String.raw`(?<major>\d{1,2})(?:[-._](?<minor>\d{1,2}))?(?!\d)`;
const CLAUDE_FAMILY = "(?<family>opus|sonnet|haiku|fable|mythos)";

const NAMES: readonly [NonNullable<ModelName["vendor"]>, RegExp][] = [
  ["anthropic", new RegExp(`claude[-_]v?${VERSION}(?:[-_]${CLAUDE_FAMILY})?`)],
  ["anthropic", new RegExp(`${CLAUDE_FAMILY}(?:[-_]?${VERSION})?`)],
  ["anthropic", /claude/],
  ["other", /gpt-oss/],
  ["openai", /gpt-(?<major>\d)(?:\.?(?<minor>\d{1,2}))?o?(?:-(?<family>[a-z]+(?:-[a-z]+)*))?/],
  ["openai", /^(?<family>o[134]|codex-mini)\b/],
  ["google", /gemini(?:-(?<major>\d)(?:\.(?<minor>\d))?)?(?:-(?<family>pro|flash-lite|flash))?/],
  ["other", /deepseek|qwen|kimi|glm|minimax|grok|llama|[sx]tral|gemma|cohere|command-[ar]|nova-/],
];

/** OpenAI's o-series came between GPT-4.1 and GPT-5. */
const O_SERIES = 499;

/** Reads the vendor, family and version out of an id as any host spells it. */
export function parseModelId(model = ""): ModelName {
  const id = model.length > MAX_ID_CHARS ? "" : bareModelId(model).toLowerCase();
  for (const [vendor, pattern] of NAMES) {
    const match = pattern.exec(id);
    if (!match) continue;
    const { family = "", major, minor = 0 } = match.groups ?? {};
    const unnumbered = vendor === "openai" ? O_SERIES : Number.POSITIVE_INFINITY;
    return { vendor, family, version: major ? Number(major) * 100 + Number(minor) : unnumbered };
  }
  return { family: "", version: Number.POSITIVE_INFINITY };
}
