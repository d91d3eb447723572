import type { Middleware } from "@anthropic-ai/sdk";
import type { ReasonBlocks, RunHandle, RunOptions } from "@rb/core";
import { withRunHandle } from "@rb/core/internal";
import { steerRequests } from "./steer-requests.js";

export type AnthropicMiddleware = Middleware & RunHandle;

/**
 * Steers one conversation on Anthropic's SDK, in any loop, streamed or not. Pass it in the `middleware` of a client or
 * of each request. List its `tools` with your own, so that the model can undo a cut.
 */
export function anthropicMiddleware(rb: ReasonBlocks, run: RunOptions = {}): AnthropicMiddleware {
  const session = rb.session({ framework: "anthropic", ...run });
  return withRunHandle(steerRequests(session), session);
}
