import { RbError } from "@rb/types";
import { isObject } from "./json/shapes.js";

/** All four formats put an error's text at `error.message`. Some local servers make `error` the text itself. */
export function throwIfError(body: unknown): void {
  const error = isObject(body) ? body.error : undefined;
  if (!error) return;
  const text = isObject(error) && typeof error.message === "string" ? error.message : JSON.stringify(error);
  throw new RbError(`The provider answered with an error: ${text}`);
}

export const openAIError = (status: number, message: string) => ({
  error: { message, type: status >= 500 ? "server_error" : "invalid_request_error", param: null, code: null },
});
