import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { RbError } from "@rb/types";
import { guardListener, parseOptions } from "@rb/types/internal";
import { makeGate } from "./access/gate.js";
import { createApp } from "./create-app.js";
import { startHousekeeping } from "./housekeeping.js";
import { LiveHub } from "./live/live-hub.js";
import { DASHBOARD_PREFIX } from "./pages/dashboard.js";
import { type ServerOptions, type Settings, serverOptionsSchema } from "./server-options.js";

export interface RunningServer extends AsyncDisposable {
  readonly url: string;
  /** With `signInLink`: the dashboard's address, with a secret in its fragment. */
  readonly link: string | null;
  /** Takes no new connection, ends the live streams, and waits up to 8 seconds for the requests in flight. */
  close(): Promise<void>;
}

/** Under the 10 seconds that Docker allows. */
const DRAIN_MS = 8000;
/** Longer than the usual proxy keeps an idle connection, so that it is never the server that hangs up on a request. */
const KEEP_ALIVE_MS = 65_000;
const ANY_ADDRESS: Readonly<Record<string, string>> = { "0.0.0.0": "127.0.0.1", "::": "[::1]" };

/**
 * Serves the REST API and the dashboard. Resolves once it is listening.
 *
 * @example
 * await using server = await startServer({ store: openStore(), signInLink: true });
 * console.log(server.link);
 */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const checked = parseOptions(serverOptionsSchema, options);
  const settings: Settings = { ...checked, onError: guardListener(checked.onError) };
  const { host, port } = settings;
  const linkKey = settings.signInLink ? `rb_link_${randomBytes(24).toString("hex")}` : null;
  const hub = new LiveHub(settings.store, settings.onError);
  const app = createApp(settings, makeGate(settings, linkKey), hub);

  const answer = getRequestListener(app.fetch);
  const inFlight = new Set<ServerResponse>();
  let closing: Promise<void> | undefined;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    if (closing) response.setHeader("connection", "close");
    inFlight.add(response);
    response.on("close", () => {
      inFlight.delete(response);
      if (closing) server.closeIdleConnections();
    });
    void answer(request, response);
  });
  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EADDRINUSE" ? "another program is using that port" : cause.message;
    throw new RbError(`Cannot listen on ${host}:${port}: ${reason}.`, { cause });
  });
  const stopHousekeeping = startHousekeeping(settings);

  async function drain(): Promise<void> {
    for (const response of inFlight) if (!response.headersSent) response.setHeader("connection", "close");
    const closed = once(server.close(), "close");
    hub.close();
    const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await Promise.all([closed, stopHousekeeping()]);
    clearTimeout(deadline);
  }
  const close = () => {
    closing ??= drain();
    return closing;
  };

  const url = `http://${ANY_ADDRESS[host] ?? (isIPv6(host) ? `[${host}]` : host)}:${(server.address() as AddressInfo).port}`;
  return { url, link: linkKey && `${url}${DASHBOARD_PREFIX}/#key=${linkKey}`, close, [Symbol.asyncDispose]: close };
}
