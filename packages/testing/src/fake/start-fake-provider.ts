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
import { geminiDialect } from "./gemini-dialect.js";
import { PromptCache } from "./prompt-cache.js";
import { responsesDialect } from "./responses-dialect.js";
import type { FakeReply, FakeScript, LoggedRequest } from "./types.js";
import { writeError, writeJson, writeStream } from "./write-response.js";

export interface FakeProvider extends AsyncDisposable {
  /** The base URL for Anthropic's SDK and for Google's. */
  readonly url: string;
  /** The base URL for OpenAI's SDK, and for the AI SDK's providers: `url` with `/v1`. */
  readonly openaiUrl: string;
  /** Every model request, in order of arrival, refused ones too. */
  readonly requests: readonly LoggedRequest[];
  /** Why requests were refused. A test of a healthy run expects none. */
  readonly refusals: readonly string[];
  close(): Promise<void>;
}

/** Serves Anthropic's, OpenAI's and Gemini's APIs on a free loopback port. Any key works. */
export async function startFakeProvider(script: FakeScript): Promise<FakeProvider> {
  const dialects: [RegExp, Dialect][] = [
    [/^\/v1\/messages(?:\/count_tokens)?$/, anthropicDialect()],
    [/^\/v1\/chat\/completions$/, chatDialect()],
    [/^\/v1\/responses$/, responsesDialect()],
    [/^\/v1(?:beta)?\/models\/[^/]+:(?:generateContent|streamGenerateContent|countTokens)$/, geminiDialect()],
  ];
  const cache = new PromptCache();
  const requests: LoggedRequest[] = [];

  async function serve(dialect: Dialect, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await readText(incoming);
    const body: Json = JSON.parse(raw);
    const { url = "" } = incoming;
    const exchange = dialect.read(body, url);
    const read = exchange.blocks.filter(({ unread }) => !unread);
    if (/count_?tokens/i.test(url)) {
      const total = read.reduce((sum, { tokens }) => sum + tokens, 0);
      return writeJson(response, 200, dialect.api === "gemini" ? { totalTokens: total } : { input_tokens: total });
    }
    const attempt = requests.filter((earlier) => earlier.raw === raw).length;
    const request: LoggedRequest = {
      ...summarise(exchange, body),
      api: dialect.api,
      attempt,
      raw,
      url,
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
    const input = cache[dialect.api === "anthropic" ? "billMarked" : "billAutomatic"](request.model, read);
    const said = spell(reply, request);
    request.usage = { ...input, output: countTokens(JSON.stringify([said.text, said.thinking, said.toolCalls])) };
    const { json, events } = exchange.answer({ ...said, id, usage: request.usage });
    if (request.stream) writeStream(response, events, reply.breakStream);
    else writeJson(response, 200, json);
  }

  const server = createServer((incoming, response) => {
    const path = incoming.url?.split("?")[0] ?? "";
    const dialect = dialects.find(([endpoint]) => endpoint.test(path))?.[1];
    if (incoming.headers.upgrade) writeError(response, new Refusal("no WebSockets here", 426));
    else if (dialect)
      serve(dialect, incoming, response).catch((error: unknown) => writeError(response, error, dialect.api));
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

const summarise = ({ system, tools, messages, blocks, model, stream, droppedThinking = 0 }: Exchange, body: Json) => ({
  model: model ?? String(body.model),
  stream: stream ?? body.stream === true,
  droppedThinking,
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
  const toolCalls = (reply.toolCalls ?? []).map(({ id, ...call }, index) => ({
    id: id ?? `call_${seed}_${index}`,
    ...call,
  }));
  return { ...reply, seed, text: reply.text ?? "", toolCalls };
}
