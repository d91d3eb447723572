import type { ModelReply } from "../calls/call-options.js";
import { isStream } from "../calls/collect-reply.js";
import { checkModel, checkOptions } from "../errors.js";
import { type EnhanceOptions, enhanceOptionsSchema } from "./enhance-options.js";
import type { ChatMessage } from "./read-request.js";
import { runPipeline } from "./run-pipeline.js";
import type { EnhanceResult } from "./trace.js";

/** The answer's text, with the whole result beside it. */
export interface TracedStream extends AsyncIterable<string> {
  readonly result: Promise<EnhanceResult>;
}

/** What an enhanced function returns, by what the plain one returns and by `returnTrace`. */
export type Enhanced<Reply, WithTrace extends boolean> =
  Reply extends AsyncIterable<string>
    ? WithTrace extends true
      ? TracedStream
      : AsyncIterable<string>
    : Promise<WithTrace extends true ? EnhanceResult : string>;

/**
 * Wraps a model function, so that each prompt is classified, drafted, checked and revised through it.
 * Arguments after the prompt reach every call. Throws a `ConfigurationError` for a bad option.
 *
 * @example
 * const ask = enhance((prompt) => callMyModel(prompt), { maxCycles: 1 });
 * console.log(await ask("Should we rewrite our API in Go?"));
 */
export function enhance<Args extends unknown[], Reply extends ModelReply, WithTrace extends boolean = false>(
  fn: (prompt: string, ...args: Args) => Reply,
  options?: EnhanceOptions & { returnTrace?: WithTrace },
): (prompt: string, ...args: Args) => Enhanced<Reply, WithTrace>;
/** For a function of a list of messages. Each stage gets the same list, with its own prompt as the last message's text. */
export function enhance<
  Messages extends readonly ChatMessage[],
  Args extends unknown[],
  Reply extends ModelReply,
  WithTrace extends boolean = false,
>(
  fn: (messages: Messages, ...args: Args) => Reply,
  options?: EnhanceOptions & { returnTrace?: WithTrace },
): (messages: Messages, ...args: Args) => Enhanced<Reply, WithTrace>;
export function enhance<Input>(fn: (input: Input, ...args: unknown[]) => ModelReply, options: EnhanceOptions = {}) {
  checkModel(fn);
  const settings = checkOptions(enhanceOptionsSchema, options);

  return function (this: unknown, input: Input, ...args: unknown[]): unknown {
    const leave = new AbortController();
    const signal = settings.signal ? AbortSignal.any([settings.signal, leave.signal]) : leave.signal;
    // The pipeline makes its first call before it first waits, so that call shows whether `fn` streams.
    let streams: boolean | undefined;
    const call = (staged: Input) => {
      const reply = fn.call(this, staged, ...args);
      streams ??= isStream(reply);
      return reply;
    };
    const result = runPipeline(call, input, { ...settings, signal });
    const promise = settings.returnTrace ? result : result.then(({ answer }) => answer);
    if (streams === false) return promise;

    // A failure reaches whoever reads the stream.
    promise.catch(() => {});
    const stream = { [Symbol.asyncIterator]: () => readAnswer(result, leave), ...(settings.returnTrace && { result }) };
    // Where `fn` threw or was never reached, its kind is unknown, so the caller gets something that is both.
    return streams ? stream : Object.assign(promise, stream);
  };
}

/** No text is final before the last check, so the stream begins when the pipeline ends. */
function readAnswer(result: Promise<EnhanceResult>, leave: AbortController): AsyncIterator<string> {
  const lines = (async function* () {
    const finished = await result.catch((error: unknown) => {
      if (!leave.signal.aborted) throw error;
    });
    yield* finished?.answer.split(/(?<=\n)/) ?? [];
  })();
  return {
    next: () => lines.next(),
    return() {
      leave.abort();
      return lines.return();
    },
  };
}
