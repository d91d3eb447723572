import { ReasonBlocks } from "@rb/core";
import { type ProxyOptions, type RunningProxy, startProxy } from "@rb/proxy/server";
import type { Store } from "@rb/store";
import { serverOf } from "../../backend/store-option.js";
import { UsageError } from "../../usage-error.js";
import type { ProxyFlags } from "./commands.js";

interface Settings extends Pick<ProxyOptions, "upstreams" | "ownerKey" | "onCall" | "onOverspent"> {
  readonly store: Store;
  onError(error: unknown): void;
}

/** Starts the proxy that the flags describe. With a team's server, runs go there, and what was sent stays in `store`. */
export async function serveProxy(flags: ProxyFlags, { store, onError, ...options }: Settings): Promise<RunningProxy> {
  const { port, mode, shadow, finishCheck, maxCost: maxCostUsd } = flags;
  const baseUrl = serverOf(flags);
  const apiKey = process.env.REASONBLOCKS_API_KEY;
  if (baseUrl && !apiKey) throw new UsageError("A server needs a key in REASONBLOCKS_API_KEY. For none, pass --db.");
  const rb = new ReasonBlocks({
    ...(baseUrl ? { baseUrl, apiKey } : { backend: store }),
    records: store.records,
    tokenSaving: mode !== "off" && { mode },
    shadow,
    finishCheck,
    onError,
  });
  const proxy = await startProxy(rb, { ...options, port, maxCostUsd, originals: store.originals });
  async function close(): Promise<void> {
    await proxy.close();
    await rb.close();
  }
  return { url: proxy.url, close, [Symbol.asyncDispose]: close };
}
