import { maskSecrets } from "@rb/text";
import { messageOf } from "@rb/types/internal";

const MAX_WARNINGS = 50;

/** The user's `onError`, made safe to call, or else a process warning for each distinct fault. */
export function makeErrorReporter(onError: ((error: unknown) => unknown) | undefined): (error: unknown) => void {
  const warned = new Set<string>();
  const warn = (error: unknown) => {
    const message = maskSecrets(messageOf(error));
    if (warned.has(message) || warned.size >= MAX_WARNINGS) return;
    warned.add(message);
    process.emitWarning(message, "RbWarning");
  };
  if (!onError) return warn;
  return (error) => void (async () => onError(error))().catch(warn);
}
