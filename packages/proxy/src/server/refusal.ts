import { RbError } from "@rb/types";

/** A request that the proxy answers with an error of its own. */
export class Refusal extends RbError {
  readonly status: number;

  constructor(status: number, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }
}

/** Each status as Anthropic and OpenAI name it, and as Google does. */
const KINDS: Readonly<Record<number, readonly [type: string, status: string]>> = {
  401: ["authentication_error", "UNAUTHENTICATED"],
  402: ["billing_error", "FAILED_PRECONDITION"],
  403: ["permission_error", "PERMISSION_DENIED"],
  404: ["not_found_error", "NOT_FOUND"],
  413: ["request_too_large", "INVALID_ARGUMENT"],
  500: ["api_error", "INTERNAL"],
  502: ["api_error", "UNAVAILABLE"],
  504: ["timeout_error", "DEADLINE_EXCEEDED"],
};

/** The error in the shape of the provider whose path was asked for. */
export function errorResponse({ status, message: reason }: Refusal, path: string): Response {
  const [type, googleStatus] = KINDS[status] ?? ["invalid_request_error", "INVALID_ARGUMENT"];
  const message = `rb: ${reason}`;
  const init = { status, headers: { "x-should-retry": String(status >= 500) } };
  if (/\/messages\b/.test(path)) return Response.json({ type: "error", error: { type, message } }, init);
  if (/\/models\/[^/]+:/.test(path))
    return Response.json({ error: { code: status, message, status: googleStatus } }, init);
  return Response.json({ error: { message, type, param: null, code: null } }, init);
}
