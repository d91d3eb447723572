import type { Usage } from "@rb/types";
import type { Decision } from "../planning/decision.js";
import { type BilledCall, usageModel } from "./bill-call.js";
import type { MeteredCall } from "./spend-meter.js";

/** The request that went out, and its usage. */
export function callAsSent(decision: Decision, billed: BilledCall, usage: Usage): MeteredCall {
  const request = decision.applied ? billed.withRb : billed.withoutRb;
  return {
    messages: decision.messages,
    rewritten: billed.withoutRb.rewritten,
    withRb: decision.applied
      ? { cuts: decision.overlay, chars: request.chars, rewritten: request.rewritten }
      : undefined,
    tokensPerChar: billed.tokensPerChar,
    thinkingTokens: request.thinking,
    model: request.model,
    usage,
    usageEstimated: !billed.measured,
    time: decision.entry.time,
  };
}

/** The request as the agent made it, with the usage that rb works out for it. */
export const callWithoutRb = (decision: Decision, billed: BilledCall): MeteredCall =>
  callAsSent({ ...decision, applied: false }, billed, usageModel(billed)(billed.withoutRb));
