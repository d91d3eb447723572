import {
  type AdapterCall,
  Driver,
  type EndedCall,
  type PlannedCall,
  type ReasonBlocks,
  type RunAddress,
  type RunHandle,
  type RunOptions,
} from "@rb/core";
import { headersFor, type Posted, sendHttp } from "@rb/core/internal";
import { formatOf, type ModelReply } from "@rb/providers";
import type { Tool, Transcript } from "@rb/types";
import { functionOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";

export interface SteerFetchOptions extends RunOptions {
  /** What sends each request. Default: the global `fetch`. */
  fetch?: typeof fetch;
}

export interface FetchReply extends Partial<Pick<EndedCall, "run" | "step">> {
  readonly result: ModelReply;
  /** US dollars, also for a side request, which has no `run` or `step`. Null when the price is unknown. */
  readonly costUsd: number | null;
}

/** For a server that steers the requests of many callers. */
export interface SteeredRequestOptions extends RunAddress {
  /** Whether this is a side request, such as one for a summary. It gets the run's changes, and is no step of it. */
  aside?(transcript: Transcript): boolean;
  /** Sends this request, once its plan is stored. `init.body` is the caller's own if rb changed nothing. */
  fetch?(url: string, init: RequestInit, planned?: PlannedCall): Promise<Response>;
  /** Hears of the whole reply, before the caller gets its end. */
  onReply?(reply: FetchReply): void;
}

export interface SteeredFetch extends RunHandle {
  (input: string | URL | Request, init?: RequestInit, options?: SteeredRequestOptions): Promise<Response>;
  /** `read_output` over the conversations of one `scope` that are in memory. */
  readOutput(scope: string): Tool;
}

const schema = z.object({ fetch: functionOption().optional() });

/**
 * A `fetch` that steers the model calls of any SDK: Anthropic Messages, Chat Completions, Responses and Gemini. Every
 * other request passes untouched. List its `tools` with your own, so that the model can undo a cut.
 *
 * @example
 * const steered = steerFetch(new ReasonBlocks());
 * const client = new OpenAI({ fetch: steered });
 */
export function steerFetch(rb: ReasonBlocks, options: SteerFetchOptions = {}): SteeredFetch {
  parseOptions(schema, options);
  // Taken now, because the result may itself become the global one.
  const { fetch: plain = globalThis.fetch, ...run } = options;
  const driver = new Driver(rb, { framework: "fetch", ...run });

  async function steered(input: string | URL | Request, init: RequestInit = {}, given: SteeredRequestOptions = {}) {
    const { fetch: own, onReply, ...address } = given;
    const request = typeof input === "object" && "url" in input ? input : undefined;
    const url = request?.url ?? String(input);
    const format = (init.method ?? request?.method)?.toUpperCase() === "POST" ? formatOf(url) : undefined;
    const whole = format && request ? await initOf(request, init) : init;
    const json = format && textOf(whole);
    if (!format || json === undefined) return own ? own(url, init) : plain(input, init);

    const posted = { url, json };
    const send: AdapterCall<Posted, Response>["send"] = (sent, planned) => {
      const changed =
        sent.json === json ? whole : { ...whole, headers: headersFor(sent, whole.headers), body: sent.json };
      return own ? own(sent.url, changed, planned) : plain(sent.url, changed);
    };
    return sendHttp((call) => driver.send(call), {
      ...address,
      format,
      request: posted,
      send,
      onReply({ result, run, step }) {
        try {
          onReply?.({ result, costUsd: step.cost, ...(run && { run, step }) });
        } catch (error) {
          rb.reportError(error);
        }
      },
    });
  }
  return driver.expose(
    Object.assign(steered, { readOutput: (scope: string) => driver.readOutput(scope) }),
    driver.tools,
  );
}

/** A `Request`'s body can be read only once, and a call may be sent twice. */
async function initOf(request: Request, init: RequestInit): Promise<RequestInit> {
  const { method, headers, signal, redirect, credentials } = request;
  const body = init.body ?? new Uint8Array(await request.clone().arrayBuffer());
  return { method, headers, signal, redirect, credentials, ...init, body };
}

/** Undefined for a body that no SDK sends to a model: a stream, a form or a file. */
function textOf({ body }: RequestInit): string | undefined {
  if (typeof body === "string") return body;
  return body instanceof ArrayBuffer || body instanceof Uint8Array ? new TextDecoder().decode(body) : undefined;
}
