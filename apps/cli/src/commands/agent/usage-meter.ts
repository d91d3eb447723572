import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { AIMessage } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { PriceBook, usageFromTotals, withAnthropicDetails } from "@rb/core/internal";

/** Counts every model call of this process: the agent's, its sub-agents' and the sub-queries. */
export class UsageMeter extends BaseCallbackHandler {
  name = "rb-usage";
  override awaitHandlers = true;
  /** `costUsd` is null once a call's price or usage is unknown. */
  readonly totals = {
    calls: 0,
    fresh: 0,
    cacheRead: 0,
    cacheWrite: 0,
    output: 0,
    costUsd: 0 as number | null,
    priceAssumed: false,
  };
  readonly #prices = new PriceBook();
  readonly #modelByCall = new Map<string, string>();

  override handleChatModelStart: BaseCallbackHandler["handleChatModelStart"] = (
    _model,
    _messages,
    callId,
    _parent,
    _extra,
    _tags,
    metadata,
  ) => {
    this.#modelByCall.set(callId, String(metadata?.ls_model_name));
  };

  override handleLLMEnd = ({ generations }: LLMResult, callId: string): void => {
    const reply = (generations[0]?.[0] as ChatGeneration | undefined)?.message as AIMessage | undefined;
    const counts = reply?.usage_metadata;
    const totalled = usageFromTotals({
      input: counts?.input_tokens,
      output: counts?.output_tokens,
      cacheRead: counts?.input_token_details?.cache_read,
      cacheWrite: counts?.input_token_details?.cache_creation,
    });
    const usage = withAnthropicDetails(totalled, reply?.response_metadata.usage);
    const { totals } = this;
    totals.calls++;
    for (const kind of ["fresh", "cacheRead", "cacheWrite", "output"] as const) totals[kind] += usage[kind];
    const cost = counts && this.#prices.cost(this.#modelByCall.get(callId), usage);
    this.#modelByCall.delete(callId);
    if (cost?.assumed) totals.priceAssumed = true;
    totals.costUsd = cost && totals.costUsd !== null ? totals.costUsd + cost.total : null;
  };

  hasPrice(model: string | undefined): boolean {
    return this.#prices.price(model) !== null;
  }

  contextWindow(model: string | undefined): number | undefined {
    return this.#prices.price(model)?.contextWindow;
  }

  describe(): string {
    const { calls, fresh, cacheRead, cacheWrite, output, costUsd, priceAssumed } = this.totals;
    const cost =
      costUsd === null
        ? "the price is unknown"
        : `about $${costUsd.toFixed(4)}${priceAssumed ? " (assumed price)" : ""}`;
    return `${calls} model calls: ${fresh + cacheRead + cacheWrite} tokens in (${cacheRead} from the cache), ${output} out; ${cost}.`;
  }
}
