import { isDeeper, messageOf, pace } from "@rb/types/internal";
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { ApiError } from "./api-error.js";

const MAX_DEPTH = 64;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Node holds a body to the length that it declares, so only one with no length needs counting as it comes. */
async function readBytes(context: Context, maxSize: number): Promise<ArrayBuffer> {
  const refuse = () => {
    throw new ApiError(413, `The body is over the limit of ${maxSize} bytes.`);
  };
  const length = context.req.header("content-length");
  if (length === undefined) await bodyLimit({ maxSize, onError: refuse })(context, async () => {});
  else if (Number(length) > maxSize) refuse();
  return context.req.arrayBuffer();
}

/** The body as JSON, whatever type the request declares. No body is an empty object. */
export async function readJson(context: Context, maxBytes: number): Promise<unknown> {
  let data: unknown;
  try {
    data = JSON.parse(utf8.decode(await readBytes(context, maxBytes)) || "{}");
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(400, `The body is not JSON in UTF-8: ${messageOf(error)}`);
  }
  await pace();
  if (isDeeper(data, MAX_DEPTH)) throw new ApiError(400, `The body is nested more than ${MAX_DEPTH} levels deep.`);
  await pace();
  return data;
}
