import { messageOf } from "@rb/types";
import type { Context, MiddlewareHandler } from "hono";
import { ApiError } from "./api-error.js";

const MAX_DEPTH = 64;
const utf8 = new TextDecoder("utf-8", { fatal: true });

function isDeeper(data: unknown, levels: number): boolean {
  if (typeof data !== "object" || data === null) return false;
  return levels === 0 || Object.values(data).some((value) => isDeeper(value, levels - 1));
}

/** The body as JSON, whatever type the request declares. No body is an empty object. */
export async function readJson(context: Context, limitBody: MiddlewareHandler): Promise<unknown> {
  let data: unknown;
  try {
    await limitBody(context, async () => {
      data = JSON.parse(utf8.decode(await context.req.arrayBuffer()) || "{}");
    });
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(400, `The body is not JSON in UTF-8: ${messageOf(error)}`);
  }
  if (isDeeper(data, MAX_DEPTH)) throw new ApiError(400, `The body is nested more than ${MAX_DEPTH} levels deep.`);
  return data;
}
