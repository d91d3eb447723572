import { clientFor } from "@rb/client/internal";
import { openStore } from "@rb/store";
import type { Backend } from "@rb/types";
import type { CodebaseMemoryOptions } from "./memory-options.js";

/** `close` ends only what was opened here. */
export function chooseBackend(options: CodebaseMemoryOptions): Pick<Backend, "findings"> & { close(): Promise<void> } {
  const backend = clientFor(options) ?? options.backend;
  return backend
    ? { findings: backend.findings, close: async () => {} }
    : openStore(undefined, { onError: options.onError });
}
