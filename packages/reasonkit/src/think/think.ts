import type { ModelFunction } from "../calls/call-options.js";
import { checkModel, checkOptions, checkPrompt } from "../errors.js";
import { loadProtocols, lookUp } from "./load-protocols.js";
import type { Profile } from "./protocol-schema.js";
import { runTool } from "./run-tool.js";
import { loadSources } from "./sources/load-sources.js";
import { type ThinkOptions, thinkOptionsSchema } from "./think-options.js";
import type { ThinkResult } from "./think-result.js";
import { ThinkRun } from "./think-run.js";

/**
 * Takes a question through a chain of ThinkTools. It rejects only with a `ConfigurationError`, before any call.
 * A failed step, a time-out or an abort gives a result with `success: false` and all that came before.
 */
export async function think(fn: ModelFunction, query: string, options: ThinkOptions = {}): Promise<ThinkResult> {
  const started = performance.now();
  checkModel(fn);
  checkPrompt(query);
  const settings = checkOptions(thinkOptionsSchema, options);
  const { tools, profiles } = await loadProtocols(settings.protocols);
  const protocolId = settings.tools?.join("+") ?? settings.profile ?? "balanced";
  const profile: Omit<Profile, "description"> = settings.tools
    ? { min_confidence: 0, chain: settings.tools.map((tool) => ({ tool })) }
    : lookUp(profiles, "profile", protocolId);
  const chain = profile.chain.map((link) => ({ ...link, definition: lookUp(tools, "tool", link.tool) }));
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
  if ((run.sources.length > 0 || settings.search) && !usesSources(chain.flatMap((link) => link.definition.steps))) {
    run.note(`The sources were not used, as ${protocolId} has no tool that reads them, such as proofguard.`);
  }

  const error = shortfall(run, profile.min_confidence);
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

const usesSources = (steps: { action: string }[]): boolean => steps.some(({ action }) => action === "gather_sources");

function shortfall({ steps, confidence }: ThinkRun, minimum: number): string | null {
  const failures = steps.filter(({ success }) => !success).map(({ step_id, error }) => `${step_id}: ${error}`);
  if (failures.length > 0) return failures.join(". ");
  if ((confidence ?? 0) >= minimum) return null;
  return `The model's own confidence (${confidence ?? "none given"}) is below the profile's minimum of ${minimum}.`;
}
