import { openStore } from "@rb/store";
import type { Backend } from "@rb/types";
import type { CodebaseMemoryOptions } from "./memory-options.js";

/** `close` ends only what was opened here. */
export function chooseBackend({
  backend,
  onError,
}: CodebaseMemoryOptions): Pick<Backend, "findings"> & { close(): Promise<void> } {
  return backend ? { findings: backend.findings, close: async () => {} } : openStore(undefined, { onError });
}
