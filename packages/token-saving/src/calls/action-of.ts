import { type Action, type DeclaredTools, describeAction } from "@rb/text";
import { splitShell } from "@rb/text/internal";
import type { ToolCall } from "@rb/types";

const UNKNOWN: Action = { kind: "other", paths: [], parts: [] };
const actions = new WeakMap<ToolCall, { declared: DeclaredTools | undefined; action: Action }>();

/** What a call does, worked out once. */
export function actionOf(call: ToolCall | undefined, declared: DeclaredTools | undefined): Action {
  if (!call) return UNKNOWN;
  const known = actions.get(call);
  if (known && known.declared === declared) return known.action;
  const action = describeAction(call, declared);
  actions.set(call, { declared, action });
  return action;
}

const ONLY_PREPARES = /^(?:cd|pwd|echo|printf|export|true)$/;

/** Whether making the call again would change nothing. */
export function isRepeatable({ parts, command = "" }: Action): boolean {
  const looks = parts.filter(({ kind }) => kind === "read" || kind === "search" || kind === "test").length;
  if (looks === 0 || looks === parts.length) return looks > 0;
  const prepares = splitShell(command).filter(({ words, writes }) => ONLY_PREPARES.test(words[0] ?? "") && !writes[0]);
  return looks + prepares.length === parts.length;
}
