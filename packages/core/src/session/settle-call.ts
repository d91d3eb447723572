import type { AssistantMessage, RecordEntry, StepReport, Usage } from "@rb/types";
import { type BilledCall, billCall } from "../billing/bill-call.js";
import { onlyRestores } from "../billing/request-sizes.js";
import type { MeteredCall } from "../billing/spend-meter.js";
import type { Decision } from "../planning/decision.js";
import { type Cost, inputTokens, reportedCost } from "../prices/price.js";
import type { PriceBook } from "../prices/price-book.js";
import { charsOf } from "../record/conversation.js";
import type { UnansweredStep } from "../telemetry/run-reporter.js";
import { previewOf, type StepLogEntry } from "./step-log.js";

/** What came back from the model. Every part is optional. */
export interface CallResult {
  reply?: AssistantMessage;
  usage?: Usage;
  /** For a replay: the usage of this call in a run that had no rb. The usage with rb is estimated from it. */
  recordedUsage?: Usage;
  /** For `@rb/replay` only: gives the figures to store in place of the session's own. It may change in any release. */
  restate?(step: StepLogEntry, withoutRb: MeteredCall): Partial<StepReport>;
  /** The model that answered. Default: the one that was asked. */
  modelId?: string;
  /** Default: the time since `beginCall`. */
  latencyMs?: number;
  /** For a harness that has only a total, or only the names of the tools that were called. */
  tokens?: number;
  toolCalls?: readonly string[];
}

/** Some compatible servers send zeros, or nothing, where they have no count. */
function counted(usage: Usage | undefined): Usage | undefined {
  if (!usage) return undefined;
  const counts = [usage.fresh, usage.cacheRead, usage.cacheWrite, usage.cacheWrite1h ?? 0, usage.output];
  return counts.every((count) => Number.isFinite(count) && count >= 0) && inputTokens(usage) > 0 ? usage : undefined;
}

/** Completes a call's step with its reply and its prices: once for the step log, and once for telemetry. */
export function settleCall(
  decision: Decision,
  open: StepLogEntry,
  result: CallResult,
  prices: PriceBook,
): { step: StepLogEntry; entry: RecordEntry; billed: BilledCall; report: () => UnansweredStep } {
  const { reply } = result;
  const { applied, billing, entry } = decision;
  const [real, recorded] = [counted(result.usage), counted(result.recordedUsage)];
  const measured = real ? { usage: real, withRb: applied } : recorded && { usage: recorded, withRb: false };
  // A gateway may answer under a name that has no price, and a request may use an alias that has none.
  const named = [result.modelId, open.modelId].filter((model) => prices.price(model));
  const pricedAs = named.find((model) => !prices.price(model)?.assumedFrom) ?? named[0] ?? undefined;
  const asPriced = <Request extends { model: string | undefined }>(request: Request): Request =>
    request.model === (open.modelId ?? undefined) ? { ...request, model: pricedAs } : request;
  const call = {
    measured,
    replyChars: reply ? charsOf(reply) : 0,
    onlyRestores: applied && onlyRestores(reply),
    ...billing,
    // The provider put its own summary in place of the history, so rb's cuts of that history saved nothing.
    withRb: asPriced(reply?.compacts ? { ...billing.withoutRb, model: billing.withRb.model } : billing.withRb),
    withoutRb: asPriced(billing.withoutRb),
  };
  const withRb = billCall(call, prices);
  const sent = applied ? withRb : billCall({ ...call, withRb: call.withoutRb }, prices);

  const usage = real ?? sent.estimate;
  const cost = prices.cost(pricedAs, usage);
  const step: StepLogEntry = {
    ...open,
    modelId: result.modelId ?? open.modelId,
    thoughtPreview: previewOf(reply?.text || (reply?.reasoning ?? "")),
    toolCalls: result.toolCalls ?? reply?.toolCalls.map(({ name }) => name) ?? [],
    tokens: Math.max(0, Math.round(result.tokens || inputTokens(usage) + usage.output)),
    usage,
    usageEstimated: !real,
    cost: cost?.total ?? null,
    ...((cost?.assumed || withRb.assumed) && { priceAssumed: true }),
    savedUsd: sent.savedUsd,
    ...(entry.shadow && { wouldSaveUsd: withRb.savedUsd }),
    latencyMs: result.latencyMs ?? null,
  };
  const settled = { ...entry, tokens: step.tokens, ...countsOf(call), ...(cost && { costUsd: cost.total }) };
  return { step, entry: settled, billed: call, report: () => reportOf(decision, step, cost) };
}

function countsOf({ measured, withRb, withoutRb, replyChars }: BilledCall): Pick<RecordEntry, "counted"> {
  if (!measured) return {};
  const { cacheRead, output } = measured.usage;
  const { chars, thinking, rewritten } = measured.withRb ? withRb : withoutRb;
  const counted = { input: inputTokens(measured.usage), cacheRead, output, chars, replyChars };
  return { counted: { ...counted, thinking: Math.round(thinking), ...(rewritten && { rewritten }) } };
}

function reportOf({ entry, edits, fold }: Decision, logged: StepLogEntry, cost: Cost | null): UnansweredStep {
  const { step, timestamp, fsmState, difficulty, scores, composite, firings, failureType, stuck, applied } = logged;
  const { heldBack, modelId, contextChars, originalContextChars, usage, usageEstimated, latencyMs } = logged;
  const savedUsd = entry.shadow ? (logged.wouldSaveUsd ?? null) : logged.savedUsd;
  return {
    notes: entry.notes.map(({ inSystem: _inSystem, ...note }) => note),
    edits: edits.map(({ kind: _kind, charsSaved: _charsSaved, ...edit }) => edit),
    ...(fold && { fold }),
    ...{ step, timestamp, fsmState, difficulty, scores, composite, firings, failureType, stuck, applied, heldBack },
    ...{ modelId, contextChars, originalContextChars, usage, usageEstimated, savedUsd, latencyMs },
    ...reportedCost(cost),
    ...(logged.priceAssumed && { priceAssumed: true }),
  };
}
