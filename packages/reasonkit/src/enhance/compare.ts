import type { ModelFunction, ModelReply } from "../calls/call-options.js";
import { checkOptions } from "../errors.js";
import { askPlain } from "./ask-plain.js";
import { type EnhanceOptions, enhanceOptionsSchema } from "./enhance-options.js";
import type { ChatMessage } from "./read-request.js";
import { runPipeline } from "./run-pipeline.js";
import type { Trace } from "./trace.js";

export interface Comparison {
  baselineAnswer: string;
  reasonkitAnswer: string;
  openIssues: string[];
  /** Of the enhanced answer. The baseline's call is not in it, and does not count towards `maxCalls`. */
  trace: Trace;
}

type CompareOptions = Omit<EnhanceOptions, "returnTrace">;

/**
 * Answers a prompt twice: by one plain call, and through the pipeline.
 *
 * @example
 * const { baselineAnswer, reasonkitAnswer } = await compare(callMyModel, "Should we rewrite our API in Go?");
 */
export function compare(fn: ModelFunction, prompt: string, options?: CompareOptions): Promise<Comparison>;
export function compare<Messages extends readonly ChatMessage[]>(
  fn: (messages: Messages) => ModelReply,
  messages: NoInfer<Messages>,
  options?: CompareOptions,
): Promise<Comparison>;
export async function compare<Input>(
  fn: (input: Input) => ModelReply,
  prompt: Input,
  options: CompareOptions = {},
): Promise<Comparison> {
  const settings = checkOptions(enhanceOptionsSchema, options);
  const baselineAnswer = await askPlain(fn, prompt, settings);
  const { answer, openIssues, trace } = await runPipeline(fn, prompt, settings);
  return { baselineAnswer, reasonkitAnswer: answer, openIssues, trace };
}
