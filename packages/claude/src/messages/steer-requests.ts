import type { Middleware, MiddlewareContext, MiddlewareNext } from "@anthropic-ai/sdk";
import type { Call, SteeringSession } from "@rb/core";
import { refusedRoute } from "@rb/core/internal";
import { anthropicFormat, type Body, type ModelReply } from "@rb/providers";
import { RbError } from "@rb/types";
import { sideCall } from "./side-call.js";

type Request = Parameters<Middleware>[0];

const SHARED =
  "One anthropicMiddleware got two requests at once, and logs them as one run. Make one for each conversation.";

/**
 * The SDK calls its middleware once for each HTTP attempt, on every endpoint. With `addedReadOutput`, that tool was
 * listed by rb and not by the user, so a plan may take it out.
 */
export function steerRequests(session: SteeringSession, { addedReadOutput = false } = {}): Middleware {
  let waiting = 0;

  function commit(call: Call, { paused, ...result }: ModelReply): void {
    session.endCall(call, result);
    if (!paused && result.reply.toolCalls.length === 0) session.finish();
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
    const { call, stream } = planned;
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
    const settle = async (read: () => ModelReply | Promise<ModelReply>) => {
      try {
        commit(call, await read());
      } catch (error) {
        session.failCall(call, error);
      }
    };
    if (!stream) {
      await settle(async () => anthropicFormat.readReply(await context.parse(response)));
      return response;
    }
    const [forCaller, copy] = response.body?.tee() ?? [];
    const read = settle(() => readStream(copy));
    // The caller gets each event at once. Only the end of the stream waits, so that the step is on record by then.
    return new Response(forCaller?.pipeThrough(new TransformStream({ flush: () => read })), response);
  };
}

/** The reply is whole at `message_stop`, even if the caller then hangs up. */
async function readStream(body: ReadableStream<Uint8Array> | undefined): Promise<ModelReply> {
  const reader = anthropicFormat.readStream();
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) if (reader.push(chunk)) break;
  return reader.end();
}

function isModelCall(request: Request, { options }: MiddlewareContext): request is Request & { body: string } {
  if (typeof request.body !== "string" || options?.middleware?.includes(sideCall)) return false;
  return new URL(request.url).pathname.endsWith("/v1/messages");
}

interface Planned {
  readonly call: Call;
  readonly body: Body;
  readonly changed: boolean;
  readonly stream: boolean;
}

async function plan(session: SteeringSession, json: string, addedReadOutput: boolean): Promise<Planned> {
  const own: unknown = JSON.parse(json);
  const threadHasReadOutput = session.record.calls.at(-1)?.readOutput;
  const { transcript, stream, apply } = anthropicFormat.view(own, { threadHasReadOutput });
  const call = await session.beginCall(addedReadOutput ? { ...transcript, readOutput: "added" } : transcript);
  const body = apply(call.plan);
  return { call, body, changed: body !== own, stream };
}

async function send(
  request: Request,
  next: MiddlewareNext,
  { call, body, changed }: Planned,
  session: SteeringSession,
): Promise<Response> {
  const withBody = (sent: Body) => {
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
