import type { Effort } from "@rb/types";
import { bareModelId, MAX_ID_CHARS, type ModelName, parseModelId } from "./model-id.js";

/** What a model does that rb must allow for. */
export interface ModelFacts {
  readonly vendor: ModelName["vendor"];
  /** Its thinking is signed together with all that came before, so a request that changes any of that is refused. */
  readonly bindsHistory: boolean;
  /** Text in the user's role ends its turn: it drops its reasoning so far, and the cache behind that is lost. */
  readonly userTextDropsReasoning: boolean;
  /** It refuses a user's turn that follows no reply, such as one after a tool result. */
  readonly hasStrictTurns: boolean;
  /** A system message in mid-history can change its effort, and the cache is kept. */
  readonly changesEffortInHistory: boolean;
  /** Its effort when a request names none. Absent where that is not known. */
  readonly defaultEffort?: Effort;
  /** It caches only up to a mark: Anthropic's `cache_control`, or Bedrock's `cachePoint`. */
  readonly needsCacheMarks: boolean;
  /** Bedrock's Converse API takes a `cachePoint` after any of its messages. Others refuse one, or one after a result. */
  readonly takesCachePoints: boolean;
  /** A shorter prefix is not cached. */
  readonly minCacheTokens: number;
  /** How long an unused cache lasts, unless a mark asks for longer. Absent where that is not known. */
  readonly cacheLifetimeMs?: number;
  /** What a character comes to, until a run has measured its own rate. */
  readonly tokensPerChar: number;
  /** What fast mode costs, as a multiple of the usual prices. Absent where none is published. */
  readonly fastRate?: number;
}

const MINUTE = 60_000;

/** A name that says nothing may stand for the newest Claude, so a history with Claude's thinking is left as it is. */
const UNKNOWN: ModelFacts = {
  vendor: undefined,
  bindsHistory: true,
  userTextDropsReasoning: false,
  hasStrictTurns: false,
  changesEffortInHistory: false,
  needsCacheMarks: false,
  takesCachePoints: false,
  minCacheTokens: 0,
  tokensPerChar: 0.25,
};

/** The models of a vendor, narrowed to some families, and to versions from `from` up to but not including `before`. */
type Row = readonly [
  { vendor: ModelName["vendor"]; families?: readonly string[]; from?: number; before?: number },
  Partial<ModelFacts>,
];

const claude = (families?: readonly string[], from?: number, before?: number): Row[0] => ({
  vendor: "anthropic",
  families,
  from,
  before,
});
const ANY = undefined;
const FABLE = ["fable", "mythos"];

/** Later rows override earlier ones. docs/providers.md gives each fact's source. */
const TABLE: readonly Row[] = [
  [claude(), { needsCacheMarks: true, cacheLifetimeMs: 5 * MINUTE, minCacheTokens: 1024 }],
  [claude(ANY, 307), { takesCachePoints: true }],
  [claude(["haiku"], 305), { takesCachePoints: true }],

  [claude(ANY, 0, 505), { bindsHistory: false }],
  [claude(FABLE, 501), { bindsHistory: true }],

  [claude(ANY, 0, 406), { userTextDropsReasoning: true }],
  [claude(["opus"], 405), { userTextDropsReasoning: false }],

  [claude(ANY, 501, Number.POSITIVE_INFINITY), { changesEffortInHistory: true }],
  [claude(["opus"], 500, 501), { changesEffortInHistory: true }],
  [claude(ANY, 500, 506), { defaultEffort: "high" }],
  [claude(["opus", "haiku"], 505, 506), { defaultEffort: "medium" }],

  [claude(ANY, 407), { tokensPerChar: 0.4 }],

  [claude(ANY, 500), { minCacheTokens: 512 }],
  [claude(["sonnet"], 500, 505), { minCacheTokens: 1024 }],
  [claude(["opus"], 405, 407), { minCacheTokens: 4096 }],
  [claude(["opus"], 407, 408), { minCacheTokens: 2048 }],
  [claude(["haiku"], 0, 405), { minCacheTokens: 2048 }],
  [claude(["haiku"], 405, 500), { minCacheTokens: 4096 }],

  [claude(["opus"], 406, 408), { fastRate: 6 }],
  [claude(["opus"], 408, 506), { fastRate: 2 }],

  [{ vendor: "openai" }, { bindsHistory: false, minCacheTokens: 1024, cacheLifetimeMs: 30 * MINUTE }],
  [{ vendor: "openai", from: 499, before: 506 }, { userTextDropsReasoning: true }],
  [{ vendor: "openai", from: 505, before: 506 }, { cacheLifetimeMs: 60 * MINUTE }],

  [{ vendor: "google" }, { bindsHistory: false, minCacheTokens: 2048 }],
  [{ vendor: "google", from: 300 }, { minCacheTokens: 4096 }],

  [{ vendor: "other" }, { bindsHistory: false }],
];

