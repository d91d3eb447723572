import type { ModelFunction } from "../calls/call-options.js";
import { checkModel, checkPrompt } from "../errors.js";
import { loadChain } from "./load-chain.js";
import { runTool } from "./run-tool.js";
import { loadSources } from "./sources/load-sources.js";
import type { ThinkOptions } from "./think-options.js";
import type { ThinkResult } from "./think-result.js";
import { ThinkRun } from "./think-run.js";

/**
 * Takes a question through a chain of ThinkTools. It rejects only with a `ConfigurationError`, before any call.
 * A failed step, a time-out or an abort gives a result with `success: false` and all that came before.
 *
 * @example
 * const { answer, confidence, data } = await think(callMyModel, "Do we need a queue?", { profile: "quick" });
 */
export async function think(fn: ModelFunction, query: string, options: ThinkOptions = {}): Promise<ThinkResult> {
  const started = performance.now();
  checkModel(fn);
  checkPrompt(query);
  const { settings, protocolId, chain, minConfidence, readsSources } = await loadChain(options);
  const run = new ThinkRun(fn, query, await loadSources(settings.sources ?? []), settings);

  const passes = new Map<string, number>();
  for (const { tool, definition, if_confidence_below: bar } of chain) {
    if (bar !== undefined && run.confidence !== null && run.confidence >= bar) {
      run.note(`${tool} was skipped, as the model's confidence of ${run.confidence} is not below ${bar}.`);
      continue;
    }
    const pass = (passes.get(tool) ?? 0) + 1;
    passes.set(tool, pass);
    if (!(await runTool(run, tool, definition, pass))) break;
  }
  if ((run.sources.length > 0 || settings.search) && !readsSources) {
    run.note(`The sources were not used, as ${protocolId} has no tool that reads them, such as proofguard.`);
  }

  const error = shortfall(run, minConfidence);
  return {
    version: 1,
    protocol_id: protocolId,
    success: error === null,
    answer: run.answer,
    confidence: run.confidence,
    confidence_source: "model_self_report",
    data: Object.fromEntries(run.data),
    steps: run.steps,
    duration_ms: Math.round(performance.now() - started),
    error,
    calls: run.calls,
    notes: run.notes,
  };
}

function shortfall({ steps, confidence }: ThinkRun, minimum: number): string | null {
  const failures = steps.filter(({ success }) => !success).map(({ step_id, error }) => `${step_id}: ${error}`);
  if (failures.length > 0) return failures.join(". ");
  if ((confidence ?? 0) >= minimum) return null;
  return `The model's own confidence (${confidence ?? "none given"}) is below the profile's minimum of ${minimum}.`;
}
