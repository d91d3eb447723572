import type { Usage } from "@rb/types";
import { type Block, digest } from "./dialect.js";
import { automaticLifetimeMs, billsWrites, minCachedTokens } from "./model-rules.js";

const LOOKBACK_BLOCKS = 20;
const OPENAI_STEP_TOKENS = 128;
const LIFETIME_MS = { "5m": 300_000, "1h": 3_600_000 };

type Input = Omit<Usage, "output">;

interface Prefix {
  readonly hash: string;
  readonly tokens: number;
  readonly mark?: Block["mark"];
}

function prefixesOf(model: string, blocks: readonly Block[]): Prefix[] {
  let hash = model;
  let tokens = 0;
  return blocks.map((block) => {
    hash = digest(hash, block.key);
    tokens += block.tokens;
    return { hash, tokens, mark: block.mark };
  });
}

/** Exact prefixes, for each model apart. It reads `Date.now()`, so a test can age it with fake timers. */
export class PromptCache {
  readonly #expiry = new Map<string, number>();

  /** Anthropic: written only at marks, and found within twenty blocks before one. */
  billMarked(model: string, blocks: readonly Block[]): Input {
    const prefixes = prefixesOf(model, blocks);
    const marked = prefixes.filter(({ mark, tokens }) => mark && tokens >= minCachedTokens(model));
    const inReach = marked.flatMap((prefix) => {
      const end = prefixes.indexOf(prefix) + 1;
      return prefixes.slice(Math.max(0, end - 1 - LOOKBACK_BLOCKS), end);
    });
    const cacheRead = this.#longestHeld(inReach);
    const pastRead = (prefix?: Prefix) => Math.max(0, (prefix?.tokens ?? 0) - cacheRead);
    const cacheWrite = pastRead(marked.at(-1));
    const cacheWrite1h = pastRead(marked.findLast(({ mark }) => mark === "1h"));
    for (const { hash, mark = "5m" } of marked) this.#expiry.set(hash, Date.now() + LIFETIME_MS[mark]);
    const fresh = (prefixes.at(-1)?.tokens ?? 0) - cacheRead - cacheWrite;
    return { fresh, cacheRead, cacheWrite, ...(cacheWrite1h > 0 && { cacheWrite1h }) };
  }

  /** OpenAI and Gemini: every prefix is kept, and read back in steps of 128 tokens. */
  billAutomatic(model: string, blocks: readonly Block[]): Input {
    const prefixes = prefixesOf(model, blocks);
    const held = this.#longestHeld(prefixes);
    const cacheRead = held < minCachedTokens(model) ? 0 : held - (held % OPENAI_STEP_TOKENS);
    for (const { hash } of prefixes) this.#expiry.set(hash, Date.now() + automaticLifetimeMs(model));
    const total = prefixes.at(-1)?.tokens ?? 0;
    const cacheWrite = billsWrites(model) && total >= minCachedTokens(model) ? total - cacheRead : 0;
    return { fresh: total - cacheRead - cacheWrite, cacheRead, cacheWrite };
  }

  #longestHeld(prefixes: readonly Prefix[]): number {
    const held = prefixes.filter(({ hash }) => (this.#expiry.get(hash) ?? 0) > Date.now());
    return Math.max(0, ...held.map(({ tokens }) => tokens));
  }
}
