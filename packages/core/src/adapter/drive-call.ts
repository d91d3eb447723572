import type { RunRecord, Transcript } from "@rb/types";
import type { Call } from "../session/call-runner.js";
import type { SteeringSession } from "../session/steering-session.js";
import type { AdapterCall, RequestView, SentCall } from "./adapter-call.js";
import type { LiveRun } from "./live-run.js";
import { refusedEffort, refusedRoute, refusedThinking } from "./refusals.js";
import type { RunFinder } from "./run-finder.js";

/** How often a call is planned anew because another process has stored its own plan first. */
const RACES = 3;

/**
 * The pipeline of one model call, the same for every adapter: view, find the run, plan, store, apply, send, commit.
 * A fault of rb's is reported and never rejects, though a bad option in `adapter.run` does.
 */
export async function driveCall<Request, Answer, Model>(
  adapter: AdapterCall<Request, Answer, Model>,
  runs: Pick<RunFinder, "find" | "aside" | "reportError">,
): Promise<SentCall<Answer>> {
  const report = (error: unknown) => void runs.reportError(error);
  const guarded = <Value>(work: () => Value): Value | undefined => {
    try {
      return work();
    } catch (error) {
      return report(error);
    }
  };

  // View. A request that cannot be read goes as it came.
  const view = guarded(() => adapter.view(adapter.request));
  if (!view) return { answer: await adapter.send(adapter.request, undefined), end: async () => undefined, fail() {} };
  const { messages } = view.transcript;

  // Find the run: by the caller's id, or by the replies in the history.
  const isAside = guarded(() => adapter.aside?.(view.transcript));
  const { scope, conversation, run: options } = adapter;
  const sought = { scope, conversation, run: options, messages, threadId: view.threadId };
  const run = await (isAside ? runs.aside(sought) : runs.find(sought));
  const { session } = run;
  const ofRun = isAside ? {} : { run: session };
  const transcript = inThread(view, session);
  run.hasThread = Boolean(view.threadId || (view.mayOpenThread && session.record.calls.length === 0));

  // Plan: score, monitors, patterns, route, shorten. What is new is stored before it is sent.
  const call = await planAndStore(run, transcript, adapter.record);

  // Apply and send.
  const sendTo = async (routed: Model | undefined) => {
    const request = guarded(() => view.apply(call.plan, routed)) ?? adapter.request;
    return adapter.send(request, { ...ofRun, transcript, plan: call.plan, routed });
  };
  const sendToOwn = () =>
    sendTo(undefined).catch(async (error: unknown) => {
      // Without the record, the history cannot be sent as it was signed. And some hosts take no change of effort.
      const mended = refusedThinking(error)
        ? session.dropThinking(call, error)
        : refusedEffort(error) && session.dropEffort(call, error);
      if (!mended) throw error;
      await run.store().catch(report);
      return sendTo(undefined);
    });
  const send = async () => {
    const dropRoute = (error: unknown) => void session.dropRoute(call, error);
    const routed = adapter.route
      ? await adapter.route(call, transcript.model).catch(dropRoute)
      : (call.plan.model as Model | undefined);
    if (routed === undefined) return sendToOwn();
    return sendTo(routed).catch((error: unknown) => {
      const refusal = refusedRoute(call.plan.model ?? call.step.modelId ?? "", error);
      if (!refusal) throw error;
      dropRoute(refusal);
      return sendToOwn();
    });
  };

  // Commit, once the adapter has the whole reply. A call with none leaves its plan for the retry.
  let isOpen = true;
  const fail = (error: unknown): void => {
    if (!isOpen) return;
    isOpen = false;
    run.failed(messages);
    session.failCall(call, error);
  };
  const end: SentCall<Answer>["end"] = async (read) => {
    const result = isOpen && guarded(read);
    if (!result) return undefined;
    isOpen = false;
    const { reply, responseId, paused, endsRun } = result;
    const stamp = session.endCall(call, result);
    guarded(() => run.answered(messages, reply, responseId));
    if (endsRun || (reply.toolCalls.length === 0 && !paused)) session.finish();
    await run.store().catch(report);
    return { ...ofRun, result, step: call.step, stamp };
  };

  try {
    return { answer: await send(), end, fail };
  } catch (error) {
    fail(error);
    throw error;
  }
}

async function planAndStore(run: LiveRun, transcript: Transcript, record: RunRecord | undefined): Promise<Call> {
  for (let race = 1; ; race++) {
    const call = await run.session.beginCall(transcript, { record });
    try {
      if ((await run.store()) || race === RACES) return call;
    } catch (error) {
      // A change that is sent and then forgotten would break the history for good.
      run.session.withdraw(call, error);
      return call;
    }
  }
}

/** The transcript of a request that names a thread, with what only its run knows. */
function inThread(
  { transcript, threadId, inheritsTools }: RequestView<unknown, never>,
  session: SteeringSession,
): Transcript {
  if (!threadId) return transcript;
  const last = session.record.calls.at(-1);
  // A loop may name one earlier response on every step and send its own steps again. Those are then the whole view.
  const turns = transcript.messages.filter(({ role }) => role !== "system");
  const continuesThread = last !== undefined && turns.findLastIndex(({ role }) => role === "assistant") <= 0;
  return {
    ...transcript,
    continuesThread,
    canFold: false,
    ...(inheritsTools && last?.readOutput && { readOutput: "listed" }),
  };
}
