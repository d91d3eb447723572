import type { Middleware, MiddlewareContext } from "@anthropic-ai/sdk";
import { headersFor, sendHttp } from "@rb/core/internal";
import { anthropicFormat } from "@rb/providers";
import { sideCall } from "./side-call.js";

type Request = Parameters<Middleware>[0];

/**
 * The SDK calls its middleware once for each HTTP attempt, on every endpoint. With `addedReadOutput`, that tool was
 * listed by rb and not by the user, so a plan may take it out.
 */
export function steerRequests(drive: Parameters<typeof sendHttp>[0], { addedReadOutput = false } = {}): Middleware {
  return (request, next, context) => {
    if (!isModelCall(request, context)) return next(request);
    return sendHttp(drive, {
      format: anthropicFormat,
      addedReadOutput,
      isPlainJson: true,
      request: { url: request.url, json: request.body },
      send: (sent) =>
        next(
          sent.json === request.body
            ? request
            : { ...request, headers: headersFor(sent, request.headers), body: sent.json },
        ),
    });
  };
}

function isModelCall(request: Request, { options }: MiddlewareContext): request is Request & { body: string } {
  if (typeof request.body !== "string" || options?.middleware?.includes(sideCall)) return false;
  return new URL(request.url).pathname.endsWith("/v1/messages");
}
