import { setImmediate as nextTurn } from "node:timers/promises";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { withinTime } from "@rb/types/internal";
import type { AgentFlags } from "./agent-flags.js";
import type { UsageMeter } from "./usage-meter.js";

const LONGEST_WAIT_MS = 60_000;

export class CapReached extends Error {}

/** Holds one message to `--max-calls` and `--max-cost`, over the agent, its sub-agents and the sub-queries. */
export class SpendingCap extends BaseCallbackHandler {
  name = "rb-spending-cap";
  override awaitHandlers = true;
  readonly #reached = new AbortController();
  /** Aborts in place of the first call that is over a limit. Its reason names the limit. */
  readonly signal = this.#reached.signal;
  readonly #costBefore: number;
  #calls = 0;
  readonly #underWay = new Map<string, { ended: Promise<void>; end(): void }>();

  constructor(
    private readonly limits: Pick<AgentFlags, "maxCalls" | "maxCost">,
    private readonly usage: UsageMeter,
  ) {
    super();
    this.#costBefore = usage.totals.costUsd ?? 0;
  }

  override handleChatModelStart = async (_model: unknown, _messages: unknown, callId: string): Promise<void> => {
    const excess = this.#excess();
    if (excess === undefined) return this.#start(callId);
    // Calls under way are billed anyway, so they may end, and be counted.
    await withinTime(Promise.all(Array.from(this.#underWay.values(), ({ ended }) => ended)), LONGEST_WAIT_MS);
    // A throw here would be logged by LangChain, and would reach the model as one more tool error.
    this.#reached.abort(new CapReached(this.#excess()));
    // The abort must reach this call's own signal before its request leaves.
    await nextTurn();
  };

  override handleLLMEnd = (_outcome: unknown, callId: string): void => {
    this.#underWay.get(callId)?.end();
    this.#underWay.delete(callId);
  };

  override handleLLMError = this.handleLLMEnd;

  #start(callId: string): void {
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#underWay.set(callId, { ended, end });
    this.#calls++;
  }

  #excess(): string | undefined {
    const { maxCalls, maxCost } = this.limits;
    const { costUsd } = this.usage.totals;
    if (this.#calls >= maxCalls) return `Stopped at the limit of ${maxCalls} model calls (--max-calls).`;
    if (maxCost === undefined) return undefined;
    if (costUsd === null) return "Stopped, because a reply gave no token counts to hold --max-cost by.";
    const spent = costUsd - this.#costBefore;
    return spent < maxCost
      ? undefined
      : `Stopped at about $${spent.toFixed(4)}; the limit is $${maxCost} (--max-cost).`;
  }
}
