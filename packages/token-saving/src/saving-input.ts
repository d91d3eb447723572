import type { DeclaredTools } from "@rb/text";
import type { CacheRates, TranscriptMessage } from "@rb/types";
import type { SideCall } from "./words/word-classifier.js";

/** All that a `TokenSaver` decides from. */
export interface SavingInput {
  /** The originals. Work is saved when an unchanged prefix keeps its object identity from call to call. */
  readonly messages: readonly TranscriptMessage[];
  /** The edits on record, by index. */
  readonly shortened: ReadonlyMap<number, string>;
  /** Messages before this index were already sent. */
  readonly sent: number;
  /** Nothing that was sent may change. */
  readonly bound: boolean;
  /** The request lists `read_output`. */
  readonly canRestore: boolean;
  /** The name under which it does. Default `read_output`. */
  readonly readOutputName?: string;
  /** Set it when you apply `SavingResult.fold`, and never for a thread that the provider holds. Default false. */
  readonly canFold?: boolean;
  /** The messages that earlier folds left out, by index. */
  readonly leftOut?: ReadonlySet<number>;
  /** The replies that earlier folds left without their thinking, by index. */
  readonly withoutThinking?: ReadonlySet<number>;
  /** Tokens of thinking that each reply adds to later requests, by index, as far as usage has shown. */
  readonly thinkingTokens?: ReadonlyMap<number, number>;
  /** The model is billed for its thinking of earlier turns, and accepts those replies without it. Default false. */
  readonly billsOldThinking?: boolean;
  /** The run's own measured rate. */
  readonly tokensPerChar?: number;
  /** Tokens of the request that are not in `messages`, such as tool definitions. Default 0. */
  readonly unseenTokens?: number;
  /** What the user has declared tools to do, by name. */
  readonly declaredTools?: DeclaredTools;
  readonly rates: CacheRates;
  /** The whole request will be written to the cache anyway. */
  readonly cacheExpired: boolean;
  /** In tokens. */
  readonly contextWindow?: number;
  readonly earlyExitSent: boolean;
  /** The index of this model call. Default: the number of replies in `messages`, which is too low after trimming. */
  readonly call?: number;
}

/** New text for the tool result at `index`. It replaces any edit on record. */
export interface SavingEdit {
  readonly index: number;
  readonly text: string;
  /** A `fold` edit holds the account of the steps that were put away around it. */
  readonly kind: "result" | "words" | "fold";
}

/** Old steps to put away from this call on, besides those on record. Their accounts are among the edits. */
export interface Fold {
  /** Whole steps, by message index, in order. */
  readonly leftOut: readonly number[];
  /** Replies of earlier turns, behind the first change, that go on without their signed thinking. */
  readonly withoutThinking: readonly number[];
  /** How many steps the accounts stand for. */
  readonly steps: number;
  /** How much shorter the request becomes, net of the accounts. */
  readonly charsSaved: number;
  readonly reason: "pays" | "cache_expired" | "window_full";
}

export interface SavingResult {
  /** In the order of their indexes, at most one for each. */
  readonly edits: SavingEdit[];
  /** It comes with its `fold` edits: apply all of them, or none. */
  readonly fold?: Fold;
  /** A note that tells the agent to submit its best answer. */
  readonly earlyExit?: string;
  /** What was not done because history is bound, as sentences for a warning. */
  readonly heldBack: string[];
  readonly perplexityCacheHits: number;
  readonly sideCalls: SideCall[];
}
