import { rankTexts } from "@rb/text";
import { type Pattern, type PatternQuery, type Patterns, RbError, type Tier } from "@rb/types";
import { withinTime } from "@rb/types/internal";
import { BUILT_IN_PATTERNS } from "./built-in-patterns.js";

const WAIT_MS = 250;
const GIVE_UP_MS = 10_000;

export type TierQuery = PatternQuery & { readonly tier: Tier };

/** The built-in patterns that a query asks for, best first. A backend's copy of one takes its place. */
export function withBuiltIns(query: TierQuery, stored: readonly Pattern[]): Pattern[] {
  const candidates = BUILT_IN_PATTERNS.filter(
    ({ tier, failureType, patternId }) =>
      tier === query.tier &&
      (!query.failureType || failureType === query.failureType) &&
      !stored.some((pattern) => pattern.patternId === patternId),
  );
  const situations = candidates.map(({ fields }) => fields.situation);
  const scores = query.context && situations.length > 0 ? rankTexts(query.context, situations) : [];
  return [...stored, ...candidates.map((pattern, i) => ({ ...pattern, similarity: scores[i] ?? 0 }))].sort(
    (a, b) => b.similarity - a.similarity,
  );
}

/** A backend's patterns, shared by all runs, which stop waiting for it while it is slow or down. */
export class PatternSource {
  readonly #patterns: Patterns;
  readonly #onError: (error: unknown) => void;
  #prompt = true;
  #inFlight = 0;

  constructor(patterns: Patterns, onError: (error: unknown) => void) {
    this.#patterns = patterns;
    this.#onError = onError;
  }

  /** Asks, and resolves when the answer is in or the wait is over. `deliver` gets the answer, however late. */
  async ask(query: TierQuery, deliver: (patterns: Pattern[]) => void): Promise<void> {
    if (!this.#prompt && this.#inFlight > 0) return;
    const answered = this.#retrieve(query, deliver);
    if (!this.#prompt) return;
    if (!(await withinTime(answered, WAIT_MS))) this.#prompt = false;
  }

  async #retrieve(query: TierQuery, deliver: (patterns: Pattern[]) => void): Promise<boolean> {
    const started = performance.now();
    const abandon = new AbortController();
    this.#inFlight++;
    try {
      const answer = this.#patterns.retrieve(query, { signal: abandon.signal });
      const patterns = await withinTime(answer, GIVE_UP_MS, { keepsProcessAlive: false });
      if (!patterns) throw new RbError(`The backend gave no patterns within ${GIVE_UP_MS / 1000} s.`);
      this.#prompt = performance.now() - started <= WAIT_MS;
      deliver(patterns);
      return true;
    } catch (error) {
      abandon.abort();
      this.#prompt = false;
      this.#onError(error);
      return false;
    } finally {
      this.#inFlight--;
    }
  }
}
