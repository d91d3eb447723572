import { OptionError } from "@rb/types";
import type { ClientOptions } from "./client-options.js";
import { type Client, createClient } from "./create-client.js";

/** For options that take either a `backend` or an `apiKey`: the client that they name, if they name one. */
export function clientFor({
  apiKey,
  baseUrl,
  timeoutMs,
  backend,
}: Partial<ClientOptions> & { backend?: unknown }): Client | undefined {
  if (apiKey === undefined) {
    // Most often a variable that was not set. Going on without the server would hide that.
    if (baseUrl !== undefined) throw new OptionError("apiKey", "a baseUrl needs one");
    return undefined;
  }
  if (backend) throw new OptionError("apiKey", "give either this or a backend, not both");
  return createClient({ apiKey, baseUrl, timeoutMs });
}
