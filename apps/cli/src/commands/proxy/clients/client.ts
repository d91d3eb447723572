import type { Launch } from "../run-client.js";

export type Upstreams = Readonly<Record<string, string>>;

/** The running proxy, as a client must be told of it. The key to its own routes is in `RB_PROXY_KEY`. */
export interface Session {
  readonly url: string;
  /** A private folder that is deleted when the client has left. */
  readonly folder: string;
  readonly offersReadOutput: boolean;
  readonly checksFinish: boolean;
}

/** How one start of a client is led through the proxy. */
export interface Route {
  /** Where its requests would have gone without rb. Undefined stands for the vendor. */
  readonly upstreams: Readonly<Record<string, string | undefined>>;
  launch(session: Session): Launch;
}

export interface Client {
  readonly npmPackage?: string;
  /** The arguments that carry on its last conversation. */
  readonly resume?: string;
  /** Reads the user's settings. `given` is from `--upstream`, and wins. Throws, with the reason, if rb cannot serve it. */
  route(args: readonly string[], given: Upstreams): Route;
}

/** Loopback is never behind the user's HTTP proxy, but clients must be told so. */
export function directToLoopback(own = process.env.no_proxy ?? process.env.NO_PROXY): Record<string, string> {
  const hosts = own === "*" ? own : [own, "127.0.0.1"].filter(Boolean).join(",");
  return { NO_PROXY: hosts, no_proxy: hosts };
}
