import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { ApiError, createClient } from "@rb/client";
import type { TelemetryEvent } from "@rb/types";
import { expect, it, onTestFinished, vi } from "vitest";

type Reply = (response: ServerResponse) => void;

const reply =
  (status: number, body: unknown, headers = {}): Reply =>
  (response) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));

/** A server that gives these replies in turn, and then the last one again. */
async function scripted(replies: Reply[], timeoutMs?: number) {
  const requests: { url?: string; body: string; at: number }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, body: await text(request), at: performance.now() });
    (replies[requests.length - 1] ?? replies.at(-1))?.(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { requests, baseUrl, client: createClient({ apiKey: "k", baseUrl, timeoutMs }) };
}

const finish: TelemetryEvent = { kind: "finish", runId: "r", outcome: "success", implied: false };
const gap = ([first, second]: { at: number }[]) => (second?.at ?? 0) - (first?.at ?? 0);

it("tries again after a dropped connection and an outage, with the same body", async () => {
  const { client, requests } = await scripted([
    (response) => response.destroy(),
    reply(503, ""),
    reply(200, { finding_ids: ["a"] }),
  ]);
  expect(await client.findings.store("org/repo", [{ content: "c", metadata: { keepCase: 1 } }])).toEqual(["a"]);
  const sent = {
    url: "/v1/findings/org%2Frepo/batch",
    body: '{"findings":[{"content":"c","metadata":{"keepCase":1}}]}',
  };
  expect(requests).toMatchObject([sent, sent, sent]);
});

it("waits as long as Retry-After says", async () => {
  const { client, requests } = await scripted([reply(429, "", { "retry-after": "1" }), reply(200, { deleted: 1 })]);
  expect(await client.findings.clear("c")).toBe(1);
  expect(gap(requests)).toBeGreaterThan(950);
});

it("leaves retrying telemetry to its caller, but holds that retry until Retry-After", async () => {
  const { client, requests } = await scripted([reply(429, "", { "retry-after": "1" }), reply(200, { ok: true })]);
  await expect(client.telemetry.send([finish])).rejects.toMatchObject({ status: 429 });
  expect(requests).toHaveLength(1);
  await client.telemetry.send([finish]);
  expect(gap(requests)).toBeGreaterThan(950);
});

it.each([
  [reply(401, { detail: "The API key is unknown or revoked." }), 401, /revoked/],
  [
    reply(422, { detail: [{ loc: ["body", "query"], msg: "too long", type: "too_big" }] }),
    422,
    /body\.query: too long/,
  ],
  [reply(302, "", { location: "/login" }), 302, /302/],
  [reply(200, "<html>"), 200, /does not answer as an rb server/],
  [reply(200, { other: 1 }), 200, /does not answer as an rb server/],
])("does not repeat a refusal, and names it (%#)", async (answer, status, message) => {
  const { client, requests } = await scripted([answer]);
  const error = await client.findings.list("c").catch((thrown: unknown) => thrown);
  expect(ApiError.isInstance(error)).toBe(true);
  expect(error).toMatchObject({ status, message: expect.stringMatching(message) });
  expect(requests).toHaveLength(1);
});

it("gives up on an answer that stalls halfway", async () => {
  const { client } = await scripted([(response) => response.write("{")], 200);
  await expect(client.telemetry.send([finish])).rejects.toMatchObject({
    status: undefined,
    message: expect.stringMatching(/within 200 ms/),
  });
});

it("splits a large batch by its bytes, in order", async () => {
  const { client, requests } = await scripted([reply(200, { ok: true })]);
  const events = Array.from({ length: 12 }, (_, index) => ({
    ...finish,
    runId: `r${index}`,
    outcome: "数".repeat(60_000),
  }));
  await client.telemetry.send(events);
  expect(Math.max(...requests.map(({ body }) => Buffer.byteLength(body)))).toBeLessThan(1e6);
  expect(requests.flatMap(({ body }) => JSON.parse(body).events)).toMatchObject(
    events.map(({ runId }) => ({ run_id: runId })),
  );
});

it("takes its address from the environment, and never sends an id that would name another route", async () => {
  const { baseUrl, requests } = await scripted([reply(200, { deleted: 0 })]);
  vi.stubEnv("REASONBLOCKS_BASE_URL", `${baseUrl}/rb/`);
  const client = createClient({ apiKey: " k\n" });
  vi.unstubAllEnvs();
  await client.findings.clear("c");
  await expect(client.findings.clear("..")).rejects.toThrow(/cannot be an id/);
  expect(requests).toMatchObject([{ url: "/rb/v1/findings/c" }]);
});
