import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { ensureConfig } from "@langchain/core/runnables";
import { finishNote, type SteeringSession } from "@rb/core";
import { RbError } from "@rb/types";
import { z } from "zod";
import { recordOf } from "../messages/stamps.js";
import type { Preset, Stack } from "./preset.js";

const NO_HOOK =
  "finishCheck sent no agent back, because only a function for run options asked for it. Give it to new ReasonBlocks() too.";

/** In the graph's private state, because a summary of the history may take the note and every stamp with it. */
const stateSchema = z.object({ _rbSentBack: z.boolean().optional() });

/** The graph's step at each model call of a run, since the agent last came to an end. */
const callSteps = new WeakMap<SteeringSession, number[]>();
const graphStep = (): number => Number(ensureConfig().metadata?.langgraph_step ?? 0);

/** The run whose newest step is this reply. */
function runEndingIn({ runs }: Preset, reply: unknown): SteeringSession | undefined {
  const stamp = AIMessage.isInstance(reply) ? recordOf([reply], () => {}) : undefined;
  const session = runs.get(stamp?.runId);
  return session?.stepLog.at(-1)?.step === stamp?.calls.at(-1)?.call ? session : undefined;
}

/** A run that passes its recursion limit throws, and loses the reply that it already had. */
function hasStepsLeft(steps: readonly number[]): boolean {
  const now = graphStep();
  const [first = now, last = now, previous] = [steps[0], steps.at(-1), steps.at(-2)];
  // Other middlewares' hooks are steps too, so the pace is measured.
  const perCall = previous === undefined ? now - last + 1 : last - previous;
  const { recursionLimit = Number.POSITIVE_INFINITY } = ensureConfig();
  // One call's worth for what came before the first, one for a tool call, and one for the new reply.
  return now - first + 3 * perCall <= recursionLimit;
}

/** The `afterAgent` hook that gives the finish check's note to the agent, and takes it back to the model. */
export const sendBack = (preset: Preset) => ({
  // It is private, so it stays out of the agent's types.
  stateSchema: stateSchema as unknown as undefined,
  afterAgent: {
    canJumpTo: ["model" as const],
    hook({ messages, _rbSentBack: wasSentBack }: { messages: BaseMessage[] } & z.infer<typeof stateSchema>) {
      const session = runEndingIn(preset, messages.at(-1));
      if (!session) return undefined;
      const note = hasStepsLeft(callSteps.get(session) ?? []) && finishNote(session);
      callSteps.delete(session);
      if (wasSentBack) return { _rbSentBack: false };
      return note ? { messages: [new HumanMessage(note)], jumpTo: "model" as const, _rbSentBack: true } : undefined;
    },
  },
});

/** Keeps count for the hook or, where there is none, reports a note that nothing will send. */
export function afterModelCall(stack: Stack, reply: unknown): void {
  const hasHook = stack.some(({ checksFinish }) => checksFinish);
  if (!hasHook && AIMessage.isInstance(reply) && reply.tool_calls?.length) return;
  const session = runEndingIn(stack[0], reply);
  if (!session) return;
  if (hasHook) {
    const steps = callSteps.get(session) ?? [];
    steps.push(graphStep());
    callSteps.set(session, steps);
  } else if (finishNote(session)) stack[0].rb.reportError(new RbError(NO_HOOK));
}
