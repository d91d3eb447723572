import type { Middleware } from "@anthropic-ai/sdk";

/** Does nothing. As a request's own middleware, it tells rb's that the request is no part of the conversation. */
export const sideCall: Middleware = (request, next) => next(request);
