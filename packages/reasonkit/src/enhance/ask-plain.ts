import { z } from "zod";
import { type CallOptions, callOptionsShape, type ModelFunction } from "../calls/call-options.js";
import { AbortError, checkModel, checkOptions, checkPrompt, ModelCallError } from "../errors.js";
import { enhanceOptionsSchema } from "./enhance-options.js";
import { Run } from "./run.js";

/** One call with the prompt as it is, under the pipeline's time-out and retries: the baseline of a fair comparison. */
export async function askPlain(fn: ModelFunction, prompt: string, options: CallOptions = {}): Promise<string> {
  checkModel(fn);
  checkPrompt(prompt);
  const run = new Run(fn, prompt, enhanceOptionsSchema.parse(checkOptions(z.object(callOptionsShape), options)));
  const outcome = await run.ask(fn, "baseline", prompt).catch(() => {
    throw new AbortError(options.signal?.reason, run.trace());
  });
  if ("failure" in outcome) throw new ModelCallError("baseline", outcome.cause, run.trace());
  return outcome.text;
}
