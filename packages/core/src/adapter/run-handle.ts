import type { SteeringSession } from "../session/steering-session.js";

const VALUES = ["runId", "arm", "state", "outcome", "record", "stepLog", "stats", "tools"] as const;
const METHODS = ["finish", "markFailure", "close", Symbol.asyncDispose] as const;

/** What a wrapper for one conversation shows of its run. */
export type RunHandle = Pick<SteeringSession, (typeof VALUES)[number] | (typeof METHODS)[number]>;

/**
 * Gives `wrapper` a live view of a session, or of whichever one a function names, with `own` in place of the session's
 * members of the same names. It is not enumerable, so a framework that copies the wrapper skips it.
 */
export function withRunHandle<Wrapper extends object, Own extends object = Record<never, never>>(
  wrapper: Wrapper,
  session: SteeringSession | (() => SteeringSession),
  own?: Own,
): Wrapper & Omit<RunHandle, keyof Own> & Own {
  const current = typeof session === "function" ? session : () => session;
  const members: PropertyDescriptorMap = {};
  for (const name of VALUES) members[name] = { get: () => current()[name] };
  for (const name of METHODS)
    members[name] = { value: (...args: unknown[]) => Reflect.apply(current()[name], current(), args) };
  for (const [name, value] of Object.entries(own ?? {})) members[name] = { value };
  const close: RunHandle["close"] = members.close?.value;
  members[Symbol.asyncDispose] = { value: () => close() };
  return Object.defineProperties(wrapper, members) as Wrapper & Omit<RunHandle, keyof Own> & Own;
}
