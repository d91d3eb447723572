import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import ky, { HTTPError } from "ky";
import type { z } from "zod";
import { ApiError } from "./api-error.js";

const RETRIES = 2;
/** The longest that a `Retry-After` is obeyed for. */
const MAX_WAIT_MS = 10_000;

type Query = Readonly<Record<string, string | number | boolean | undefined>>;

interface RequestOptions {
  readonly body?: string;
  readonly query?: Query;
  readonly signal?: AbortSignal;
  /** For callers that try again themselves, or cannot wait. */
  readonly once?: boolean;
}

export type Request = <Answer extends z.ZodType>(
  method: "get" | "post" | "delete",
  path: string,
  answer: Answer,
  options?: RequestOptions,
) => Promise<z.output<Answer>>;

function detailOf(text: string): string | undefined {
  try {
    const { detail } = wire.problem.parse(JSON.parse(text));
    return typeof detail === "string" ? detail : detail.map(({ loc, msg }) => `${loc.join(".")}: ${msg}`).join("; ");
  } catch {
    // A proxy's error page.
    return undefined;
  }
}

/** Every route that the client uses can be sent twice with no harm, so any of them may be tried again. */
export function makeRequest(server: string, apiKey: string, timeoutMs: number): Request {
  let quietUntil = 0;
  const http = ky.create({
    prefixUrl: `${server}/v1`,
    headers: { authorization: `Bearer ${apiKey}`, "content-type": "application/json" },
    redirect: "manual",
    // ky's own timeout stops at the headers, and would wait for ever on a body that stalls.
    timeout: false,
    async fetch(input) {
      const request = input as globalThis.Request;
      const response = await fetch(request, {
        signal: AbortSignal.any([request.signal, AbortSignal.timeout(timeoutMs)]),
      });
      const seconds = Number(response.headers.get("retry-after"));
      if (seconds > 0) quietUntil = performance.now() + Math.min(seconds * 1000, MAX_WAIT_MS);
      return response;
    },
  });
  const retry = {
    limit: RETRIES,
    methods: ["get", "post", "delete"],
    statusCodes: [408, 429, 502, 503, 504],
    afterStatusCodes: [429, 503],
    maxRetryAfter: MAX_WAIT_MS,
  };

  async function explain(cause: unknown): Promise<ApiError> {
    if (cause instanceof HTTPError) {
      const { status, statusText } = cause.response;
      const detail = detailOf(await cause.response.text().catch(() => "")) ?? statusText;
      return new ApiError(`${server} answered ${status}: ${detail}`, status);
    }
    if (cause instanceof SyntaxError) return new ApiError(`${server} does not answer as an rb server does.`, 200);
    const { name, cause: inner } = cause as Error;
    const reason =
      name === "TimeoutError"
        ? `no answer within ${timeoutMs} ms`
        : ((inner as { code?: string } | undefined)?.code ?? messageOf(inner ?? cause));
    return new ApiError(`Cannot reach the rb server at ${server}: ${reason}`, undefined, { cause });
  }

  return async (method, path, answer, { body, query, signal, once } = {}) => {
    // A caller's own retry obeys the server too.
    const wait = quietUntil - performance.now();
    if (wait > 0) await sleep(wait, undefined, { signal, ref: !once });
    const data = await http(path, { method, body, searchParams: query, signal, retry: once ? 0 : retry })
      .text()
      .then(JSON.parse)
      .catch(async (cause: unknown) => {
        throw signal?.aborted ? cause : await explain(cause);
      });
    const parsed = answer.safeParse(data);
    if (parsed.success) return parsed.data;
    throw new ApiError(`${server} does not answer as an rb server does.`, 200, { cause: parsed.error });
  };
}
