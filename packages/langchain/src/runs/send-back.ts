import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { ensureConfig } from "@langchain/core/runnables";
import { finishNote } from "@rb/core";
import { RbError } from "@rb/types";
import { recordOf } from "../messages/stamps.js";
import type { Preset, Stack } from "./preset.js";

/** This hook, a model call, its tools, the new reply, this hook again, and the graph's own first and last steps. */
const STEPS_TO_ACT = 7;
const NO_HOOK =
  "finishCheck sent no agent back, because only a function for run options asked for it. Give it to new ReasonBlocks() too.";

function noteFor({ runs }: Preset, reply: unknown): string | undefined {
  const stamp = AIMessage.isInstance(reply) ? recordOf([reply], () => {}) : undefined;
  const session = runs.get(stamp?.runId);
  return session && session.stepLog.at(-1)?.step === stamp?.calls.at(-1)?.call ? finishNote(session) : undefined;
}

/** A run that passes its recursion limit throws, and loses the reply that it already had. Each call takes two steps. */
function hasStepsLeft(messages: readonly BaseMessage[]): boolean {
  const turn = messages.slice(messages.findLastIndex(({ type }) => type === "human"));
  const { recursionLimit = Number.POSITIVE_INFINITY } = ensureConfig();
  return 2 * turn.filter(({ type }) => type === "ai").length + STEPS_TO_ACT - 2 <= recursionLimit;
}

/** The `afterAgent` hook that gives the finish check's note to the agent, and takes it back to the model. */
export const sendBack = (preset: Preset) => ({
  canJumpTo: ["model" as const],
  hook({ messages }: { messages: BaseMessage[] }) {
    const note = noteFor(preset, messages.at(-1));
    if (!note || !hasStepsLeft(messages)) return undefined;
    return { messages: [new HumanMessage(note)], jumpTo: "model" as const };
  },
});

export function reportUnsentNote(stack: Stack, reply: unknown): void {
  if (stack.some(({ checksFinish }) => checksFinish) || !AIMessage.isInstance(reply) || reply.tool_calls?.length)
    return;
  if (noteFor(stack[0], reply)) stack[0].rb.reportError(new RbError(NO_HOOK));
}
