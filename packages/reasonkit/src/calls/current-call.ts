import { AsyncLocalStorage } from "node:async_hooks";

export interface CurrentCall {
  readonly stage: string;
  /** Aborts when the attempt times out or the run is aborted. */
  readonly signal: AbortSignal;
}

export const callContext = new AsyncLocalStorage<CurrentCall>();

/**
 * Inside a model function, a `testHook` or a `search`: the stage that called it. Pass its `signal` to your SDK,
 * so that a request that nobody waits for any more is cancelled too.
 */
export const currentCall = (): CurrentCall | undefined => callContext.getStore();
