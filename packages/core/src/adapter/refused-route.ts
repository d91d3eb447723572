import { RbError } from "@rb/types";

/** Bad settings, no access, no such model. Asking again would not help, but the agent's own model may answer. */
const REFUSALS: readonly unknown[] = [400, 401, 403, 404, 422];

/** The fault to report when a routed model's HTTP status means that the call should go to the agent's own model. */
export function refusedRoute(model: string, status: unknown, detail: string): RbError | undefined {
  if (!REFUSALS.includes(status)) return undefined;
  return new RbError(`The routed model "${model}" refused a request, so the agent's own model got it: ${detail}`);
}
