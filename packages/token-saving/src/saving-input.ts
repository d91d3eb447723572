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
  readonly kind: "result" | "words";
}

export interface SavingResult {
  /** In the order of their indexes, at most one for each. */
  readonly edits: SavingEdit[];
  /** A note that tells the agent to submit its best answer. */
  readonly earlyExit?: string;
  /** What was not done because history is bound, as sentences for a warning. */
  readonly heldBack: string[];
  readonly perplexityCacheHits: number;
  readonly sideCalls: SideCall[];
}
