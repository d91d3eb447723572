import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@rb/types/internal";
import { anthropicDialect } from "./anthropic-dialect.js";
import { chatDialect } from "./chat-dialect.js";
import {
  type Answer,
  countTokens,
  type Dialect,
  digest,
  type Exchange,
  type Json,
  Refusal,
  refuseIf,
} from "./dialect.js";
import { PromptCache } from "./prompt-cache.js";
import { responsesDialect } from "./responses-dialect.js";
import type { FakeReply, FakeScript, LoggedRequest } from "./types.js";
import { writeError, writeJson, writeStream } from "./write-response.js";

export interface FakeProvider extends AsyncDisposable {
  /** The base URL for Anthropic's SDK. */
  readonly url: string;
  /** The base URL for OpenAI's SDK, and for the AI SDK's providers: `url` with `/v1`. */
  readonly openaiUrl: string;
  /** Every model request, in order of arrival, refused ones too. */
  readonly requests: readonly LoggedRequest[];
  /** Why requests were refused. A test of a healthy run expects none. */
  readonly refusals: readonly string[];
  close(): Promise<void>;
}

/** Serves Anthropic Messages, OpenAI Chat Completions and OpenAI Responses on a free loopback port. Any key works. */
export async function startFakeProvider(script: FakeScript): Promise<FakeProvider> {
  const dialects = new Map([
    ["/v1/messages", anthropicDialect()],
    ["/v1/chat/completions", chatDialect()],
    ["/v1/responses", responsesDialect()],
  ]);
  const cache = new PromptCache();
  const requests: LoggedRequest[] = [];

  async function serve(dialect: Dialect, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await readText(incoming);
    const body: Json = JSON.parse(raw);
    const exchange = dialect.read(body);
    const attempt = requests.filter((earlier) => earlier.raw === raw).length;
    const request: LoggedRequest = {
      ...summarise(exchange, body),
      api: dialect.api,
      attempt,
      raw,
      headers: incoming.headers,
    };
    const id = `${requests.push(request)}_${digest(raw)}`;
    response.once("finish", () => Object.assign(request, { status: response.statusCode }));
    try {
      // JSON.stringify escapes a surrogate only when it stands alone.
      refuseIf(/(?<!\\)(?:\\\\)*\\ud[89a-f]/.test(JSON.stringify(body)), "the body holds half of a surrogate pair");
      exchange.check();
    } catch (error) {
      request.refusal = messageOf(error);
      throw error;
    }
    const scripted = await script(request);
    const reply = typeof scripted === "string" ? { text: scripted } : scripted;
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false });
    if (response.destroyed) return;
    if (reply.error) throw new Refusal(reply.error.message ?? "scripted error", reply.error.status, reply.error.code);
    const input = cache[dialect.api === "anthropic" ? "billMarked" : "billAutomatic"](request.model, exchange.blocks);
    const said = spell(reply, request);
    request.usage = { ...input, output: countTokens(JSON.stringify([said.text, said.thinking, said.toolCalls])) };
    const { json, events } = exchange.answer({ ...said, id, usage: request.usage });
    if (request.stream) writeStream(response, events, reply.breakStream);
    else writeJson(response, 200, json);
  }

  const server = createServer((incoming, response) => {
    const path = incoming.url?.split("?")[0] ?? "";
    const dialect = dialects.get(path);
    if (dialect) serve(dialect, incoming, response).catch((error: unknown) => writeError(response, error));
    else writeError(response, new Refusal(`no such endpoint: ${path}`, 404));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return {
    url,
    openaiUrl: `${url}/v1`,
    requests,
    get refusals() {
      return requests.flatMap(({ refusal }) => refusal ?? []);
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

const summarise = ({ system, tools, messages, blocks }: Exchange, body: Json) => ({
  model: String(body.model),
  stream: body.stream === true,
  system,
  tools,
  messages,
  task: messages.find(({ role }) => role === "user")?.text ?? "",
  turn: messages.filter(({ role }) => role === "assistant").length,
  cacheMarks: blocks.filter(({ mark }) => mark).length,
  prompt: blocks.map(({ key }) => key),
  body,
});

/** Ids follow from the task and the calls so far, so that two runs of one script can be compared byte for byte. */
function spell(reply: FakeReply, { task, turn, messages }: LoggedRequest): Omit<Answer, "id" | "usage"> {
  const seed = digest(task, String(turn), messages.findLast(({ callId }) => callId)?.callId ?? "").slice(0, 12);
  const toolCalls = (reply.toolCalls ?? []).map(({ id, name, input }, index) => ({
    id: id ?? `call_${seed}_${index}`,
    name,
    input,
  }));
  return { seed, text: reply.text ?? "", thinking: reply.thinking, toolCalls, stopReason: reply.stopReason };
}
