import type { RecordEntry } from "@rb/types";
import type { Conversation } from "../record/conversation.js";

type Counted = NonNullable<RecordEntry["counted"]>;

/** In a shorter addition, the provider's own wrapping of each message outweighs the text. */
const MIN_SAMPLE_CHARS = 3000;
/** A rate outside these comes from what rb cannot see, such as images. */
const RATES = { lowest: 0.2, highest: 0.45 };

interface Reply {
  readonly anchor: string;
  readonly counted: Counted;
  /** What the next request added besides this reply, if it only added. */
  growth?: { readonly tokens: number; readonly chars: number };
}

/** Learns from a run's usage what its characters and its thinking come to in tokens. */
export class TokenMeter {
  /** Whether the provider has ever reported a cache read, so that a count of none means a miss. */
  seesCache = false;
  readonly #conversation: Conversation;
  readonly #replies: Reply[] = [];
  /** In rising order. */
  readonly #samples: number[] = [];
  #lastCall = -1;
  #thinking = { rate: 0, settled: 0, tokens: new Map<number, number>() };

  constructor(conversation: Conversation) {
    this.#conversation = conversation;
  }

  add({ call, anchor, counted }: RecordEntry): void {
    if (!counted) return;
    const last = this.#replies.at(-1);
    if (last && call === this.#lastCall + 1 && !counted.rewritten) {
      const { input, output, chars, replyChars } = last.counted;
      last.growth = { tokens: counted.input - input, chars: counted.chars - chars - replyChars };
      if (last.growth.chars >= MIN_SAMPLE_CHARS) this.#sample((last.growth.tokens - output) / last.growth.chars);
    }
    this.seesCache ||= counted.cacheRead > 0;
    this.#lastCall = call;
    this.#replies.push({ anchor, counted });
  }

  /** The median over the run's large results. Undefined before the first. */
  get tokensPerChar(): number | undefined {
    const median = this.#samples[this.#samples.length >> 1];
    if (median === undefined) return undefined;
    // Every reply's thinking is worked out anew when the rate moves, so it moves in steps.
    return Math.min(RATES.highest, Math.max(RATES.lowest, Math.round(median * 1000) / 1000));
  }

  /** Tokens of the last counted request, or the first, that were in no message's text or thinking: tools, images, wrapping. */
  unseenTokens(rate: number, request: "first" | "last" = "last"): number {
    const counted = this.#replies.at(request === "first" ? 0 : -1)?.counted;
    return counted ? Math.max(0, counted.input - counted.thinking - counted.chars * rate) : 0;
  }

  /** What each reply's signed thinking adds to later requests, by the reply's index. */
  thinkingTokens(rate: number): ReadonlyMap<number, number> {
    if (this.#thinking.rate !== rate) this.#thinking = { rate, settled: 0, tokens: new Map() };
    const known = this.#thinking;
    for (const { anchor, counted, growth } of this.#replies.slice(known.settled)) {
      const index = (this.#conversation.indexOf(anchor) ?? -2) + 1;
      const reply = this.#conversation.messages[index];
      if (reply?.role !== "assistant" || !reply.hasSignedThinking) continue;
      const kept = growth ? Math.min(counted.output, growth.tokens - growth.chars * rate) : counted.output;
      known.tokens.set(index, Math.max(0, kept - counted.replyChars * rate));
    }
    known.settled = Math.max(0, this.#replies.length - 1);
    return known.tokens;
  }

  #sample(rate: number): void {
    const at = this.#samples.findIndex((other) => other > rate);
    this.#samples.splice(at < 0 ? this.#samples.length : at, 0, rate);
  }
}
