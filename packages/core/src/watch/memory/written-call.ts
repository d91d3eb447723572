import type { ToolCall } from "@rb/types";

const OBSERVATION = /^\s*(?:<(?:returncode|output|tool_res)|observation:)/i;
const FENCE = /```(?:ba)?sh\w*\n([\s\S]*?)\n```/;
const REACT = /^Action: *(.+)(?:\nAction Input: *([\s\S]*))?/m;

/** The call that a reply spells out in its text, when `answer` is a harness giving its result in the user's role. */
export function writtenCall(reply: string, answer: string): ToolCall | undefined {
  if (!OBSERVATION.test(answer.slice(0, 40))) return undefined;
  const end = reply.slice(-24_000);
  const command = FENCE.exec(end)?.[1];
  if (command) return { id: "", name: "shell", input: command };
  const [, name, input] = REACT.exec(end) ?? [];
  return name ? { id: "", name: name.trim(), input } : undefined;
}
