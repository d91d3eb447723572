import { ToolMessage } from "@langchain/core/messages";
import { type Command, isCommand } from "@langchain/langgraph";

type Load = (text: string) => Promise<string>;

async function shorten(message: ToolMessage, threshold: number, load: Load): Promise<void> {
  const blocks = typeof message.content === "string" ? [{ type: "text", text: message.content }] : message.content;
  const text = blocks.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
  if (threshold === 0 || text.length <= threshold) return;
  const preview = await load(text);
  const others = blocks.filter(({ type }) => type !== "text");
  message.content = others.length === 0 ? preview : [{ type: "text", text: preview }, ...others];
}

/** Swaps the long text of a fresh tool result for what `load` gives. Images and state updates stay. */
export async function autoLoadResult(result: ToolMessage | Command, threshold: number, load: Load) {
  const messages = isCommand(result) ? (result.update as { messages?: unknown } | undefined)?.messages : result;
  for (const message of [messages].flat()) if (ToolMessage.isInstance(message)) await shorten(message, threshold, load);
  return result;
}
