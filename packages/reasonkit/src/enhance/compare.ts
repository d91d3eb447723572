import type { ModelFunction } from "../calls/call-options.js";
import { AbortError, checkModel, checkOptions, checkPrompt, ModelCallError } from "../errors.js";
import { type EnhanceOptions, enhanceOptionsSchema } from "./enhance-options.js";
import { Run } from "./run.js";
import { runPipeline } from "./run-pipeline.js";
import type { Trace } from "./trace.js";

export interface Comparison {
  baselineAnswer: string;
  reasonkitAnswer: string;
  openIssues: string[];
  /** Of the enhanced answer. The baseline's call is not in it, and does not count towards `maxCalls`. */
  trace: Trace;
}

/** Answers a prompt twice: by one plain call, and through the pipeline. */
export async function compare(
  fn: ModelFunction,
  prompt: string,
  options: Omit<EnhanceOptions, "returnTrace"> = {},
): Promise<Comparison> {
  checkModel(fn);
  checkPrompt(prompt);
  const settings = checkOptions(enhanceOptionsSchema, options);
  const plain = new Run(fn, prompt, settings);
  const baseline = await plain.ask(fn, "baseline", prompt).catch(() => {
    throw new AbortError(settings.signal?.reason, plain.trace());
  });
  if ("failure" in baseline) throw new ModelCallError("baseline", baseline.cause, plain.trace());
  const { answer, openIssues, trace } = await runPipeline(fn, prompt, settings);
  return { baselineAnswer: baseline.text, reasonkitAnswer: answer, openIssues, trace };
}
