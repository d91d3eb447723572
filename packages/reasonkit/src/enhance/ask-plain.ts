import { z } from "zod";
import { type CallOptions, callOptionsShape, type ModelReply } from "../calls/call-options.js";
import { AbortError, checkModel, checkOptions, ModelCallError } from "../errors.js";
import { enhanceOptionsSchema } from "./enhance-options.js";
import { readRequest } from "./read-request.js";
import { Run } from "./run.js";

/** One call with the prompt as it is, under the pipeline's time-out and retries: the baseline of a fair comparison. */
export async function askPlain<Input>(
  fn: (input: Input) => ModelReply,
  input: Input,
  options: CallOptions = {},
): Promise<string> {
  checkModel(fn);
  const { text } = readRequest(input);
  const run = new Run(
    () => fn(input),
    text,
    enhanceOptionsSchema.parse(checkOptions(z.object(callOptionsShape), options)),
  );
  const outcome = await run.ask(run.fn, "baseline", text).catch(() => {
    throw new AbortError(options.signal?.reason, run.trace());
  });
  if ("failure" in outcome) throw new ModelCallError("baseline", outcome.cause, run.trace());
  return outcome.text;
}
