import { AmbiguousError, isOutage } from "@rb/store/internal";
import { RbError } from "@rb/types";
import type * as wire from "@rb/types/wire";
import { jsonResponse } from "./json-response.js";

/** A request that is refused, and the answer that says why. */
export class ApiError extends Error {
  readonly #status: number;
  readonly #detail: wire.Problem["detail"];
  readonly #headers: Readonly<Record<string, string>>;

  constructor(status: number, detail: wire.Problem["detail"], headers: Readonly<Record<string, string>> = {}) {
    super(`HTTP ${status}`);
    this.#status = status;
    this.#detail = detail;
    this.#headers = headers;
  }

  toResponse(): Response {
    return jsonResponse({ detail: this.#detail }, this.#status, this.#headers);
  }
}

export const invalidField = (loc: (string | number)[], msg: string) =>
  new ApiError(422, [{ loc, msg, type: "custom" }]);

/** Another tenant's resource gets the same answer as one that does not exist. */
export function found<Resource>(resource: Resource | null | undefined | false, kind: string): Resource {
  if (resource) return resource;
  throw new ApiError(404, `There is no such ${kind}.`);
}

export function answerError(error: unknown, onError: (error: unknown) => void): Response {
  if (error instanceof ApiError) return error.toResponse();
  if (AmbiguousError.isInstance(error)) return new ApiError(409, error.message).toResponse();
  const outage = isOutage(error);
  // rb's own errors are about the input, and are written to be read.
  if (!outage && RbError.isInstance(error)) return invalidField(["body"], error.message).toResponse();
  onError(error);
  if (outage)
    return new ApiError(503, "The database is not answering. Try again shortly.", { "retry-after": "1" }).toResponse();
  return new ApiError(500, "The server failed. Its log has the cause.").toResponse();
}
