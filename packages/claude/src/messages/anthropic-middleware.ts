import type { Middleware } from "@anthropic-ai/sdk";
import { Driver, type ReasonBlocks, type RunHandle, type RunOptions } from "@rb/core";
import { RbError } from "@rb/types";
import { steerRequests } from "./steer-requests.js";

export type AnthropicMiddleware = Middleware & RunHandle;

const SHARED =
  "One anthropicMiddleware got two requests at once, and logs them as one run. Make one for each conversation.";

/**
 * Steers one conversation on Anthropic's SDK, in any loop, streamed or not. Pass it in the `middleware` of a client or
 * of each request. List its `tools` with your own, so that the model can undo a cut.
 *
 * @example
 * const steering = anthropicMiddleware(rb);
 * const client = new Anthropic({ middleware: [steering] });
 */
export function anthropicMiddleware(rb: ReasonBlocks, run: RunOptions = {}): AnthropicMiddleware {
  const driver = new Driver(rb, { framework: "anthropic", ...run }, { oneConversation: true });
  let waiting = 0;
  const middleware = steerRequests((call) => {
    if (waiting++ > 0) rb.reportError(new RbError(SHARED));
    return driver.send(call).finally(() => waiting--);
  });
  return driver.expose(middleware, driver.tools);
}
