const SERVER_CALLS: readonly unknown[] = ["server_tool_use", "mcp_tool_use", "server_tool_call"];

/**
 * Whether a reply, in Anthropic's blocks or LangChain's standard ones, leaves the provider in the middle of a tool of its
 * own: code made one of its calls, or a server tool has no result yet.
 */
export function isSuspended(blocks: readonly object[]): boolean {
  const answers = (id: unknown) => (block: object) =>
    ("tool_use_id" in block && block.tool_use_id === id) || ("toolCallId" in block && block.toolCallId === id);
  return blocks.some((block) => {
    const { type, id, caller } = Object(block);
    if (SERVER_CALLS.includes(type)) return !blocks.some(answers(id));
    return type === "tool_use" && (caller?.type ?? "direct") !== "direct";
  });
}
