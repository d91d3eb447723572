import type { StepLogEntry } from "@rb/core";
import {
  bareModelId,
  type Cost,
  costAt,
  inputTokens,
  type MeteredCall,
  type PriceBook,
  SpendMeter,
} from "@rb/core/internal";
import type { Spend, Usage } from "@rb/types";
import { knownAgent } from "../agents/known-agents.js";
import type { RecordedCall, RecordedRun } from "../recorded-run.js";
import { type Setting, usageUnderOtherSettings } from "./other-settings.js";
import { type ExpectedRestore, usageOfRestore } from "./restore-estimator.js";

/** What one recorded call cost, and what rb would have saved. Dollars are null when the price is unknown. */
export interface AuditedCall {
  readonly usage: Usage;
  /** `usage` is not wholly what the provider counted for this model. */
  readonly usageEstimated: boolean;
  readonly cost: Cost | null;
  readonly spend: Spend | undefined;
  readonly restores: { readonly calls: number; readonly usd: number };
  /** Net of `restores`. */
  readonly savedUsd: number | null;
  readonly otherSettings: readonly { readonly setting: Setting; readonly savedUsd: number }[];
}

/** Works out the bill of one run's calls, in order. */
export class Auditor {
  readonly calls: AuditedCall[] = [];
  readonly #run: RecordedRun;
  readonly #prices: PriceBook;
  readonly #priceAs: string | undefined;
  readonly #meter: SpendMeter;
  readonly #cache: { keptForAnHour: boolean; usesCache: boolean };
  readonly #unloggedChars: number;

  constructor(run: RecordedRun, prices: PriceBook, priceAs: string | undefined) {
    this.#priceAs = priceAs;
    this.#run = run;
    this.#prices = prices;
    this.#meter = new SpendMeter(prices);
    this.#cache = {
      keptForAnHour: run.calls.some(({ usage }) => usage?.cacheWrite1h),
      usesCache: run.calls.some(({ usage }) => usage && usage.cacheRead + usage.cacheWrite > 0),
    };
    this.#unloggedChars = unloggedChars(run);
  }

  add(recorded: RecordedCall, step: StepLogEntry, withoutRb: MeteredCall, restore: ExpectedRestore): AuditedCall {
    const { model } = withoutRb;
    // Another model would have cached other tokens, so a recorded bill holds only for its own model.
    const isOwn = this.#priceAs === undefined || bareModelId(this.#priceAs) === bareModelId(recorded.model ?? "");
    const counted = isOwn ? recorded.usage : undefined;
    const usage = counted ?? this.#withFixedPrompt(withoutRb);
    const cost = this.#prices.cost(model, usage);
    const restores = { calls: restore.calls, usd: this.#costOfRestore(restore, step, withoutRb) };
    const saved = step.savedUsd && step.savedUsd * this.#shareReallyPaid(recorded, counted, withoutRb);
    const call: AuditedCall = {
      usage,
      usageEstimated: !counted || Boolean(recorded.outputEstimated),
      cost,
      spend: recorded.isSideCall ? asSideCall(cost) : this.#spendOf({ ...withoutRb, usage }),
      restores,
      savedUsd: recorded.isSideCall && cost ? 0 : saved === null ? null : saved - restores.usd,
      otherSettings: counted && cost && !recorded.isSideCall ? this.#otherSettings(counted, cost, withoutRb) : [],
    };
    this.calls.push(call);
    return call;
  }

  /**
   * A fork, or a run that `since` cuts into, opens with a history. The session takes all of it for a cache write, so
   * where the provider read it from the cache, cutting it is worth that much less.
   */
  #shareReallyPaid({ history, length }: RecordedCall, counted: Usage | undefined, assumed: MeteredCall): number {
    if (this.calls.length > 0 || !counted) return 1;
    if (!history.slice(0, length).some(({ role }) => role === "assistant")) return 1;
    // What the session does take for a read is the fixed prompt, which rb never cuts.
    const costOfHistory = (usage: Usage) => {
      const cacheRead = Math.max(0, usage.cacheRead - assumed.usage.cacheRead);
      return this.#prices.cost(assumed.model, { ...usage, cacheRead, output: 0, extraCalls: [] })?.total ?? 0;
    };
    const asWritten = costOfHistory(assumed.usage);
    return asWritten > 0 ? Math.min(1, costOfHistory(counted) / asWritten) : 1;
  }

  #spendOf(call: MeteredCall): Spend | undefined {
    const spend = this.#meter.add(call);
    if (!spend || !this.#run.lacksEarlierHistory) return spend;
    // The fixed prompt cannot be told from the history that is missing.
    return {
      ...spend,
      context: spend.context.map((item) => (item.part === "prompt" ? { ...item, part: "unknown" } : item)),
    };
  }

  #withFixedPrompt({ usage, tokensPerChar }: MeteredCall): Usage {
    const fixed = Math.round(this.#unloggedChars * tokensPerChar);
    return this.calls.length > 0
      ? { ...usage, cacheRead: usage.cacheRead + fixed }
      : { ...usage, cacheWrite: usage.cacheWrite + fixed };
  }

  #costOfRestore(restore: ExpectedRestore, step: StepLogEntry, { model, tokensPerChar }: MeteredCall): number {
    if (restore.calls === 0 || !step.usage) return 0;
    const tokens = inputTokens(step.usage) + this.#unloggedChars * tokensPerChar;
    const callsLeft = this.#run.calls.length - this.calls.length - 1;
    const usage = usageOfRestore(restore, { tokens, tokensPerChar, callsLeft });
    // The usage is that of many calls, so the price tier is chosen by the size of one.
    const price = this.#prices.price(model, tokens);
    return price
      ? costAt(price, { ...usage, cacheWrite1h: this.#cache.keptForAnHour ? usage.cacheWrite : 0 }).total
      : 0;
  }

  #otherSettings(usage: Usage, cost: Cost, { model, usage: ideal }: MeteredCall): AuditedCall["otherSettings"] {
    const [before, now] = [this.#run.calls[this.calls.length - 1], this.#run.calls[this.calls.length]];
    const idleMs = now?.time === undefined ? undefined : now.time - (before?.time ?? now.time);
    const facts = { model, usage, ideal, previous: before?.usage, idleMs, run: this.#cache };
    return usageUnderOtherSettings(facts).map(([setting, other]) => ({
      setting,
      savedUsd: cost.total - (this.#prices.cost(model, other) ?? cost).total,
    }));
  }
}

const asSideCall = (cost: Cost | null): Spend | undefined =>
  cost ? { context: [{ part: "other_calls", usd: cost.total - cost.output }] } : undefined;

/** A recording with no usage shows nothing of the tool definitions, and often not the system prompt. */
function unloggedChars({ agent, calls }: RecordedRun): number {
  const fixed = knownAgent(agent)?.fixedChars;
  if (!fixed || calls.some(({ usage }) => usage)) return 0;
  const [opening] = calls[0]?.history ?? [];
  return fixed.tools + Math.max(0, fixed.system - (opening?.role === "system" ? opening.text.length : 0));
}
