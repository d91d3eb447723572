import type { Middleware, MiddlewareContext, MiddlewareNext } from "@anthropic-ai/sdk";
import { BetaMessageStream } from "@anthropic-ai/sdk/lib/BetaMessageStream";
import type { Stream } from "@anthropic-ai/sdk/streaming";
import type { Call, SteeringSession } from "@rb/core";
import { refusedRoute } from "@rb/core/internal";
import { RbError } from "@rb/types";
import { applyPlan } from "./apply-plan.js";
import { type Reply, readReply } from "./read-reply.js";
import type { RequestBody } from "./request-body.js";
import { sideCall } from "./side-call.js";
import { viewRequest } from "./view-request.js";

type Request = Parameters<Middleware>[0];

const SHARED =
  "One anthropicMiddleware got two requests at once, and logs them as one run. Make one for each conversation.";

/** After these the conversation goes on with no word from the user. */
const UNFINISHED: readonly unknown[] = ["tool_use", "pause_turn", "compaction"];

/**
 * The SDK calls its middleware once for each HTTP attempt, on every endpoint. With `addedReadOutput`, that tool was
 * listed by rb and not by the user, so a plan may take it out.
 */
export function steerRequests(session: SteeringSession, { addedReadOutput = false } = {}): Middleware {
  let waiting = 0;

  function commit(call: Call, reply: Reply): void {
    session.endCall(call, readReply(reply));
    if (!UNFINISHED.includes(reply.stop_reason)) session.finish();
  }

  return async (request, next, context) => {
    if (!isModelCall(request, context)) return next(request);
    let planned: Planned;
    try {
      planned = await plan(session, request.body, addedReadOutput);
    } catch (error) {
      session.reportError(error);
      return next(request);
    }
    const { call, body } = planned;
    if (waiting++ > 0) session.reportError(new RbError(SHARED));
    const response = await send(request, next, planned, session)
      .finally(() => waiting--)
      .catch((error: unknown) => {
        session.failCall(call, error);
        throw error;
      });
    if (!response.ok) {
      session.failCall(call, Object.assign(new Error(), { name: `HTTP ${response.status}` }));
      return response;
    }
    // A reply that cannot be read is the SDK's to report. If it reaches the history all the same, the core notices.
    const settle = (reply: Promise<Reply>) =>
      reply.then((whole) => commit(call, whole)).catch((error: unknown) => session.failCall(call, error));
    if (!body.stream) {
      await settle(context.parse<Reply>(response));
      return response;
    }
    const events = await context.parse<Stream<unknown>>(response);
    const copy = BetaMessageStream.fromReadableStream(events.toReadableStream());
    // The reply is whole at `message_stop`, even if the caller then hangs up.
    const read = settle(Promise.race([copy.emitted("message"), copy.finalMessage()]));
    // The caller gets each event at once. Only the end of the stream waits, so that the step is on record by then.
    return new Response(response.body?.pipeThrough(new TransformStream({ flush: () => read })), response);
  };
}

function isModelCall(request: Request, { options }: MiddlewareContext): request is Request & { body: string } {
  if (typeof request.body !== "string" || options?.middleware?.includes(sideCall)) return false;
  return new URL(request.url).pathname.endsWith("/v1/messages");
}

interface Planned {
  readonly call: Call;
  readonly body: RequestBody;
  readonly changed: boolean;
}

async function plan(session: SteeringSession, json: string, addedReadOutput: boolean): Promise<Planned> {
  const own: RequestBody = JSON.parse(json);
  const { transcript, pieces } = viewRequest(own, session.record.calls.at(-1)?.readOutput ?? false);
  const call = await session.beginCall(addedReadOutput ? { ...transcript, readOutput: "added" } : transcript);
  const { results, notes, cacheMarks, systemSuffix, withoutReadOutput } = call.plan;
  const changed = results.length + notes.length + cacheMarks.length > 0 || Boolean(systemSuffix || withoutReadOutput);
  return { call, body: changed ? applyPlan(own, pieces, call.plan) : own, changed };
}

async function send(
  request: Request,
  next: MiddlewareNext,
  { call, body, changed }: Planned,
  session: SteeringSession,
): Promise<Response> {
  const withBody = (sent: RequestBody) => {
    const headers = new Headers(request.headers);
    headers.delete("content-length");
    return next({ ...request, headers, body: JSON.stringify(sent) });
  };
  const route = call.plan.model;
  if (route !== undefined) {
    // Only the provider prefix goes: a gateway's or Bedrock's id may hold slashes and colons of its own.
    const response = await withBody({ ...body, model: route.replace(/^anthropic:/, "") });
    const refusal = response.ok ? undefined : refusedRoute(route, response.status, await response.clone().text());
    if (!refusal) return response;
    session.dropRoute(call, refusal);
  }
  return changed ? withBody(body) : next(request);
}
