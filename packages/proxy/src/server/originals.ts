import type { PlannedCall } from "@rb/core";
import { makeReadOutputTool, originalAt } from "@rb/core/internal";
import { RbError, type Tool } from "@rb/types";
import { beforeDeadline, messageOf } from "@rb/types/internal";
import { LRUCache } from "lru-cache";
import { digest } from "./admit.js";
import type { StoredOriginals } from "./proxy-options.js";

const STORE_WAIT_MS = 2000;
/** After a failure, so that a store that hangs does not hold up every call. */
const REST_MS = 30_000;
/** What a conversation still names is stored again after this long, so that it never expires while in use. */
const RENEW_MS = 24 * 3_600_000;

const keyOf = (caller: string, name: string) => digest(`${caller}/${name}`);

/** Keeps, for each caller, what the proxy took out of its requests and which runs it made. */
export class Originals {
  readonly #store: StoredOriginals | undefined;
  /** The runs, and the results in them, that need not be stored again. */
  readonly #kept = new LRUCache<string, true>({ max: 50_000, ttl: RENEW_MS });
  #restsUntil = 0;

  constructor(store: StoredOriginals | undefined) {
    this.#store = store;
  }

  async keep(caller: string, runId: string, { transcript: { messages }, plan }: PlannedCall): Promise<void> {
    const run = keyOf(caller, `run ${runId}`);
    const texts = new Map(this.#kept.has(run) ? [] : [[run, ""]]);
    const names = [run];
    const add = (index: number, isFolded: boolean) => {
      const result = messages[index];
      const name = result?.role === "tool" && [runId, index, isFolded, result.callId, result.text.length].join();
      const original = name && !this.#kept.has(name) && originalAt(messages, index, isFolded);
      if (!original) return;
      names.push(name);
      texts.set(keyOf(caller, original.handle), JSON.stringify(original.history));
    };
    for (const { index } of plan.results) add(index, false);
    for (const index of plan.leftOut ?? []) add(index, true);
    if (texts.size === 0 || Date.now() < this.#restsUntil) return;
    await this.#ask((store) => store.put(runId, texts)).catch((cause) => {
      this.#restsUntil = Date.now() + REST_MS;
      throw new RbError(`Cannot store the originals, so only this process can restore them: ${messageOf(cause)}`);
    });
    for (const name of names) this.#kept.set(name, true);
  }

  async ownsRun(caller: string, runId: string): Promise<boolean> {
    const run = keyOf(caller, `run ${runId}`);
    return this.#kept.has(run) || (await this.#ask((store) => store.get(run))) !== undefined;
  }

  /** `live` reads the conversations in memory. What it cannot find is looked for in the store. */
  behind(live: Tool, caller: string): Tool {
    const run: Tool["run"] = async (input) => {
      try {
        return await live.run(input);
      } catch (error) {
        const handle = /[0-9a-f]{8}/.exec(String(input.handle).toLowerCase())?.[0] ?? "";
        const stored = await this.#ask((store) => store.get(keyOf(caller, handle)));
        if (stored === undefined) throw error;
        return makeReadOutputTool(() => JSON.parse(stored)).run(input);
      }
    };
    return { ...live, run };
  }

  async #ask<Answer>(work: (store: StoredOriginals) => Promise<Answer>): Promise<Answer | undefined> {
    const store = this.#store;
    return store && beforeDeadline("The store", STORE_WAIT_MS, () => work(store));
  }
}
