import { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { SteeringSession } from "@rb/core";
import { makeReadOutputTool, READ_OUTPUT } from "@rb/core/internal";
import { isObject } from "@rb/providers/internal";
import type { Tool } from "@rb/types";
import { viewMessage } from "../messages/view-message.js";
import { toLangchainTool } from "./to-langchain-tools.js";

const restorers = new WeakMap<BaseMessage, Tool>();

/** Other middleware may have changed results on their way to rb, so restore from what rb saw, where that is at hand. */
export function restoreFrom(reply: AIMessage, { tools: [restorer] }: SteeringSession): void {
  if (restorer && reply.tool_calls?.some(({ name }) => name === READ_OUTPUT)) restorers.set(reply, restorer);
}

/** One instance for all middlewares: `createAgent` accepts a tool twice, but not two tools with one name. */
export const readOutputTool = toLangchainTool(
  makeReadOutputTool(() => []),
  (config) => {
    const state = isObject(config) ? config.state : undefined;
    const messages = isObject(state) && !Array.isArray(state) ? state.messages : state;
    const listed: unknown[] = Array.isArray(messages) ? messages : [];
    const history = listed.filter((message) => BaseMessage.isInstance(message));
    const reply = history.findLast((message) => AIMessage.isInstance(message));
    return (reply && restorers.get(reply)) ?? makeReadOutputTool(() => history.map(viewMessage));
  },
);
