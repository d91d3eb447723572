import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { Refusal } from "./refusal.js";

/** A request that passed the guards. */
export interface Admitted {
  readonly method: string;
  /** The first segment of the path: an upstream, or the proxy's own routes. */
  readonly name: string;
  /** The rest of the path. */
  readonly path: string;
  readonly query: string;
  readonly headers: Headers;
  readonly incoming: IncomingMessage;
  /** Aborts when the client hangs up. */
  readonly signal: AbortSignal;
}

const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;
const OWNER = "owner";

export const digest = (text: string): string => createHash("sha256").update(text).digest("hex");

/** It may show in a list of processes, so it must not give the key away. */
export const secretPath = (ownerKey: string | undefined): string =>
  ownerKey ? `/${digest(ownerKey).slice(0, 24)}` : "";

export function admit(incoming: IncomingMessage, prefix: string, signal: AbortSignal): Admitted {
  const { host = "", origin, upgrade } = incoming.headers;
  // A page that had its own name pointed at this machine sends no Origin, but does send that name.
  if (origin !== undefined || incoming.headers["sec-fetch-site"] || !LOOPBACK_HOST.test(host))
    throw new Refusal(403, "This proxy serves programs on this machine, at 127.0.0.1 or localhost, and no web page.");
  if (!incoming.url?.startsWith("/")) throw new Refusal(400, "Use this address as a base URL, not as HTTP_PROXY.");
  // This status makes Codex use plain HTTP at once.
  if (upgrade?.toLowerCase() === "websocket") throw new Refusal(426, "WebSockets are not carried. Use HTTP.");

  // Parsing resolves "..", so that no path climbs out of its upstream's.
  const { pathname, search } = new URL(`http://localhost${incoming.url}`);
  if (!pathname.startsWith(`${prefix}/`)) throw new Refusal(404, "This proxy belongs to another session.");
  const [, name = "", path = ""] = /^\/([^/]*)(.*)$/.exec(pathname.slice(prefix.length)) ?? [];
  const headers = new Headers();
  for (const [header, values = []] of Object.entries(incoming.headersDistinct))
    for (const value of values) headers.append(header, value);
  return { method: incoming.method ?? "GET", name, path, query: search, headers, incoming, signal };
}

/** The secret that tells one caller from another. A bearer token comes last, since a gateway's is often shared. */
export const keyOf = ({ headers, query }: Admitted): string =>
  headers.get("x-rb-caller") ||
  headers.get("x-api-key") ||
  headers.get("x-goog-api-key") ||
  headers.get("api-key") ||
  new URLSearchParams(query).get("key") ||
  (headers.get("authorization") ?? "").replace(/^Bearer\s+/i, "");

/** Whose conversations and originals a request may reach. */
export const callerOf = (request: Admitted, ownerKey: string | undefined): string =>
  ownerKey ? OWNER : digest(keyOf(request));
