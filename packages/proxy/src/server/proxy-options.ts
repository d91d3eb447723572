import type { RunOptions, StepLogEntry } from "@rb/core";
import type { Usage } from "@rb/types";
import { functionOption, objectOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";

/** The upstreams that need no address. */
export const VENDORS = {
  anthropic: "https://api.anthropic.com",
  openai: "https://api.openai.com",
  gemini: "https://generativelanguage.googleapis.com",
} as const;

/** The first segment of the proxy's own routes, which no upstream may be named. */
export const OWN_ROUTES = "rb";

/** Where the whole text of shortened results and folded steps is kept. A store's `originals` is one. */
export interface StoredOriginals {
  put(runId: string, texts: ReadonlyMap<string, string>): Promise<void>;
  get(key: string): Promise<string | undefined>;
}

/** One model call that the upstream answered. */
export interface ProxiedCall {
  readonly usage: Usage | null;
  /** US dollars. Null when the price is unknown. */
  readonly costUsd: number | null;
  /** Absent for a side request, such as a title or a client's own compaction. */
  readonly run?: { readonly id: string; readonly isSubAgent: boolean; readonly step: StepLogEntry };
}

export interface ProxyOptions {
  /** On 127.0.0.1. Default: a free one. */
  port?: number;
  /** `/NAME/REST` goes to `upstreams[NAME]/REST`. These are added to the vendors' own, or replace them. */
  upstreams?: Readonly<Record<string, string>>;
  /** The options of every run. */
  run?: RunOptions;
  /** Refuses a conversation's requests once it has cost this many US dollars. */
  maxCostUsd?: number;
  /** Lets `read_output` answer after a restart, and for another proxy's conversations. */
  originals?: StoredOriginals;
  /** How long an upstream may stay silent. Default: ten minutes. */
  upstreamTimeoutMs?: number;
  /**
   * Serves one person's coding agent. The address gets a secret path, the proxy's own routes take only this key, and
   * conversations outlive a change of the provider's credentials. What other programs send passes through untouched.
   */
  ownerKey?: string;
  onCall?: (call: ProxiedCall) => void;
  /** Hears of each request that `maxCostUsd` refuses. */
  onOverspent?: () => void;
}

const address = z.url({ protocol: /^https?$/, error: "expected an http:// or https:// address" });

const schema = z.strictObject({
  port: z.int().min(0).max(65_535).optional(),
  upstreams: z
    .record(z.string(), address)
    .refine((upstreams) => Object.keys(upstreams).every((name) => /^\w[\w.-]*$/.test(name) && name !== OWN_ROUTES), {
      error: `a name is letters, digits, "-", "." and "_", and is not "${OWN_ROUTES}"`,
    })
    .optional(),
  run: z.unknown().optional(),
  maxCostUsd: z.number().positive().optional(),
  originals: objectOption<StoredOriginals>("put", "get").optional(),
  upstreamTimeoutMs: z.int().positive().optional(),
  ownerKey: z.string().min(16).optional(),
  onCall: functionOption().optional(),
  onOverspent: functionOption().optional(),
});

export function checkProxyOptions(options: ProxyOptions): void {
  parseOptions(schema, options);
}
