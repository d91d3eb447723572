import { messageOf } from "./errors.js";

const MAX_WARNINGS = 50;

/**
 * A user's `onError`, made safe to call: not even a faulty one may throw into the agent. Without one, each distinct fault
 * becomes a process warning, worded by `describe`.
 */
export function guardListener(
  onError: ((error: unknown) => unknown) | undefined,
  describe: (error: unknown) => string = messageOf,
): (error: unknown) => void {
  const warned = new Set<string>();
  const warn = (error: unknown) => {
    const message = describe(error);
    if (warned.has(message) || warned.size >= MAX_WARNINGS) return;
    warned.add(message);
    process.emitWarning(message, "RbWarning");
  };
  return onError ? (error) => void (async () => onError(error))().catch(warn) : warn;
}
