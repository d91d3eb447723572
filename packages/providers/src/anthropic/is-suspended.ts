import { isObject } from "../json/shapes.js";

const SERVER_CALLS: readonly unknown[] = ["server_tool_use", "mcp_tool_use", "server_tool_call"];

/**
 * Whether a reply, in Anthropic's blocks or LangChain's standard ones, leaves the provider in the middle of a tool of its
 * own: code made one of its calls, or a server tool has no result yet.
 */
export function isSuspended(content: readonly object[]): boolean {
  const blocks = content.filter(isObject);
  return blocks.some(({ type, id, caller }) => {
    if (SERVER_CALLS.includes(type))
      return !blocks.some((block) => block.tool_use_id === id || block.toolCallId === id);
    return type === "tool_use" && isObject(caller) && (caller.type ?? "direct") !== "direct";
  });
}
