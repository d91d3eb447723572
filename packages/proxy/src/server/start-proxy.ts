import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import type { ReasonBlocks } from "@rb/core";
import { formatOf } from "@rb/providers";
import { OptionError, RbError } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import { z } from "zod";
import { type Admitted, admit, secretPath } from "./admit.js";
import { identify } from "./identify.js";
import { ModelCalls } from "./model-calls.js";
import { serveOwnRoute } from "./own-routes.js";
import { checkProxyOptions, OWN_ROUTES, type ProxyOptions } from "./proxy-options.js";
import { errorResponse, Refusal } from "./refusal.js";
import { Upstreams } from "./upstreams.js";

/** Node's own 16 KiB would refuse a large login token that the upstream takes. */
const MAX_HEADER_BYTES = 256 * 1024;

export interface RunningProxy extends AsyncDisposable {
  /** A client's base URL is this, a slash, and the name of an upstream. */
  readonly url: string;
  /** Drops open connections, and ends the runs that are still going. */
  close(): Promise<void>;
}

/**
 * Serves rb's pipeline on loopback, for an agent in any language. Faults go to `rb`'s `onError`.
 *
 * @example
 * await using proxy = await startProxy(new ReasonBlocks(), { upstreams: { local: "http://localhost:11434" } });
 * const client = new OpenAI({ baseURL: `${proxy.url}/local/v1` });
 */
export async function startProxy(rb: ReasonBlocks, options: ProxyOptions = {}): Promise<RunningProxy> {
  checkProxyOptions(options);
  const { port = 0, ownerKey } = options;
  const prefix = secretPath(ownerKey);
  const upstreams = new Upstreams(options);
  const calls = new ModelCalls(rb, upstreams, options);

  function answer(request: Admitted): Promise<Response> {
    if (request.name === OWN_ROUTES) return serveOwnRoute(request, { rb, calls, ownerKey });
    const url = upstreams.urlOf(request);
    const identity = identify(request.headers);
    // A coding agent hands its base URL on to the commands that it runs.
    const isSteered = request.method === "POST" && formatOf(url.pathname) && (identity.client || !ownerKey);
    if (isSteered) return calls.send(request, url, identity);
    return upstreams.send(request, url, request.headers, request.incoming);
  }

  async function serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const hangUp = new AbortController();
    outgoing.once("close", () => outgoing.writableFinished || hangUp.abort());
    let response: Response;
    try {
      response = await answer(admit(incoming, prefix, hangUp.signal));
    } catch (error) {
      if (hangUp.signal.aborted) return;
      const refusal = refusalOf(error);
      if (refusal.status >= 500) rb.reportError(refusal);
      response = errorResponse(refusal, incoming.url ?? "");
      incoming.resume();
    }
    outgoing.writeHead(response.status, [...response.headers].flat());
    if (!response.body) return void outgoing.end();
    outgoing.flushHeaders();
    // A failure drops the client's connection too, so that it cannot take half a reply for a whole one.
    await pipeline(reportingDrop(response.body, hangUp.signal), outgoing).catch(() => {});
  }

  async function* reportingDrop(body: AsyncIterable<Uint8Array>, hungUp: AbortSignal): AsyncIterable<Uint8Array> {
    try {
      yield* body;
    } catch (error) {
      if (!hungUp.aborted) rb.reportError(new RbError(`The upstream's reply broke off: ${messageOf(error)}.`));
      throw error;
    }
  }

  // An idle connection is the client's to close: closing it here would race with the next request.
  const server = createServer({ keepAliveTimeout: 0, maxHeaderSize: MAX_HEADER_BYTES }, (incoming, outgoing) => {
    serve(incoming, outgoing).catch((error) => {
      rb.reportError(error);
      outgoing.destroy();
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EADDRINUSE" ? "it is in use" : messageOf(cause);
    throw new RbError(`Cannot listen on port ${port}: ${reason}. Choose another, or 0 for a free one.`, { cause });
  });

  async function close(): Promise<void> {
    server.close();
    server.closeAllConnections();
    await upstreams.close();
    await calls.close();
  }
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`;
  return { url, close, [Symbol.asyncDispose]: close };
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof z.ZodError) return new Refusal(400, z.prettifyError(error).replace(/\s+/g, " "));
  return new Refusal(OptionError.isInstance(error) ? 400 : 500, messageOf(error), { cause: error });
}
