import { isObject } from "@rb/providers/internal";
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
/** What makes a call that looks like a read or a search change something: in a command, and in a tool's name. */
const COMMAND_ACTS = /\s-(?:delete|exec|execdir|ok|-exec|-exec-batch)(?!\S)/;
const NAME_ACTS = /(?:_(?:and|or)_|[a-z](?:And|Or)[A-Z])/;

function alsoActs({ name, input }: ToolCall, command: string): boolean {
  const method = isObject(input) ? input.method : undefined;
  const sends = typeof method === "string" && /^(?:post|put|patch|delete)$/i.test(method);
  return sends || NAME_ACTS.test(name) || COMMAND_ACTS.test(command);
}

/** Whether making the call again would change nothing. */
export function isRepeatable(call: ToolCall | undefined, { parts, command = "" }: Action): boolean {
  if (!call || alsoActs(call, command)) return false;
  const looks = parts.filter(({ kind }) => kind === "read" || kind === "search" || kind === "test").length;
  if (looks === 0 || looks === parts.length) return looks > 0;
  const prepares = splitShell(command).filter(({ words, writes }) => ONLY_PREPARES.test(words[0] ?? "") && !writes[0]);
  return looks + prepares.length === parts.length;
}
