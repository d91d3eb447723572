import type { LiveNews, ServerStore } from "@rb/store/internal";

export interface Subscriber {
  readonly wantsSteps: boolean;
  take(news: LiveNews): void;
  /** No more events will come. */
  end(): void;
}

/** One watch on the store for all of a server's streams, kept only while there is one. */
export class LiveHub {
  readonly #store: ServerStore;
  readonly #onError: (error: unknown) => void;
  readonly #subscribers = new Set<Subscriber>();
  #watch: Promise<() => void> | undefined;
  #closed = false;

  constructor(store: ServerStore, onError: (error: unknown) => void) {
    this.#store = store;
    this.#onError = onError;
  }

  /** Resolves once no later event can be missed. */
  async join(subscriber: Subscriber): Promise<void> {
    if (this.#closed) return subscriber.end();
    this.#subscribers.add(subscriber);
    const watch: Promise<() => void> =
      this.#watch ??
      this.#store.watch({
        wantsSteps: () => [...this.#subscribers].some(({ wantsSteps }) => wantsSteps),
        onNews: (news) => {
          if (this.#watch === watch) for (const each of this.#subscribers) each.take(news);
        },
        onError: (error) => {
          if (this.#watch !== watch) return;
          this.#onError(error);
          this.#endAll();
        },
      });
    this.#watch = watch;
    await watch.catch((error: unknown) => {
      if (this.#watch === watch) this.#endAll();
      throw error;
    });
  }

  leave(subscriber: Subscriber): void {
    if (!this.#subscribers.delete(subscriber)) return;
    subscriber.end();
    if (this.#subscribers.size > 0) return;
    // Whoever joined has heard of a watch that could not start.
    this.#watch?.then((stop) => stop()).catch(() => {});
    this.#watch = undefined;
  }

  close(): void {
    this.#closed = true;
    this.#endAll();
  }

  #endAll(): void {
    for (const subscriber of [...this.#subscribers]) this.leave(subscriber);
  }
}
