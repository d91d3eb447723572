import { hashText } from "@rb/text/internal";
import type { ToolCall, ToolMessage } from "@rb/types";

const HANDLE_CHARS = 8;
const resultHandles = new WeakMap<ToolMessage, string>();
const callHandles = new WeakMap<ToolMessage, { call: ToolCall; handle: string }>();

/** The name by which a marker points at a result. It comes from the text, so it outlasts a trimmed history. */
export function handleOf(message: ToolMessage): string {
  const handle = resultHandles.get(message) ?? hashText(message.text).slice(0, HANDLE_CHARS);
  resultHandles.set(message, handle);
  return handle;
}

/** The name by which a fold's account points at a call together with its result. */
export function callHandleOf(call: ToolCall, result: ToolMessage): string {
  const known = callHandles.get(result);
  if (known?.call === call) return known.handle;
  const handle = hashText(JSON.stringify([call.id, call.input, handleOf(result)])).slice(0, HANDLE_CHARS);
  callHandles.set(result, { call, handle });
  return handle;
}
