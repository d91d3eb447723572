import { memoryRecords, ReasonBlocks, type Records } from "@rb/core";
import { type SteeredRequestOptions, steerFetch } from "@rb/proxy";
import { openStore } from "@rb/store";
import {
  buildLog,
  calling,
  expectAppendOnly,
  type FakeRequest,
  fakeWorld,
  restoring,
  resultsIn,
  STUCK_RUN,
  SYSTEM,
  TASK,
  TOOLS,
  tempPath,
  withThinking,
} from "@rb/testing";
import { expect, test } from "vitest";
import { anthropicAgent, responsesAgent } from "./sdk-agents.js";

const MODEL = "claude-sonnet-5-5";
const RUN = withThinking(STUCK_RUN);
const script = (request: FakeRequest) =>
  request.task !== TASK ? "Hello." : (RUN[request.turn] ?? { thinking: "Again.", text: "Still no." });

type World = Awaited<ReturnType<typeof fakeWorld>>;
type Steered = ReturnType<typeof steerFetch>;

/** An agent that holds only its history. Each of its requests goes through whichever `fetch` is current. */
function agentOn(fake: World["fake"], current: () => Steered, options?: SteeredRequestOptions) {
  const setup = { fake, run: {}, model: MODEL, system: SYSTEM, tools: TOOLS, stream: true, thread: false };
  const through = Object.assign((url: string | URL | Request, init?: RequestInit) => current()(url, init, options), {
    tools: () => current().tools,
  });
  return anthropicAgent(setup, through);
}

async function others(fake: World["fake"], steered: Steered, count: number): Promise<void> {
  for (let index = 0; index < count; index++) {
    const body = JSON.stringify({ model: MODEL, max_tokens: 9, messages: [{ role: "user", content: `Hi ${index}.` }] });
    await steered(`${fake.url}/v1/messages`, { method: "POST", body });
  }
}

const ofTask = ({ requests }: World["fake"]) => requests.filter(({ task }) => task === TASK);

test("a run with signed thinking survives 1,000 other runs, with no store", async () => {
  const { fake, rb, errors } = await fakeWorld(script);
  const steered = steerFetch(rb);
  const agent = agentOn(fake, () => steered);
  await agent.say(TASK);
  const { runId } = steered;
  await others(fake, steered, 1000);
  await agent.say("Go on.");
  expect([fake.refusals, errors, steered.runId]).toEqual([[], [], runId]);
  expect(steered.stepLog.map(({ step }) => step)).toEqual([RUN.length]);
  expectAppendOnly(ofTask(fake));
});

test("a run with signed thinking survives a restart and 1,000 other runs, on SQLite", async () => {
  const { fake, errors } = await fakeWorld(script);
  const path = tempPath();
  const start = () => {
    const store = openStore(path);
    return { store, steered: steerFetch(new ReasonBlocks({ records: store.records, onError: (e) => errors.push(e) })) };
  };
  let { store, steered } = start();
  const agent = agentOn(fake, () => steered);
  await agent.say(TASK);
  const { runId } = steered;
  await store.close();
  ({ store, steered } = start());
  await others(fake, steered, 1000);
  await agent.say("Go on.");
  await store.close();
  expect([fake.refusals, errors, steered.runId]).toEqual([[], [], runId]);
  expectAppendOnly(ofTask(fake));
}, 180_000);

test.each([undefined, "chat-1"])("two processes that take turns send what one would (id: %s)", async (conversation) => {
  const alone = await fakeWorld(script);
  const one = steerFetch(alone.rb);
  await agentOn(alone.fake, () => one).say(TASK);

  const { fake, makeRb, errors } = await fakeWorld(script, { records: memoryRecords() });
  const two = [steerFetch(makeRb()), steerFetch(makeRb())] as const;
  await agentOn(fake, () => two[fake.requests.length % 2 ? 1 : 0], { conversation }).say(TASK);
  expect(fake.requests.map(({ raw }) => raw)).toEqual(alone.fake.requests.map(({ raw }) => raw));
  expect([two[0].runId, two[0].record.calls.length, errors]).toEqual([two[1].runId, RUN.length, []]);
});

test("two processes that get one request at once send the same", async () => {
  const { fake, makeRb } = await fakeWorld(() => ({ text: "Done.", delayMs: 50 }), { records: memoryRecords() });
  const body = JSON.stringify({
    model: MODEL,
    max_tokens: 9,
    tools: [{ name: "bash", input_schema: { type: "object" } }],
    system: SYSTEM,
    messages: [{ role: "user", content: TASK }],
  });
  // Only one of them would add standing rules by itself.
  const sending = [true, false].map((enableE3) =>
    steerFetch(makeRb(), { enableE3 })(`${fake.url}/v1/messages`, { method: "POST", body }, { conversation: "c" }),
  );
  await Promise.all(sending);
  expect(fake.requests[1]?.raw).toBe(fake.requests[0]?.raw);
});

