import type { SDKMessage } from "@anthropic-ai/claude-agent-sdk";

export interface QueryListener {
  /** The caller gets the message when this is done. */
  message(message: SDKMessage): void | Promise<void>;
  /** The stream is over, for each session that it showed. With `error`, because that was thrown. */
  end(sessionId: string, error?: unknown): Promise<void>;
  fault(error: unknown): void;
}

/** The same query, with `interrupt` and its other methods, whose messages `listener` sees first. */
export function watchQuery<Query extends AsyncIterable<SDKMessage>>(query: Query, listener: QueryListener): Query {
  const sessions = new Set<string>();
  let iterator: AsyncIterator<SDKMessage> | undefined;
  const source = () => {
    iterator ??= query[Symbol.asyncIterator]();
    return iterator;
  };

  async function end(error?: unknown): Promise<void> {
    const ending = [...sessions].map((id) => listener.end(id, error));
    sessions.clear();
    await Promise.all(ending).catch(listener.fault);
  }

  async function pass(step: Promise<IteratorResult<SDKMessage>> | undefined): Promise<IteratorResult<SDKMessage>> {
    const next = await (step ?? Promise.resolve({ done: true, value: undefined } as const)).catch(
      async (error: unknown) => {
        await end(error);
        throw error;
      },
    );
    try {
      if (next.done) await end();
      else {
        if (next.value.session_id) sessions.add(next.value.session_id);
        await listener.message(next.value);
      }
    } catch (error) {
      listener.fault(error);
    }
    return next;
  }

  const own = {
    next: () => pass(source().next()),
    return: (value?: unknown) => pass(source().return?.(value)),
    throw: (error?: unknown) => pass(source().throw?.(error) ?? Promise.reject(error)),
    [Symbol.asyncIterator]: () => watched,
  };
  const watched: Query = new Proxy(query, {
    get(target, name) {
      if (Object.hasOwn(own, name)) return Reflect.get(own, name);
      const value: unknown = Reflect.get(target, name);
      // The query's methods use its private fields.
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
  return watched;
}
