import type { CacheRates } from "@rb/types";
import type { Fold, SavingInput } from "../saving-input.js";
import type { Sizes } from "./sizes.js";

const NEARLY_FULL = 0.8;
/** How many of the newest steps stay while the agent works, and when the user has just spoken or room is short. */
const NEWEST_STEPS = { working: 6, finished: 1, full: 2 };
/** The least that a fold must save: at the end of a turn, when the cache is cold, and while the agent works. */
const MIN_TOKENS = { finished: 8000, cold: 2000, working: 28_000 };
/**
 * Waiting costs in proportion to the size that is waited for, and rewriting in inverse proportion. So the best size
 * grows with the root of what a rewrite costs in reads.
 */
const TOKENS_PER_ROOT = 8500;
/** A restore's reply, priced as fresh input, and the tokens that it brings back. */
const RESTORE = { reply: 750, tokens: 1500 };

/** A call at which rb may fold. */
export interface Moment {
  readonly reason: Fold["reason"];
  readonly minTokens: number;
  readonly newestSteps: number;
  /** The turn in progress begins here, behind the latest final reply. */
  readonly turnStart: number;
  /** The text of the user's latest message. */
  readonly request: string;
  readonly requestTokens: number;
  /** How many more calls the run is expected to make. */
  readonly callsLeft: number;
}

/** Undefined when no fold is allowed now, or too little has gathered since the last one. */
export function momentToFold(input: SavingInput, sizes: Sizes): Moment | undefined {
  const { messages, bound, cacheExpired, rates, contextWindow = Infinity } = input;
  if (!input.canFold) return undefined;
  const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
  const reply = messages[lastReply];
  if (reply?.role !== "assistant" || reply.suspended) return undefined;
  const isFinished = reply.toolCalls.length === 0 && messages.slice(lastReply).some(({ role }) => role === "user");
  // A change to bound history costs the thinking behind it, which a turn in progress cannot do without.
  if (bound && !isFinished) return undefined;
  const call = input.call ?? messages.filter(({ role }) => role === "assistant").length;
  // What follows takes time in proportion to the history, so a long one is weighed less often.
  if (!isFinished && !cacheExpired && call % (1 + (messages.length >> 9)) !== 0) return undefined;

  const requestTokens = sizes.tokens(0, messages.length) + (input.unseenTokens ?? 0);
  const isFull = requestTokens > contextWindow * NEARLY_FULL;
  const reason = isFull ? "window_full" : cacheExpired ? "cache_expired" : "pays";
  const minTokens = Math.min(
    isFinished ? MIN_TOKENS.finished : workingMinTokens(rates),
    cacheExpired ? MIN_TOKENS.cold : Infinity,
    isFull ? contextWindow * 0.05 : Infinity,
  );
  if (!hasGathered(input, sizes, minTokens / 2)) return undefined;
  return {
    reason,
    minTokens,
    newestSteps: NEWEST_STEPS[isFinished ? "finished" : isFull ? "full" : "working"],
    turnStart: messages.findLastIndex((message) => message.role === "assistant" && !message.toolCalls[0]) + 1,
    request: messages.findLast(({ role }) => role === "user")?.text ?? "",
    requestTokens,
    // The longer a run has gone on, the longer it is likely to go on. Bound history must wait long for its next chance.
    callsLeft: Math.min(25, 10 + 0.3 * call) * (bound ? 1.5 : 1),
  };
}

function workingMinTokens({ read, write }: CacheRates): number {
  const rewriteInReads = Math.min(50, Math.max(0, write - read) / read);
  return Math.max(MIN_TOKENS.working, TOKENS_PER_ROOT * Math.sqrt(rewriteInReads));
}

function hasGathered({ messages, leftOut }: SavingInput, sizes: Sizes, tokens: number): boolean {
  let gathered = 0;
  for (let index = messages.length - 1; index >= 0 && gathered < tokens && !leftOut?.has(index); index--)
    gathered += sizes.tokens(index, index + 1);
  return gathered >= tokens;
}

/** What a fold is expected to save, in tokens of fresh input: the reads to come, less its rewrite and one restore. */
export function gainOf(
  { reason, callsLeft, requestTokens }: Moment,
  { read, write }: CacheRates,
  { saved, rewritten }: { saved: number; rewritten: number },
): number {
  if (reason !== "pays") return saved;
  const restore = (requestTokens - saved) * read + RESTORE.reply + RESTORE.tokens * write;
  return saved * read * callsLeft - rewritten * (write - read) - restore;
}
