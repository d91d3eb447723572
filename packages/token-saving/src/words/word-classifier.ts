import type { Usage } from "@rb/types";

/** A model call that rb made on its own account. */
export interface SideCall {
  readonly model: string;
  readonly usage: Usage;
}

export interface ClassifierContext {
  /** The share of the words that should stay. */
  readonly keepRatio: number;
  /** Counts a model call against the saving. Call it even when the reply turns out to be useless. */
  reportUsage(call: SideCall): void;
}

/** Gives one flag for each word: true keeps it. After a throw or a wrong count, a local heuristic decides. */
export type WordClassifier = (
  words: readonly string[],
  context: ClassifierContext,
) => readonly boolean[] | Promise<readonly boolean[]>;
