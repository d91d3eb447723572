import { once } from "node:events";
import { printable } from "@rb/text/internal";
import { messageOf } from "@rb/types/internal";

const REPEAT_AFTER_MS = 10_000;

/** An outage fails every request in the same few ways, so each is logged once in a while. */
export function makeLog(): (error: unknown) => void {
  const recent = new Set<string>();
  return (error) => {
    const message = messageOf(error);
    if (recent.has(message)) return;
    recent.add(message);
    setTimeout(() => recent.delete(message), REPEAT_AFTER_MS).unref();
    process.stderr.write(`${new Date().toISOString()} ${printable((error as Error | undefined)?.stack ?? message)}\n`);
  };
}

/** Resolves on the first signal. A second one ends the process at once. */
export async function untilSignalled(): Promise<void> {
  const heard = new AbortController();
  await Promise.race(["SIGINT", "SIGTERM"].map((name) => once(process, name, { signal: heard.signal })));
  heard.abort();
}