// These refuse by their own API or chat template, or on Bedrock.
const STRICT_FAMILY = /[sx]tral|(?<!o)llama|gemma|cohere|command-[ar]/i;
const STRICT_ON_BEDROCK = /(?:^|[.:/])(?:amazon|ai21|deepseek|openai|qwen|writer)\.[a-z]/;

/** Each call asks several times. */
const known = new Map<string, ModelFacts>();
const MAX_KNOWN_MODELS = 1000;

/**
 * What a model does, by its id as any host spells it. A model newer than the table gets the facts of the newest.
 *
 * @example
 * modelFacts("claude-opus-4-8").bindsHistory; // false
 * modelFacts("us.anthropic.claude-opus-5-5").bindsHistory; // true
 */
export function modelFacts(model: string | undefined): ModelFacts {
  // A malformed request can name anything as its model.
  const id = typeof model === "string" ? model : "";
  const facts = known.get(id) ?? Object.freeze(lookUp(id));
  if (known.size < MAX_KNOWN_MODELS && id.length <= MAX_ID_CHARS) known.set(id, facts);
  return facts;
}

function lookUp(id: string): ModelFacts {
  const { vendor, family, version } = parseModelId(id);
  const facts = { ...UNKNOWN, vendor, hasStrictTurns: STRICT_FAMILY.test(id) || STRICT_ON_BEDROCK.test(id) };
  for (const [{ vendor: rowVendor, families, from = 0, before }, row] of TABLE) {
    const inRange = version >= from && (before === undefined || version < before);
    if (rowVendor === vendor && inRange && (families?.includes(family) ?? true)) Object.assign(facts, row);
  }
  return facts;
}

const CLAUDE_RANKS: Readonly<Record<string, number>> = { haiku: 0, sonnet: 1, opus: 2, fable: 3, mythos: 3 };

/**
 * Whether `reader` is known to use the signed reasoning that `writer` left in a history. A model that cannot read it
 * drops it with no error.
 *
 * @example
 * readsReasoningOf("claude-opus-5-5", "claude-sonnet-5-5"); // true
 * readsReasoningOf("claude-sonnet-5-5", "claude-opus-5-5"); // false
 */
export function readsReasoningOf(reader: string, writer: string): boolean {
  if (bareModelId(reader) === bareModelId(writer)) return true;
  const [to, from] = [parseModelId(reader), parseModelId(writer)];
  if (to.vendor !== from.vendor || !to.vendor || to.vendor === "other") return false;
  if (to.vendor !== "anthropic") return to.version === from.version;
  const [toRank = 0, fromRank = 0] = [CLAUDE_RANKS[to.family], CLAUDE_RANKS[from.family]];
  // Before Claude 5, no model's thinking was kept from another.
  if (from.version < 500) return true;
  // Fable 5.1 came out with the 5.5 models, and 5.2 with the 5.6 ones.
  const generation = ({ family, version }: ModelName) =>
    FABLE.includes(family) && version > 500 && version < 505 ? version + 4 : version;
  return toRank >= fromRank && generation(to) >= generation(from);
}
