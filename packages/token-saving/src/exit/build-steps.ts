import type { TranscriptMessage } from "@rb/types";
import { inputText } from "@rb/types/internal";

/** One tool call with its result, or one reply that called no tool. */
export interface Step {
  /** The position among the steps, from 0. */
  readonly stepIndex: number;
  /** What the model wrote or thought. Of parallel calls, only the first has it. */
  readonly thought: string;
  /** The tool's name, or "" for a reply with no call. */
  readonly action: string;
  /** The arguments, as JSON or as the raw text of a free-form call. */
  readonly actionInput: string;
  /** The result, or "" while there is none. */
  readonly observation: string;
  readonly isError: boolean;
}

type Open = { -readonly [Key in keyof Step]: Step[Key] };

/** Pairs each tool call with its result. An id names a call of the latest reply, because some agents reuse ids. */
export function buildSteps(messages: readonly TranscriptMessage[]): Step[] {
  const steps: Open[] = [];
  let waiting = new Map<string, Open[]>();
  const add = (thought: string, action: string, actionInput: string): Open => {
    const step = { stepIndex: steps.length, thought, action, actionInput, observation: "", isError: false };
    steps.push(step);
    return step;
  };
  for (const message of messages) {
    if (message.role === "assistant") {
      const thought = [message.reasoning, message.text].filter(Boolean).join("\n");
      waiting = new Map();
      if (message.toolCalls.length === 0) add(thought, "", "");
      message.toolCalls.forEach((call, index) => {
        const step = add(index === 0 ? thought : "", call.name, inputText(call));
        waiting.set(call.id, [...(waiting.get(call.id) ?? []), step]);
      });
    } else if (message.role === "tool") {
      const step = waiting.get(message.callId)?.shift();
      if (step) Object.assign(step, { observation: message.text, isError: message.isError ?? false });
    }
  }
  return steps;
}
