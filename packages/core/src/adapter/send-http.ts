import { type Format, type ModelReply, parseJson, type StreamReader, stringifyJson } from "@rb/providers";
import type { AdapterCall, EndedCall, PlannedCall, SentCall } from "./adapter-call.js";
import { isRefusal } from "./refusals.js";

/** A model call on the wire. */
export interface Posted {
  readonly url: string;
  readonly json: string;
  /** Values to add to the headers of these names, which hold lists. */
  readonly addedHeaders?: Readonly<Record<string, string>> | undefined;
}

/** The caller's headers, fit for a body that rb has changed. */
export function headersFor({ addedHeaders = {} }: Posted, own: RequestInit["headers"]): Headers {
  const headers = new Headers(own);
  headers.delete("content-length");
  for (const [name, value] of Object.entries(addedHeaders))
    if (!headers.get(name)?.includes(value)) headers.set(name, [headers.get(name), value].filter(Boolean).join(","));
  return headers;
}

export interface HttpCall extends Omit<AdapterCall<Posted, Response>, "view" | "route" | "record"> {
  readonly format: Format;
  /** rb listed `read_output`, and not the user, so a plan may take it out. */
  readonly addedReadOutput?: boolean;
  /** `JSON.stringify` wrote the request, so no number or key order needs the slower, exact reader. */
  readonly isPlainJson?: boolean;
  onReply?(ended: EndedCall<ModelReply>): void;
}

/** Carries a response that is no success through the driver, which knows only errors. */
class HttpFailure extends Error {
  readonly response: Response;
  readonly status: number;

  constructor(response: Response, text: string) {
    super(text);
    this.name = `HTTP ${response.status}`;
    this.response = response;
    this.status = response.status;
  }
}

/** The vendor that users write before a route. A gateway's or Bedrock's id may hold slashes and colons of its own. */
const VENDOR = /^(?:anthropic|openai|google|google-genai|gemini):/;

/** Takes a call in one of the providers' formats through `drive`. With nothing to change, `send` gets `request` itself. */
export async function sendHttp(
  drive: (call: AdapterCall<Posted, Response>) => Promise<SentCall<Response>>,
  { format, addedReadOutput, isPlainJson, onReply, ...call }: HttpCall,
): Promise<Response> {
  const { parse, stringify } = isPlainJson ? JSON : { parse: parseJson, stringify: stringifyJson };
  let streams: boolean | undefined;
  function view(posted: Posted): ReturnType<AdapterCall<Posted, Response>["view"]> {
    const own = parse(posted.json) as object;
    const { transcript, threadId, hasTools, stream, apply } = format.view(own, { url: posted.url });
    streams = stream;
    return {
      transcript: { ...transcript, hasTools, ...(addedReadOutput && { readOutput: "added" }) },
      threadId,
      // Only a request that opens a thread of Anthropic's cannot be folded.
      mayOpenThread: format.name === "responses" ? !("store" in own && own.store === false) : !transcript.canFold,
      inheritsTools: format.name === "anthropic" && !hasTools,
      apply(plan, routed) {
        const planned = { url: posted.url, body: apply(plan) };
        const { url, body } = routed ? format.withModel(planned, routed.replace(VENDOR, "")) : planned;
        return body === own && url === posted.url
          ? posted
          : { url, json: body === own ? posted.json : stringify(body), addedHeaders: format.headersFor?.(plan) };
      },
    };
  }
  async function send(posted: Posted, planned: PlannedCall | undefined): Promise<Response> {
    const response = await call.send(posted, planned);
    if (response.ok) return response;
    throw new HttpFailure(response, isRefusal(response) ? await response.clone().text() : "");
  }

  let sent: SentCall<Response>;
  try {
    sent = await drive({ ...call, view, send });
  } catch (error) {
    if (error instanceof HttpFailure) return error.response;
    throw error;
  }
  const { answer: response, fail } = sent;
  const end = async (reply: ModelReply) => {
    const ended = await sent.end(() => reply);
    if (ended) onReply?.(ended);
  };
  if (streams === undefined || !response.body) return response;
  if (streams) return withBody(response, watched(response.body, format.readStream(), end, fail));
  // A reply that cannot be read is the client's to report. If it reaches the history all the same, the core notices.
  await response.clone().json().then(format.readReply).then(end, fail);
  return response;
}

/** Passes each chunk on as it comes. A `TransformStream` would not hear of an error or a cancel. */
function watched(
  body: ReadableStream<Uint8Array>,
  events: StreamReader,
  end: (reply: ModelReply) => Promise<void>,
  fail: (error: unknown) => void,
): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        fail(error);
        throw error;
      });
      if (done) {
        await Promise.resolve()
          .then(() => events.end())
          .then(end, fail);
        return controller.close();
      }
      const reply = events.push(value);
      if (reply) await end(reply);
      controller.enqueue(value);
    },
    cancel(reason) {
      fail(new DOMException("The stream ended before its reply.", "AbortError"));
      return reader.cancel(reason);
    },
  });
}

const withBody = (response: Response, body: ReadableStream<Uint8Array>): Response =>
  Object.defineProperty(new Response(body, response), "url", { value: response.url });
