import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import type { RlmSession } from "@rb/rlm";
import type { Toolset } from "@rb/rlm/internal";
import pLimit, { type LimitFunction } from "p-limit";
import { emptied, SavedSession } from "./saved-session.js";

const IDLE_MS = 30 * 60_000;

/** Whose contexts a tool call sees. */
export interface Scope {
  /** The thread or, for a run without one, an id made for that run. */
  readonly threadId: string;
  /** For a sub-agent, the call that started it. */
  readonly taskId?: string;
}

export const keyOf = ({ threadId, taskId }: Scope): string => JSON.stringify([threadId, taskId]);

interface Live {
  readonly session: RlmSession;
  readonly saved?: SavedSession;
  readonly inOrder: LimitFunction;
  users: number;
  idleTimer?: NodeJS.Timeout;
}

/** The sessions that are in memory. With a checkpointer they are only a cache. */
export class ThreadSessions {
  readonly #live = new Map<string, Live>();

  constructor(
    private readonly rlm: Toolset,
    private readonly saver?: BaseCheckpointSaver,
  ) {}

  /** Runs `work` on an up-to-date session, and saves it afterwards, also when `work` fails. */
  async use<Result>(scope: Scope, work: (session: RlmSession) => Result | Promise<Result>): Promise<Result> {
    const live = this.#open(scope);
    const { session, saved, inOrder } = live;
    clearTimeout(live.idleTimer);
    live.users++;
    try {
      await inOrder(() => saved?.loadInto(session));
      try {
        return await work(session);
      } finally {
        await inOrder(() => saved?.save(session.snapshot()));
      }
    } finally {
      if (--live.users === 0) live.idleTimer = setTimeout(() => this.#drop(keyOf(scope)), IDLE_MS).unref();
    }
  }

  startQuestion(scope: Scope): void {
    this.#live.get(keyOf(scope))?.session.startQuestion();
  }

  /** Discards a session for good: a finished sub-agent's, or that of a run with no thread. */
  async discard(scope: Scope): Promise<void> {
    const live = this.#live.get(keyOf(scope));
    this.#drop(keyOf(scope));
    await live?.inOrder(() => live.saved?.save(emptied(live.session.snapshot())));
  }

  close(): void {
    for (const key of this.#live.keys()) this.#drop(key);
  }

  #open(scope: Scope): Live {
    const key = keyOf(scope);
    const known = this.#live.get(key);
    if (known) return known;
    const { threadId, taskId } = scope;
    // A sub-agent spends its parent's sub-query budget, or delegating would multiply it.
    const budgetOf = taskId === undefined ? undefined : keyOf({ threadId });
    if (budgetOf) this.#open({ threadId });
    const live: Live = {
      session: this.rlm.session(key, { budgetOf }),
      saved: this.saver && new SavedSession(this.saver, threadId, taskId ?? ""),
      inOrder: pLimit(1),
      users: 0,
      idleTimer: setTimeout(() => this.#drop(key), IDLE_MS).unref(),
    };
    this.#live.set(key, live);
    return live;
  }

  #drop(key: string): void {
    clearTimeout(this.#live.get(key)?.idleTimer);
    this.#live.delete(key);
    this.rlm.end(key);
  }
}
