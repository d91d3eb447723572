import { RbError } from "@rb/types";
import { beforeDeadline, messageOf } from "@rb/types/internal";

/** Gives what `work` gives or, once the fault is reported, `fallback`. */
export type Guard = <Result, Fallback>(
  what: string,
  fallback: Fallback,
  work: (signal: AbortSignal) => Promise<Result>,
) => Promise<Result | Fallback>;

const warn = (error: unknown) => process.emitWarning(messageOf(error), "RbWarning");

export function makeGuard(timeoutMs: number, onError: (error: unknown) => unknown = warn): Guard {
  return async (what, fallback, work) => {
    try {
      return await beforeDeadline("it", timeoutMs, work);
    } catch (cause) {
      const error = new RbError(`Could not ${what}: ${messageOf(cause)}`, { cause });
      // Not even a faulty `onError` may throw into the agent.
      (async () => onError(error))().catch(warn);
      return fallback;
    }
  };
}
