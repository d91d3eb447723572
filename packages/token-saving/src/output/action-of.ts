import { type Action, describeAction } from "@rb/text";
import type { ToolCall } from "@rb/types";

const UNKNOWN: Action = { kind: "other", paths: [], parts: [] };
const actions = new WeakMap<ToolCall, Action>();

/** What a call does, worked out once. */
export function actionOf(call: ToolCall | undefined): Action {
  if (!call) return UNKNOWN;
  const action = actions.get(call) ?? describeAction(call);
  actions.set(call, action);
  return action;
}
