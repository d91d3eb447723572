import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { Driver, type RequestView, type SentCall } from "@rb/core";
import { READ_OUTPUT } from "@rb/core/internal";
import { modelFacts } from "@rb/providers";
import { isObject } from "@rb/providers/internal";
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
import { findRun } from "./find-run.js";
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
  let tools = ownTools;

  run.busy = true;
  try {
    const call = await Driver.sendIn(run.session, {
      request: { model: request.model, messages: request.messages, tools },
      record,
      view: () => viewRequest(request, ownTools),
      route: run.router.modelFor,
      async send(outgoing) {
        ({ tools } = outgoing);
        try {
          return await send(outgoing);
        } catch (error) {
          if (!record && /signature/i.test(messageOf(error))) report(new RbError(LOST_STAMPS));
          throw error;
        }
      },
    });
    await commit(call, tools).catch(report);
    return call.answer;
  } catch (error) {
    // LangGraph pauses a run by throwing. Any other error ends it, until a retry takes it up again.
    if (!(isObject(error) && error.is_bubble_up)) run.session.abort(error);
    throw error;
  } finally {
    run.busy = false;
  }
}

function viewRequest(request: Request, ownTools: Outgoing["tools"]): RequestView<Outgoing, ChatModel> {
  const transcript = transcriptOf(request, ownTools);
  return {
    transcript,
    apply(plan, model = request.model) {
      const offers = transcript.readOutput === "added" && !plan.withoutReadOutput;
      const { messages, marks } = applyPlan(request.messages, plan);
      const { markStyle, settings } = describeModel(model);
      const marking = { marks, markStyle, settings, expected: transcript.cacheMarks?.length ?? 0 };
      return {
        model: markStyle && marks.size > 0 ? withCacheMarks(model, marking) : model,
        messages,
        tools: offers ? [...ownTools, readOutputTool] : ownTools,
      };
    },
  };
}

function transcriptOf({ model, messages, tools, settings }: Request, ownTools: Outgoing["tools"]): Transcript {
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
    bound: modelFacts(facts.id).bindsHistory && messages.some(isSigned),
    continuesThread: Boolean(options.previous_response_id),
    canFold: true,
    toolNames: ownTools.map(({ name }) => String(name)),
    ...(canAdd && { readOutput: "added" }),
    ...(facts.markStyle && { cacheMarks: ownCacheMarks(messages, ownTools, options) }),
  };
}

/** An `afterAgent` hook would use up a step of the user's recursion limit, so the reply itself says when the run ends. */
async function commit({ answer, end }: SentCall<unknown>, tools: Outgoing["tools"]): Promise<void> {
  const [reply]: unknown[] = isObject(answer) && Array.isArray(answer.messages) ? answer.messages : [answer];
  if (!AIMessage.isInstance(reply)) return;
  const returnsDirectly = ({ name }: { name: string }) =>
    tools.some((tool) => tool.name === name && "returnDirect" in tool && tool.returnDirect);
  const endsRun = reply !== answer || (reply.tool_calls ?? []).every(returnsDirectly);
  const ended = await end(() => ({ ...readReply(reply), endsRun }));
  if (!ended?.run) return;
  stampReply(reply, ended.stamp);
  restoreFrom(reply, ended.run);
}
