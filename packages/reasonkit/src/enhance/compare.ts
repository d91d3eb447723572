import type { ModelFunction } from "../calls/call-options.js";
import { checkOptions } from "../errors.js";
import { askPlain } from "./ask-plain.js";
import { type EnhanceOptions, enhanceOptionsSchema } from "./enhance-options.js";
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
  const settings = checkOptions(enhanceOptionsSchema, options);
  const baselineAnswer = await askPlain(fn, prompt, settings);
  const { answer, openIssues, trace } = await runPipeline(fn, prompt, settings);
  return { baselineAnswer, reasonkitAnswer: answer, openIssues, trace };
}
