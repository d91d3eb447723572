import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { Call } from "@rb/core";
import { READ_OUTPUT, refusedRoute } from "@rb/core/internal";
import { RbError, type Transcript } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import type { ModelRequest } from "langchain";
import { applyPlan } from "../messages/apply-plan.js";
import { readReply } from "../messages/read-reply.js";
import { recordOf, stampReply } from "../messages/stamps.js";
import { inView, isSigned, viewMessage } from "../messages/view-message.js";
import { type ChatModel, describeModel } from "../models/describe-model.js";
import { ownCacheMarks } from "../models/own-cache-marks.js";
import { withCacheMarks } from "../models/with-cache-marks.js";
import { readOutputTool, restoreFrom } from "../tools/read-output-tool.js";
import { findRun, type LiveRun } from "./find-run.js";
import type { Stack } from "./preset.js";
import type { RunRuntime } from "./run-options.js";

const OPENAI_MAX_TOOLS = 128;
const LOST_STAMPS =
  "Signed thinking was refused in a history that has no record of rb's. If rb steered it before, store each reply with its response_metadata.";

/** What goes to the model. `messages` opens with the system prompt, if there is one. */
export interface Outgoing {
  readonly model: ChatModel;
  readonly messages: readonly BaseMessage[];
  readonly tools: ModelRequest["tools"];
}

interface Request extends Outgoing {
  /** The stored history, of which `messages` may be only a part. */
  readonly history: readonly BaseMessage[];
  readonly settings?: object;
  readonly runtime: RunRuntime;
}

/** One model call through rb. `send` gives the reply or, with structured output, an object that holds it. */
export async function steerCall<Response>(
  stack: Stack,
  request: Request,
  send: (outgoing: Outgoing) => Response | Promise<Response>,
): Promise<Response> {
  const report = (error: unknown) => stack[0].rb.reportError(error);
  const record = recordOf(request.history, report);
  const run = findRun(stack, request.history, record, request.runtime);
  const ownTools = request.tools.filter((tool) => tool !== readOutputTool);
  let transcript: Transcript;
  try {
    transcript = viewRequest(request, ownTools);
  } catch (error) {
    report(error);
    return send({ ...request, tools: ownTools });
  }

  run.busy = true;
  const call = await run.session.beginCall(transcript, { record });
  const tools =
    transcript.readOutput === "added" && !call.plan.withoutReadOutput ? [...ownTools, readOutputTool] : ownTools;
  const { messages, marks } = applyPlan(request.messages, call.plan);
  const sendTo = (model: ChatModel) => {
    const { takesMarks, settings } = describeModel(model);
    const marking = { marks, settings, expected: transcript.cacheMarks?.length ?? 0 };
    return send({ model: takesMarks && marks.size > 0 ? withCacheMarks(model, marking) : model, messages, tools });
  };

  try {
    const dropRoute = (error: unknown) => run.session.dropRoute(call, error);
    const routed = await run.router.modelFor(call, transcript.model).catch(dropRoute);
    const response = await Promise.resolve(sendTo(routed || request.model)).catch((error: unknown) => {
      const refusal = routed && refusedRoute(describeModel(routed).id ?? "", Object(error).status, messageOf(error));
      if (!refusal) throw error;
      dropRoute(refusal);
      return sendTo(request.model);
    });
    try {
      commit(run, call, response, tools);
    } catch (error) {
      report(error);
    }
    return response;
  } catch (error) {
    run.session.failCall(call, error);
    if (transcript.bound && !record && /signature/i.test(messageOf(error))) report(new RbError(LOST_STAMPS));
    // LangGraph pauses a run by throwing. Any other error ends it, until a retry takes it up again.
    if (!Object(error).is_bubble_up) run.session.abort(error);
    throw error;
  } finally {
    run.busy = false;
  }
}

function viewRequest({ model, messages, tools, settings }: Request, ownTools: Outgoing["tools"]): Transcript {
  const facts = describeModel(model);
  const options: Record<string, unknown> = { ...facts.settings, ...settings };
  // With no tool of the agent's own there is nothing to restore, and a name that the user has taken stays theirs.
  const canAdd =
    ownTools.length > 0 &&
    ownTools.length !== OPENAI_MAX_TOOLS &&
    ownTools.length < tools.length &&
    !ownTools.some(({ name }) => name === READ_OUTPUT);
  const viewed = inView(messages);
  return {
    messages: messages.filter((_, position) => viewed[position]).map(viewMessage),
    model: facts.id,
    bound: messages.some(isSigned),
    continuesThread: Boolean(options.previous_response_id),
    ...(canAdd && { readOutput: "added" }),
    ...(facts.takesMarks && { cacheMarks: ownCacheMarks(messages, ownTools, options) }),
  };
}

/** An `afterAgent` hook would use up a step of the user's recursion limit, so the reply itself says when the run ends. */
function commit({ session }: LiveRun, call: Call, response: unknown, tools: Outgoing["tools"]): void {
  const reply: unknown = AIMessage.isInstance(response) ? response : Object(response).messages?.[0];
  if (!AIMessage.isInstance(reply)) return;
  stampReply(reply, session.endCall(call, readReply(reply)));
  restoreFrom(reply, session);
  const returnsDirectly = ({ name }: { name: string }) =>
    tools.some((tool) => tool.name === name && Object(tool).returnDirect);
  if (reply !== response || (reply.tool_calls ?? []).every(returnsDirectly)) session.finish();
}
