import { PriceBook } from "@rb/core/internal";
import {
  type RecordedCall,
  type RecordedMessage,
  type RecordedRun,
  RestoreEstimator,
  usageOfRestore,
} from "@rb/replay";
import type { Usage } from "@rb/types";
import { billedText } from "./tally.js";

// Prices every policy alike, from the usage that was recorded. It does not use rb's own account of what it saved.

const USUAL_TOKENS_PER_CHAR = 0.28;
const LARGE_ADDITION_CHARS = 3000;
const prices = new PriceBook(undefined);

const inputOf = ({ usage }: RecordedCall): number => (usage ? usage.fresh + usage.cacheRead + usage.cacheWrite : 0);
const charsOf = (messages: readonly RecordedMessage[]): number =>
  messages.reduce((sum, message) => sum + billedText(message).length, 0);
const dropsThinking = (message: RecordedMessage): boolean => message.role === "assistant" && !!message.thinkingDropped;

/** What messages come to in tokens, by how one run's requests really grew. */
class Scale {
  readonly tokensPerChar: number;
  readonly #thinking = new Map<string, number>();

  constructor(calls: readonly RecordedCall[]) {
    const growths = calls.slice(1).map((next, index) => {
      const call = calls[index] as RecordedCall;
      const chars = charsOf(next.history.slice(call.length + 1, next.length));
      return { call, chars, tokens: inputOf(next) - inputOf(call), output: call.usage?.output ?? 0 };
    });
    const rates = growths
      .flatMap(({ chars, tokens, output }) => (chars < LARGE_ADDITION_CHARS ? [] : (tokens - output) / chars))
      .filter((rate) => rate > 0.15 && rate < 0.6)
      .sort((a, b) => a - b);
    this.tokensPerChar = rates[rates.length >> 1] ?? USUAL_TOKENS_PER_CHAR;
    for (const { call, chars, tokens, output } of growths) {
      const carried = Math.min(output, tokens - chars * this.tokensPerChar);
      const text = billedText(call.reply);
      if (call.reply.hasSignedThinking)
        this.#thinking.set(text, Math.max(0, carried - text.length * this.tokensPerChar));
    }
  }

  tokens(messages: readonly RecordedMessage[]): number {
    const thinking = messages.map((message) =>
      message.role === "assistant" && message.hasSignedThinking ? (this.#thinking.get(billedText(message)) ?? 0) : 0,
    );
    return thinking.reduce((sum, tokens) => sum + tokens, charsOf(messages) * this.tokensPerChar);
  }
}

/** Dollars for many runs under one policy. */
export class Invoice {
  recorded = 0;
  bill = 0;
  restoring = 0;
  restores = 0;
  calls = 0;
  dearerRuns = 0;

  /** `toolChars` is the size of a tool that the policy adds to every request. */
  addRun({ calls }: RecordedRun, requests: readonly RecordedMessage[][], toolChars: number, priceAs?: string): void {
    const scale = new Scale(calls);
    const estimator = new RestoreEstimator();
    const before = { recorded: this.recorded, net: this.bill + this.restoring };
    const keptForAnHour = calls.some(({ usage }) => usage?.cacheWrite1h);
    const writesToCache = calls.some(({ usage }) => usage?.cacheWrite);
    let previous = { request: [] as RecordedMessage[], saved: 0 };
    calls.forEach((call, index) => {
      const { usage, reply } = call;
      const cost = (of: Usage): number => {
        const { fresh, cacheWrite } = of;
        const written = writesToCache ? { cacheWrite } : { fresh: fresh + cacheWrite, cacheWrite: 0 };
        const total = prices.cost(priceAs ?? call.model, {
          ...of,
          ...written,
          cacheWrite1h: keptForAnHour ? cacheWrite : 0,
        })?.total;
        if (total === undefined) throw new Error(`No price is known for ${call.model}. Pass --price-as.`);
        return total;
      };
      if (!usage) throw new Error("A whole bill needs the usage of every call.");
      const [recorded, request] = [call.history.slice(0, call.length), requests[index] as RecordedMessage[]];
      const unseen = inputOf(call) - scale.tokens(recorded) + toolChars * scale.tokensPerChar;
      const tokens = Math.max(0, unseen + scale.tokens(request));
      const changed = previous.request.findIndex((message, at) => {
        const now = request[at];
        return !now || billedText(now) !== billedText(message) || dropsThinking(now) !== dropsThinking(message);
      });
      // The cache holds no more than it really did. A rewrite keeps only the tools, the system prompt and what precedes it.
      const opening = inputOf(calls[0] as RecordedCall) - scale.tokens(recorded.slice(0, calls[0]?.length));
      const stillValid = changed < 0 ? Infinity : opening + scale.tokens(request.slice(0, changed));
      const readAnyway = Math.min(usage.cacheRead, opening);
      const fresh = writesToCache ? Math.min(usage.fresh, tokens) : 0;
      const cacheRead = Math.min(tokens - fresh, stillValid, Math.max(readAnyway, usage.cacheRead - previous.saved));
      previous = { request, saved: inputOf(call) - tokens };

      const restore = estimator.next({ recorded, sent: request, reply });
      const callsLeft = calls.length - index - 1;
      this.recorded += cost(usage);
      this.bill += cost({ ...usage, fresh, cacheRead, cacheWrite: tokens - fresh - cacheRead });
      this.restoring += cost(usageOfRestore(restore, { tokens, tokensPerChar: scale.tokensPerChar, callsLeft }));
      this.restores += restore.calls;
      this.calls++;
    });
    if (this.bill + this.restoring - before.net > 1.05 * (this.recorded - before.recorded)) this.dearerRuns++;
  }
}
