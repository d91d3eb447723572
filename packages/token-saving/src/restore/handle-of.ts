import { hashText } from "@rb/text/internal";
import type { ToolMessage } from "@rb/types";

const handles = new WeakMap<ToolMessage, string>();

/** The name by which a marker points at a result. It comes from the text, so it outlasts a trimmed history. */
export function handleOf(message: ToolMessage): string {
  const handle = handles.get(message) ?? hashText(message.text).slice(0, 8);
  handles.set(message, handle);
  return handle;
}
