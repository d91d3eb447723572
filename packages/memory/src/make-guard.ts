import { RbError } from "@rb/types";
import { beforeDeadline, guardListener, messageOf } from "@rb/types/internal";

/** Gives what `work` gives or, once the fault is reported, `fallback`. */
export type Guard = <Result, Fallback>(
  what: string,
  fallback: Fallback,
  work: (signal: AbortSignal) => Promise<Result>,
) => Promise<Result | Fallback>;

export function makeGuard(timeoutMs: number, onError: ((error: unknown) => unknown) | undefined): Guard {
  const report = guardListener(onError);
  return async (what, fallback, work) => {
    try {
      return await beforeDeadline("it", timeoutMs, work);
    } catch (cause) {
      report(new RbError(`Could not ${what}: ${messageOf(cause)}`, { cause }));
      return fallback;
    }
  };
}
