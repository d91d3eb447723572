import { ReasonBlocks } from "@rb/core";
import { steerFetch } from "@rb/proxy";
import { fakeWorld, notesIn, SYSTEM } from "@rb/testing";
import { expect, test, vi } from "vitest";

const URL = "http://127.0.0.1/v1/chat/completions";
const messages = `[{"role":"system","content":"${SYSTEM}"},{"role":"user","content":"Fix the tests."}]`;
const tools = '[{"type":"function","function":{"name":"bash"}}]';
const body = `{"model":"gpt-4.1", "seed":12345678901234567890,"logit_bias":{"9":1.0,"1":2},"tools":${tools},"messages":${messages}}`;
const answer = { choices: [{ message: { role: "assistant", content: "Done." }, finish_reason: "stop" }] };

function spied(options = {}, respond: () => Response = () => Response.json(answer)) {
  const errors: unknown[] = [];
  const fetch = vi.fn<typeof globalThis.fetch>(async () => respond());
  const steered = steerFetch(new ReasonBlocks({ onError: (error) => errors.push(error) }), { fetch, ...options });
  return { steered, errors, sent: () => fetch.mock.lastCall?.[1] };
}

test.each([
  ["another route", "http://127.0.0.1/v1/embeddings", { method: "POST", body }, 0],
  ["another method", URL, {}, 0],
  ["a body that is no JSON", URL, { method: "POST", body: "{" }, 1],
  ["JSON that is no request", URL, { method: "POST", body: "[]" }, 1],
])("%s goes as it came", async (_, url, init, faults) => {
  const { steered, sent, errors } = spied();
  await steered(url, init);
  expect(sent()).toBe(init);
  expect([steered.stepLog, errors.length]).toEqual([[], faults]);
});

test("a request with nothing to change keeps its bytes, and a changed one its numbers and key order", async () => {
  const init = { method: "POST", body: new TextEncoder().encode(body), headers: { "content-length": "1" } };
  const shadow = spied({ shadow: true });
  await shadow.steered(URL, init);
  expect(shadow.sent()).toBe(init);

  const { steered, sent } = spied();
  await steered(URL, init);
  expect(sent()?.body).toMatch(/"seed":12345678901234567890,"logit_bias":\{"9":1.0,"1":2\}.*REASONBLOCKS/);
  expect(new Headers(sent()?.headers).has("content-length")).toBe(false);
});

test("takes a Request, with its headers", async () => {
  const { fake, rb } = await fakeWorld(() => "Done.");
  const headers = { authorization: "Bearer dummy" };
  await steerFetch(rb)(new Request(`${fake.openaiUrl}/chat/completions`, { method: "POST", body, headers }));
  expect([notesIn(fake.requests[0]).length, fake.requests[0]?.headers.authorization]).toEqual([1, "Bearer dummy"]);
});

test("gives an error's response back unread, and a reply that it cannot read too", async () => {
  for (const [status, outcome] of [
    [400, "failure: HTTP 400"],
    [200, "failure: SyntaxError"],
  ] as const) {
    const { steered } = spied({}, () => new Response("no", { status, headers: { "retry-after": "7" } }));
    const response = await steered(URL, { method: "POST", body });
    await steered.close();
    expect([await response.text(), response.headers.get("retry-after"), steered.outcome]).toEqual(["no", "7", outcome]);
  }
});

test("passes each chunk of a stream on at once, and a hang-up back", async () => {
  const cancel = vi.fn();
  const start = (controller: ReadableStreamDefaultController) =>
    controller.enqueue(new TextEncoder().encode(": hi\n\n"));
  const { steered } = spied({}, () => new Response(new ReadableStream({ start, cancel })));
  const response = await steered(URL, { method: "POST", body: body.replace("{", '{"stream":true,') });
  for await (const _ of response.body ?? []) break;
  expect([cancel.mock.calls.length, steered.stepLog]).toEqual([1, []]);
});

test("names a bad option when it is made", () => {
  expect(() => spied({ fetch: "x" })).toThrow(/fetch/);
  expect(() => spied({ tokenBudget: -1 })).toThrow(/tokenBudget/);
});
