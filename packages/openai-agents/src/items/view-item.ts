import type { AgentInputItem, protocol } from "@openai/agents";
import { readTextParts } from "@rb/core/internal";
import { hashText } from "@rb/text/internal";
import type { AssistantMessage, ToolCall, ToolMessage, TranscriptMessage } from "@rb/types";
import { parseArguments } from "@rb/types/internal";

/** All that the SDK tells the model when a tool throws. The item itself says `completed`. */
const TOOL_FAILURE = /^(?:An error occurred while running the tool\.|Tool '[^']*' timed out after )/;

/** Every screenshot is viewed on every call, so only its end is read. A PNG has the checksum of its pixels there. */
const SCREEN_TAIL_CHARS = 4096;

const calling = (call: ToolCall): AssistantMessage => ({ role: "assistant", text: "", toolCalls: [call] });

export function functionResult(callId: string, output: protocol.FunctionCallResultItem["output"]): ToolMessage {
  const content = readTextParts(typeof output === "string" || Array.isArray(output) ? output : [output]);
  return { role: "tool", callId, ...content, ...(TOOL_FAILURE.test(content.text) && { isError: true }) };
}

/** One new text can stand for one command's output, but not for several commands'. */
function shellResult({ callId, output }: protocol.ShellCallResultItem): ToolMessage {
  const text = output.flatMap(({ stdout, stderr }) => [stdout, stderr].filter(Boolean)).join("\n");
  const isError = output.some(({ outcome }) => outcome.type === "timeout" || outcome.exitCode !== 0);
  return { role: "tool", callId, text, ...(isError && { isError }), ...(output.length !== 1 && { locked: true }) };
}

/** Undefined for what the provider runs or keeps for itself, such as a hosted search. */
export function viewItem(item: AgentInputItem): TranscriptMessage | undefined {
  switch (item.type) {
    case undefined:
    case "message": {
      const { text } = readTextParts(item.content);
      return item.role === "assistant" ? { role: "assistant", text, toolCalls: [] } : { role: item.role, text };
    }
    case "reasoning": {
      const reasoning = [...item.content, ...(item.rawContent ?? [])].map(({ text }) => text).join("\n");
      return { role: "assistant", text: "", reasoning, toolCalls: [], hasSignedThinking: true };
    }
    case "function_call":
      return calling({ id: item.callId, name: item.name, input: parseArguments(item.arguments) });
    case "shell_call":
      return calling({ id: item.callId, name: "shell", input: { command: item.action.commands.join("\n") } });
    case "apply_patch_call":
      return calling({ id: item.callId, name: "apply_patch", input: item.operation });
    case "computer_call":
      return calling({ id: item.callId, name: "computer", input: item.actions ?? item.action });
    case "function_call_result": {
      // A program that called the tool parses its result, and the model never reads it.
      const locked = item.caller?.type === "program";
      return { ...functionResult(item.callId, item.output), ...(locked && { locked }) };
    }
    case "shell_call_output":
      return { ...shellResult(item), ...(item.caller?.type === "program" && { locked: true }) };
    case "apply_patch_call_output":
      return {
        role: "tool",
        callId: item.callId,
        text: item.output ?? "",
        isError: item.status === "failed",
        locked: true,
      };
    case "computer_call_result":
      // The monitors compare results, so a screen that has changed must not look like the one before.
      return {
        role: "tool",
        callId: item.callId,
        text: `Screenshot ${hashText(item.output.data.slice(-SCREEN_TAIL_CHARS))}`,
        locked: true,
      };
    default:
      return undefined;
  }
}
