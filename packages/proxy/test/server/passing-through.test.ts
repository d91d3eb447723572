import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { ReasonBlocks } from "@rb/core";
import { startProxy } from "@rb/proxy/server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { proxyTo, rawRequest, rawUpstream } from "./proxied.js";

const MESSAGES = "/anthropic/v1/messages";
const CHAT = "/openai/v1/chat/completions";
const GEMINI = "/gemini/v1beta/models/gemini-3-pro:generateContent";
const HELLO = '{"model":"gpt-5","stream":true,"messages":[{"role":"user","content":"Hello"}]}';
const EVENT = 'data: {"choices":[{"index":0,"delta":{"content":"Hi"}}]}\n\n';

async function recordingProxy(answer: (response: ServerResponse) => unknown = (response) => response.end("{}")) {
  const seen: { request: IncomingMessage; body: Buffer }[] = [];
  const upstream = await rawUpstream(async (request, response) => {
    seen.push({ request, body: await buffer(request) });
    answer(response);
  });
  return { ...(await proxyTo(`${upstream}/base`)), seen };
}

async function listening(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

describe("what rb has no business with", () => {
  test("another route keeps its path, query, headers and bytes, both ways", async () => {
    const packed = gzipSync("a file");
    const { url, seen } = await recordingProxy((response) =>
      response.writeHead(201, { "content-encoding": "gzip", "set-cookie": ["a=1", "b=2"] }).end(packed),
    );
    const bytes = Buffer.from([0, 255, 254, 10]);
    const headers = { "x-new": "1", authorization: "Bearer k", "x-rb-caller": "private" };
    const answer = await rawRequest(url, "/openai/v1/files/a%2Fb?q=a%20b&q=2", headers, bytes);

    expect(seen[0]?.request.url).toBe("/base/v1/files/a%2Fb?q=a%20b&q=2");
    expect(seen[0]?.request.headers).toMatchObject({ "x-new": "1", authorization: "Bearer k" });
    expect(seen[0]?.request.headers).not.toHaveProperty("x-rb-caller");
    expect(seen[0]?.body).toEqual(bytes);
    expect(answer).toMatchObject({ status: 201, bytes: packed, headers: { "set-cookie": ["a=1", "b=2"] } });
  });

  test("a request with no body gains none, and a redirect is not followed", async () => {
    const { url, seen } = await recordingProxy((response) => response.writeHead(302, { location: "/moved" }).end());
    expect(await rawRequest(url, "/openai/v1/models")).toMatchObject({ status: 302, headers: { location: "/moved" } });
    expect(seen).toHaveLength(1);
    expect(seen[0]?.request.headers).not.toHaveProperty("transfer-encoding");
  });

  test.each([
    ["broken JSON", Buffer.from('{"model":'), {}],
    ["JSON of another shape", Buffer.from('{"messages":7}'), {}],
    ["bytes that are not UTF-8", Buffer.from([0x7b, 0xff, 0x7d]), {}],
    ["deep nesting", Buffer.from("[".repeat(100_000)), {}],
    ["an unknown encoding", Buffer.from(HELLO), { "content-encoding": "zstd" }],
    ["a packed request with nothing to change", gzipSync(HELLO), { "content-encoding": "gzip" }],
    [
      "large numbers and odd spacing",
      Buffer.from(HELLO.replace("{", '{ "seed" :12345678901234567890123,"1":1.0,')),
      {},
    ],
  ])("%s goes on as it came", async (_, body, headers) => {
    const { url, seen } = await recordingProxy();
    expect((await rawRequest(url, CHAT, headers, body)).status).toBe(200);
    expect(seen[0]?.body).toEqual(body);
    expect(seen[0]?.request.headers).toMatchObject(headers);
  });

  test("large numbers, unknown fields and the order of keys survive a change", async () => {
    let seen = "";
    const upstream = await rawUpstream(async (request, response) => {
      seen = String(await buffer(request));
      response.end("{}");
    });
    const own =
      '{"z":{"9":1.0,"1":12345678901234567890123},"model":"gpt-4o","tools":[{"type":"function","function":{"name":"bash"}}],"messages":[{"role":"user","content":"Hello"}';
    await rawRequest((await proxyTo(upstream)).url, CHAT, { "content-encoding": "gzip" }, gzipSync(`${own}]}`));
    expect(seen).toContain("[REASONBLOCKS]");
    expect(seen.slice(0, own.length)).toBe(own);
  });

  test("headers past Node's usual limit reach the upstream, which decides", async () => {
    const server = createServer({ maxHeaderSize: 2 ** 20 }, (request, response) =>
      response.end(request.headers.cookie),
    );
    const { url } = await proxyTo(`http://127.0.0.1:${await listening(server)}`);
    const cookie = "a".repeat(40_000);
    expect((await rawRequest(url, "/openai/v1/models", { cookie })).text).toBe(cookie);
  });

  test("the user's HTTP proxy is followed, though its address has no scheme", async () => {
    const asked: unknown[] = [];
    const server = createServer().on("connect", (request, socket) => {
      asked.push(request.url);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    const port = await listening(server);
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, `127.0.0.1:${port}`);
    vi.stubEnv("no_proxy", "");
    // The same server, by an address that does not count as loopback.
    const { url } = await proxyTo(`https://0.0.0.0:${port}`);
    expect((await rawRequest(url, "/openai/v1/models")).status).toBe(502);
    expect(asked).toEqual([`0.0.0.0:${port}`]);
  });

  test("an error keeps its status, body and Retry-After", async () => {
    const { url, seen } = await recordingProxy((response) =>
      response.writeHead(429, { "retry-after": "7" }).end("slow"),
    );
    expect(await rawRequest(url, CHAT, {}, HELLO)).toMatchObject({
      status: 429,
      text: "slow",
      headers: { "retry-after": "7" },
    });
    expect(seen).toHaveLength(1);
  });

  test("a reply that comes packed, though that was not asked for, reaches the client whole", async () => {
    const packed = gzipSync('{"choices":[{"message":{"role":"assistant","content":"Hi"}}]}');
    const { url } = await recordingProxy((response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(packed),
    );
    const response = await fetch(url + CHAT, { method: "POST", body: HELLO.replace("true", "false") });
    expect(await response.text()).toContain('"Hi"');
  });
});

describe("streams", () => {
  async function openStream() {
    let upstream: ServerResponse | undefined;
    const proxy = await recordingProxy((response) => {
      upstream = response.writeHead(200, { "content-type": "text/event-stream" });
      response.write(EVENT);
    });
    const response = await fetch(proxy.url + CHAT, { method: "POST", body: HELLO });
    const reader = (response.body as ReadableStream<Uint8Array>).pipeThrough(new TextDecoderStream()).getReader();
    expect((await reader.read()).value).toBe(EVENT);
    return { ...proxy, reader, upstream: upstream as ServerResponse };
  }

  test("each event is passed on before the next exists, unknown ones too", async () => {
    const { reader, upstream } = await openStream();
    for (const text of [": ping\n\n", "event: new\ndata: not json\n\n"]) {
      upstream.write(text);
      expect((await reader.read()).value).toBe(text);
    }
  });

  test("a client that hangs up cancels the upstream call, and that is no fault", async () => {
    const { reader, upstream, errors } = await openStream();
    await Promise.all([once(upstream, "close"), reader.cancel()]);
    expect(errors).toEqual([]);
  });

  test("an upstream that drops breaks the client's stream, so half a reply is never taken for a whole one", async () => {
    const { reader, upstream, errors } = await openStream();
    upstream.destroy();
    await expect(reader.read()).rejects.toThrow();
    expect(errors).toEqual([expect.stringContaining("reply broke off")]);
  });
});

describe("refusals", () => {
  test.each([
    ["a web page", { origin: "http://localhost:3000" }],
    ["a page's image or form", { "sec-fetch-site": "cross-site" }],
    ["another host's name", { host: "rebound.test" }],
  ])("%s is not served", async (_, headers) => {
    const { url, seen } = await recordingProxy();
    expect((await rawRequest(url, CHAT, headers, HELLO)).status).toBe(403);
    expect(seen).toEqual([]);
  });

  test("no path leads anywhere but to a named upstream, under its own path", async () => {
    let reached = false;
    const other = await rawUpstream((_, response) => {
      reached = true;
      response.end();
    });
    const { url, seen } = await recordingProxy();
    const host = other.replace("http://", "");
    for (const path of [
      `${other}/v1`,
      `//${host}/v1`,
      `/${host}/v1`,
      "/constructor/v1",
      "/openai/../../v1",
      "/openai/%2e%2e/x",
    ])
      expect((await rawRequest(url, path)).status, path).toBeGreaterThanOrEqual(400);
    await rawRequest(url, `/openai//${host}/v1`);
    expect(seen.map(({ request }) => request.url)).toEqual([`/base//${host}/v1`]);
    expect(reached).toBe(false);
  });

  test.each([
    [MESSAGES, { type: "error", error: { type: "request_too_large" } }],
    [CHAT, { error: { type: "request_too_large", code: null } }],
    [GEMINI, { error: { code: 413, status: "INVALID_ARGUMENT" } }],
  ])("too large a request to %s is refused before it is read, in that provider's shape", async (path, shape) => {
    const { url } = await recordingProxy();
    const { status, text } = await rawRequest(url, path, { "content-length": String(2 ** 30) }, "{");
    expect(status).toBe(413);
    expect(JSON.parse(text)).toMatchObject(shape);
    expect(text).toContain("64 MiB");
  });

  test("a WebSocket gets the status that makes Codex use HTTP at once", async () => {
    const { url } = await recordingProxy();
    expect(
      (await rawRequest(url, "/openai/v1/responses", { connection: "upgrade", upgrade: "websocket" })).status,
    ).toBe(426);
  });

  test("an upstream that hangs or hangs up is named, without the key in its address", async () => {
    const silent = await proxyTo(await rawUpstream(() => {}), { upstreamTimeoutMs: 50 });
    const rude = await proxyTo(await rawUpstream((request) => request.socket.destroy()));
    const timedOut = await rawRequest(silent.url, `${CHAT}?key=hush`, {}, HELLO);
    const dropped = await rawRequest(rude.url, `${CHAT}?key=hush`, {}, HELLO);
    expect(timedOut).toMatchObject({ status: 504, text: expect.stringMatching(/127.0.0.1:\d+ gave no answer/) });
    expect(dropped).toMatchObject({ status: 502, text: expect.stringMatching(/Cannot reach 127.0.0.1:\d+/) });
    expect([timedOut.text, dropped.text, ...silent.errors, ...rude.errors].join()).not.toContain("hush");
  });

  test("a port in use, and a bad upstream, are named at the start", async () => {
    const port = Number(new URL(await rawUpstream(() => {})).port);
    await expect(startProxy(new ReasonBlocks(), { port })).rejects.toThrow(`port ${port}: it is in use`);
    await expect(startProxy(new ReasonBlocks(), { upstreams: { a: "localhost:1" } })).rejects.toThrow("upstreams.a");
  });
});
