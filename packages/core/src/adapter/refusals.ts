import { isObject } from "@rb/providers/internal";
import { RbError } from "@rb/types";
import { messageOf } from "@rb/types/internal";

/** Bad settings, no access, no such model. Asking again would not help, but the agent's own model may answer. */
const REFUSALS: readonly unknown[] = [400, 401, 403, 404, 422];

const statusOf = (error: unknown): unknown => (isObject(error) ? (error.status ?? error.statusCode) : undefined);

export const isRefusal = (error: unknown): boolean => REFUSALS.includes(statusOf(error));

/** The fault to report when a routed model's error means that the call should go to the agent's own model. */
export function refusedRoute(model: string, error: unknown): RbError | undefined {
  if (!isRefusal(error)) return undefined;
  const detail = messageOf(error);
  return new RbError(`The routed model "${model}" refused a request, so the agent's own model got it: ${detail}`);
}

export const refusedThinking = (error: unknown): boolean =>
  statusOf(error) === 400 && /signature/i.test(messageOf(error)) && /thinking/i.test(messageOf(error));

export const refusedEffort = (error: unknown): boolean =>
  statusOf(error) === 400 && /effort|output.config|\bbeta\b|\bsystem\b/i.test(messageOf(error));
