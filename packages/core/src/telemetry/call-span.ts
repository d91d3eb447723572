import { bareModelId } from "@rb/providers/internal";
import type { AssistantMessage } from "@rb/types";
import type { RunOptions } from "../options/run-options.js";
import { inputTokens } from "../prices/price.js";
import type { StepLogEntry } from "../session/step-log.js";
import type { Redactor } from "./redactor.js";
import type { Span, Tracer } from "./tracer.js";

const CLIENT_KIND = 2;
const ERROR_STATUS = 2;

const PROVIDERS: readonly [RegExp, string][] = [
  [/^claude/, "anthropic"],
  [/^(?:gpt|o\d|chatgpt)/, "openai"],
  [/^gemini/, "gcp.gemini"],
  [/^deepseek/, "deepseek"],
];

export function startCallSpan(tracer: Tracer, runId: string, run: RunOptions, step: StepLogEntry): Span {
  const model = step.modelId === null ? undefined : bareModelId(step.modelId);
  return tracer.startSpan(model ? `chat ${model}` : "chat", {
    kind: CLIENT_KIND,
    attributes: {
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": PROVIDERS.find(([family]) => family.test(model ?? ""))?.[1],
      "gen_ai.request.model": model,
      "gen_ai.conversation.id": runId,
      "gen_ai.agent.name": run.agentName,
      "rb.step": step.step,
      "rb.state": step.fsmState,
      "rb.difficulty": step.difficulty ?? undefined,
      "rb.composite": step.composite,
      "rb.monitors_fired": [...step.monitorsFired],
      "rb.failure_type": step.failureType ?? undefined,
      "rb.stuck": step.stuck,
      "rb.note_sources": [...step.injectionSources],
      "rb.applied": step.applied,
      "rb.results_shortened": step.edits.length,
      "rb.chars_saved": step.originalContextChars - step.contextChars,
    },
  });
}

/** `content` is given only when the user asked for text in spans. */
export function endCallSpan(
  span: Span,
  step: StepLogEntry,
  content?: { reply?: AssistantMessage; redact: Redactor },
): void {
  const usage = step.usageEstimated ? null : step.usage;
  span.setAttributes({
    "gen_ai.response.model": step.modelId ?? undefined,
    ...(usage && {
      "gen_ai.usage.input_tokens": inputTokens(usage),
      "gen_ai.usage.output_tokens": usage.output,
      "gen_ai.usage.cache_read.input_tokens": usage.cacheRead,
      "gen_ai.usage.cache_creation.input_tokens": usage.cacheWrite,
    }),
    "rb.cost_usd": step.cost ?? undefined,
    "rb.price_assumed": step.priceAssumed,
    "rb.saved_usd": step.savedUsd ?? undefined,
    ...(content && {
      "rb.notes": step.interventionTexts.map((text) => content.redact(text)),
      "gen_ai.output.messages": JSON.stringify([
        { role: "assistant", parts: [{ type: "text", content: content.redact(content.reply?.text ?? "") }] },
      ]),
    }),
  });
  span.end();
}

/** Only the error's name: its message may quote the prompt. */
export function failCallSpan(span: Span, errorName: string): void {
  span.setAttributes({ "error.type": errorName });
  span.setStatus({ code: ERROR_STATUS });
  span.end();
}
