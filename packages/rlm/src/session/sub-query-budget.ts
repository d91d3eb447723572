import pLimit, { type LimitFunction } from "p-limit";
import type { Settings } from "../options.js";
import { untilAborted } from "./until-aborted.js";

/** One count and one concurrency limit for a whole tree of sub-queries. */
export class SubQueryBudget {
  used = 0;
  readonly #calls = pLimit(1);
  readonly #loopsByDepth: LimitFunction[] = [];

  constructor(private readonly settings: Settings) {}

  get left(): number {
    return Math.max(0, this.settings.maxSubQueries - this.used);
  }

  /** One model call. It is counted, and its deadline starts, when its turn comes. */
  call(prompt: string, signal?: AbortSignal): Promise<string> {
    const { subQueryModel, maxSubQueryChars, maxConcurrentSubQueries } = this.settings;
    this.#calls.concurrency = maxConcurrentSubQueries;
    return this.#calls(async () => {
      signal?.throwIfAborted();
      if (!subQueryModel) throw new Error("Sub-queries are off, because no model is set for them.");
      if (prompt.length > maxSubQueryChars) {
        throw new Error(
          `A sub-query of ${prompt.length} characters is over the limit of ${maxSubQueryChars}. Chunk it.`,
        );
      }
      if (this.left === 0) throw new Error(`The budget of ${this.settings.maxSubQueries} sub-queries is used up.`);
      this.used++;
      const reply = await this.#withDeadline((signal) => subQueryModel(prompt, { signal }), signal);
      if (typeof reply !== "string") throw new TypeError("The sub-query model must return a string.");
      return reply;
    });
  }

  /** One child loop. Each depth has its own slots, or loops that wait for their children could hold them all. */
  loop(depth: number, run: (signal: AbortSignal) => Promise<string>, signal?: AbortSignal): Promise<string> {
    this.#loopsByDepth[depth] ??= pLimit(this.settings.maxConcurrentSubQueries);
    return this.#loopsByDepth[depth](() => this.#withDeadline(run, signal));
  }

  async #withDeadline(run: (signal: AbortSignal) => string | Promise<string>, outer?: AbortSignal): Promise<string> {
    outer?.throwIfAborted();
    const { subQueryTimeoutMs } = this.settings;
    const deadline = new AbortController();
    const timer = setTimeout(
      () => deadline.abort(new Error(`A sub-query passed its time limit of ${subQueryTimeoutMs} ms.`)),
      subQueryTimeoutMs,
    );
    const signal = outer ? AbortSignal.any([outer, deadline.signal]) : deadline.signal;
    try {
      return await untilAborted(run(signal), signal);
    } finally {
      clearTimeout(timer);
    }
  }
}
