/** The `id` of a run's row that changed or, with a step's index, that gained the step. */
export type Change = readonly [run: number, step?: number];

export interface ChangeListener {
  /** The next call waits for this one. */
  hear(changes: readonly Change[]): Promise<void>;
  /** Changes may have been missed, and no more will come. */
  fail(error: unknown): void;
}

/** How processes that share a database learn of each other's writes. */
export interface ChangeFeed {
  /** Takes this process's changes once they are committed. */
  announce(changes: readonly Change[]): void;
  /** Resolves, once no later change can be missed, to a way to stop. */
  listen(listener: ChangeListener): Promise<() => void>;
  close(): Promise<void>;
}
