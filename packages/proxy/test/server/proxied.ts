import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { ReasonBlocks, type ReasonBlocksOptions } from "@rb/core";
import { type ProxiedCall, type ProxyOptions, startProxy } from "@rb/proxy/server";
import { openStore, type Store } from "@rb/store";
import { onTestFinished } from "vitest";

interface Setup extends ProxyOptions {
  readonly store?: Store;
  readonly options?: ReasonBlocksOptions;
}

/** A proxy whose every upstream, the vendors' too, is `upstream`. */
export async function proxyTo(upstream: string, { store = openStore(":memory:"), options, ...own }: Setup = {}) {
  const errors: string[] = [];
  const calls: ProxiedCall[] = [];
  const onError = (error: unknown) => errors.push(String(error));
  const rb = new ReasonBlocks({ backend: store, records: store.records, onError, ...options });
  const upstreams = { anthropic: upstream, openai: upstream, gemini: upstream };
  const proxy = await startProxy(rb, {
    upstreams,
    originals: store.originals,
    onCall: (call) => calls.push(call),
    ...own,
  });
  onTestFinished(async () => {
    await proxy.close();
    await rb.close();
  });
  return { url: proxy.url, close: proxy.close, rb, store, errors, calls };
}

/** An upstream that does what no provider's fake would. */
export async function rawUpstream(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Unlike `fetch`, it sends any header and path, and unpacks nothing. */
export async function rawRequest(
  url: string,
  path: string,
  headers: Record<string, string> = {},
  body?: Buffer | string,
) {
  const sent = request(url, { path, headers, method: body === undefined ? "GET" : "POST" }).end(body);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
}