test("a thread's history outlasts a restart before every call, so a cut can still be undone", async () => {
  const turns = (request: FakeRequest) =>
    [calling("build", "api"), calling("build", "web"), restoring(request)][request.turn] ?? "Done.";
  const { fake, makeRb, errors } = await fakeWorld(turns, { records: memoryRecords() });
  const processes = Array.from({ length: 5 }, () => steerFetch(makeRb()));
  // A tool runs in the process that made the call before it.
  const agent = responsesAgent(
    { fake, run: {}, model: "gpt-5", system: SYSTEM, tools: TOOLS, stream: false, thread: true },
    Object.assign(
      (url: string | URL | Request, init?: RequestInit) => (processes[fake.requests.length] as Steered)(url, init),
      {
        tools: () => processes[Math.max(0, fake.requests.length - 1)]?.tools ?? [],
      },
    ),
  );
  await agent.say(TASK);
  expect([resultsIn(fake.requests.at(-1)).at(-1), errors]).toEqual([buildLog("api"), []]);
});

test("one scope reaches neither the run nor the originals of another", async () => {
  const { fake, rb } = await fakeWorld(script);
  const steered = steerFetch(rb);
  await agentOn(fake, () => steered, { scope: "ada", conversation: "c" }).say(TASK);
  const { runId } = steered;
  const input = restoring(fake.requests[1] as FakeRequest).toolCalls?.[0]?.input as Record<string, unknown>;
  expect(await steered.readOutput("ada").run(input)).toBe(buildLog("api"));
  await expect(async () => steered.readOutput("bob").run(input)).rejects.toThrow(/handle/);
  await agentOn(fake, () => steered, { scope: "bob", conversation: "c" }).say("Hi.");
  expect(steered.runId).not.toBe(runId);
});

test("a side request gets the run's changes and a price, and is no step of the run", async () => {
  const { fake, rb } = await fakeWorld(script);
  const steered = steerFetch(rb);
  const sides: unknown[] = [];
  const agent = agentOn(fake, () => steered, {
    aside: ({ messages }) => messages.at(-1)?.text === "Sum it up.",
    onReply: ({ run, costUsd }) => run || sides.push(costUsd),
  });
  await agent.say(TASK);
  await agent.say("Sum it up.");
  expect([fake.refusals, steered.record.calls.length, sides]).toEqual([[], RUN.length, [expect.any(Number)]]);
  expectAppendOnly(fake.requests);
});

test("when the record is gone, the request goes once more without its thinking, and the user is told", async () => {
  const { fake, makeRb, errors } = await fakeWorld(script);
  let steered = steerFetch(makeRb());
  const agent = agentOn(fake, () => steered);
  await agent.say(TASK);
  // A fold would leave the thinking out before the provider could refuse it.
  steered = steerFetch(makeRb(), { tokenSaving: { mode: "append-only" } });
  await agent.say("Go on.");
  await agent.say("And on.");
  expect(fake.requests.slice(RUN.length).map(({ status }) => status)).toEqual([400, 200, 200]);
  expectAppendOnly(fake.requests.slice(-2));
  expect(errors.map(String)).toEqual([expect.stringContaining("goes on without it")]);
});

test.each(["before", "after"])("a store that fails %s it writes never breaks a signed history", async (when) => {
  const kept = memoryRecords();
  let writes = 0;
  const append: Records["append"] = async (...line) => {
    if (++writes !== 3) return kept.append(...line);
    if (when === "after") await kept.append(...line);
    throw new Error("the disk is full");
  };
  const { fake, makeRb, errors } = await fakeWorld(script, { records: { ...kept, append } });
  let steered = steerFetch(makeRb());
  const agent = agentOn(fake, () => steered);
  await agent.say(TASK);
  steered = steerFetch(makeRb());
  await agent.say("Go on.");
  expect(resultsIn(fake.requests[1])).toEqual([buildLog("api")]);
  expect([fake.refusals, errors.map(String)]).toEqual([[], [expect.stringContaining("the disk is full")]]);
  expectAppendOnly(fake.requests);
});

test("a record that was pruned while its run is in memory is stored again whole", async () => {
  await using store = openStore(":memory:");
  const { fake, makeRb, errors } = await fakeWorld(script, { records: store.records });
  let steered = steerFetch(makeRb());
  const agent = agentOn(fake, () => steered);
  await agent.say(TASK);
  await store.records.prune(Date.now() + 1000);
  await agent.say("Go on.");
  steered = steerFetch(makeRb());
  await agent.say("And on.");
  expect([fake.refusals, errors, steered.record.calls.length]).toEqual([[], [], RUN.length + 2]);
});
