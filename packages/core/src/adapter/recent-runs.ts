import { LRUCache } from "lru-cache";

const KEPT_RUNS = 256;

/** The runs that an adapter keeps in memory. Past 256, the one that has been idle longest is let go. */
export class RecentRuns<Key extends {}, Run extends {}> extends LRUCache<Key, Run> {
  readonly #hasEnded: ((run: Run) => boolean) | undefined;

  /** With `hasEnded`, a run that has ended goes first: for runs that could not carry on from a record. */
  constructor({ hasEnded, onDrop }: { hasEnded?: (run: Run) => boolean; onDrop?: (run: Run) => void } = {}) {
    // Bounded by size, because `max` would reserve its room for each wrapper.
    super({ maxSize: KEPT_RUNS, sizeCalculation: () => 1, dispose: onDrop });
    this.#hasEnded = hasEnded;
  }

  keep(key: Key, run: Run): void {
    if (this.#hasEnded && this.size >= KEPT_RUNS && !this.has(key)) {
      const [ended] = [...this.entries()].findLast(([, kept]) => this.#hasEnded?.(kept)) ?? [];
      if (ended !== undefined) this.delete(ended);
    }
    this.set(key, run);
  }
}
