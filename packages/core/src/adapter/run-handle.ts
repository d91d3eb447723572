import type { SteeringSession } from "../session/steering-session.js";

const VALUES = ["runId", "arm", "state", "outcome", "record", "stepLog", "stats", "tools"] as const;
const METHODS = ["finish", "markFailure", "close", Symbol.asyncDispose] as const;

/** What a wrapper for one conversation shows of its run. */
export type RunHandle = Pick<SteeringSession, (typeof VALUES)[number] | (typeof METHODS)[number]>;

/** Gives `wrapper` a live view of `session`. It is not enumerable, so a framework that copies the wrapper skips it. */
export function withRunHandle<Wrapper extends object>(wrapper: Wrapper, session: SteeringSession): Wrapper & RunHandle {
  for (const name of VALUES) Object.defineProperty(wrapper, name, { get: () => session[name] });
  for (const name of METHODS) Object.defineProperty(wrapper, name, { value: session[name].bind(session) });
  return wrapper as Wrapper & RunHandle;
}
