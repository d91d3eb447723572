import type { SteeringSession } from "./steering-session.js";

/**
 * The live sessions of an adapter that serves many runs. It is only a cache: past `limit`, the one that has been idle
 * longest is let go, and its run carries on from its record.
 */
export class SessionPool {
  readonly #sessions = new Map<string, SteeringSession>();
  readonly #limit: number;

  constructor(limit = 256) {
    this.#limit = limit;
  }

  get(key: string): SteeringSession | undefined {
    const session = this.#sessions.get(key);
    if (session) this.set(key, session);
    return session;
  }

  set(key: string, session: SteeringSession): void {
    this.#sessions.delete(key);
    this.#sessions.set(key, session);
    const [idlest] = this.#sessions.keys();
    if (this.#sessions.size > this.#limit && idlest !== undefined) this.#sessions.delete(idlest);
  }

  /** The sessions, the most recently used last. */
  values(): SteeringSession[] {
    return [...this.#sessions.values()];
  }
}
