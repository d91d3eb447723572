import { ReasonBlocks, type RunOptions } from "@rb/core";
import { PriceBook } from "@rb/core/internal";
import type { AssistantMessage, TranscriptMessage, Usage } from "@rb/types";
import { describe, expect, it } from "vitest";

const book = new PriceBook();
const counts = (fresh: number, output = 0): Usage => ({ fresh, cacheRead: 0, cacheWrite: 0, output });
const task: TranscriptMessage = { role: "user", text: "Make the build pass." };
const LOG = `${Array.from({ length: 900 }, (_, n) => `compiling module ${n} of 900 ... ok`).join("\n")}\nERROR: no left-pad`;

const step = (n: number, text: string, more: Partial<AssistantMessage> = {}): [AssistantMessage, TranscriptMessage] => [
  { role: "assistant", text: "", toolCalls: [{ id: `c${n}`, name: "bash", input: { command: "make" } }], ...more },
  { role: "tool", callId: `c${n}`, text },
];

async function oneCall(model: string, usage: Usage) {
  const session = new ReasonBlocks().session();
  session.endCall(await session.beginCall({ messages: [task], model }), { usage });
  return { stats: session.stats, step: session.stepLog[0] };
}

describe("prices", () => {
  it.each([
    ["claude-opus-5-6", 4, 0.2],
    ["anthropic/claude-sonnet-5.6", 2, 0.1],
    ["claude-opus-5-6[1m]", 4, 0.2],
    ["global.anthropic.claude-opus-5-6", 4, 0.2],
    ["us.anthropic.claude-opus-5-6-v1:0", 4.4, 0.22],
    ["gpt-6.3-astra", 8, 0.4],
  ])("lists %s", (model, input, cacheRead) => {
    expect(book.price(model)).toMatchObject({ input: expect.closeTo(input), cacheRead: expect.closeTo(cacheRead) });
    expect(book.price(model)?.assumedFrom).toBeUndefined();
  });

  it.each([
    ["claude-fable-5-2", "claude-fable-5-1"],
    ["claude-opus-5-9", "claude-opus-5-6"],
    ["gpt-6.9-astra", "gpt-6.3-astra"],
    ["us-gov.anthropic.claude-sonnet-5-5", "us.anthropic.claude-sonnet-5-5"],
  ])("assumes for %s the price of %s", (model, assumedFrom) => {
    expect(book.price(model)?.assumedFrom).toBe(assumedFrom);
  });

  it("assumes nothing for a model with no predecessor, or with a price of the user's", () => {
    expect(["team-default", "opus", "gpt-6-nova"].map((model) => book.price(model))).toEqual([null, null, null]);
    const own = new PriceBook({ "claude-fable-5-2": { input: 7, output: 9 } }).cost("claude-fable-5-2", counts(1e6));
    expect([own?.total, own?.assumed]).toEqual([7, undefined]);
  });

  it("marks an assumed price in the step and the stats", async () => {
    const [assumed, listed] = [
      await oneCall("claude-fable-5-2", counts(1e5)),
      await oneCall("claude-fable-5-1", counts(1e5)),
    ];
    expect(assumed).toMatchObject({ step: { cost: 1, priceAssumed: true }, stats: { assumedPriceCalls: 1 } });
    expect([listed.step?.priceAssumed, listed.stats.assumedPriceCalls]).toEqual([undefined, 0]);
  });

  it("bills an advisor at its own model's price, and a compaction at the call's", async () => {
    const advisor = { model: "claude-opus-4-6", usage: counts(100_000, 4000) };
    const costWith = async (...extraCalls: NonNullable<Usage["extraCalls"]>) =>
      (await oneCall("claude-sonnet-4-6", { ...counts(10_000, 1000), extraCalls })).step?.cost;
    expect(await costWith(advisor)).toBeCloseTo(0.645, 6);
    expect(await costWith({ usage: counts(100_000) })).toBeCloseTo(0.345, 6);
    expect(await costWith({ ...advisor, model: "team-default" })).toBeNull();
  });

  it("bills fast mode at its rate, and says so where that rate is assumed", async () => {
    const fast = { ...counts(10_000, 1000), fast: true };
    expect((await oneCall("claude-opus-4-8", fast)).step).toMatchObject({
      cost: expect.closeTo(0.15),
      usageEstimated: false,
    });
    expect(book.cost("claude-opus-4-6", fast)).toEqual(expect.objectContaining({ total: expect.closeTo(0.45) }));
    expect(["claude-opus-4-8", "gpt-6-sol"].map((model) => book.cost(model, fast)?.assumed)).toEqual([undefined, true]);
  });
});

/** Plays `steps`, a minute apart unless told, and gives each call's plan with the session. */
async function play(model: string, steps: ReturnType<typeof step>[], options: RunOptions = {}, minutes = 1) {
  const session = new ReasonBlocks().session(options);
  const messages: TranscriptMessage[] = [task];
  const plans = [];
  for (const [index, [reply, result]] of steps.entries()) {
    const request = { messages: [...messages], model, readOutput: "listed" as const };
    const call = await session.beginCall(request, { time: index * minutes * 60_000 });
    session.endCall(call, { reply });
    plans.push(call.plan);
    messages.push(reply, result);
  }
  return { session, plans, messages };
}

describe("the cache", () => {
  it("holds nothing below the model's minimum", async () => {
    const steps = [step(0, "a b ".repeat(1500)), step(1, "ok"), step(2, "fine")];
    const lastUsage = async (model: string) =>
      (await play(model, steps, { tokenSaving: false })).session.stepLog[2]?.usage;
    expect(await lastUsage("claude-opus-4-6")).toMatchObject({ cacheRead: 0, cacheWrite: 0 });
    expect((await lastUsage("claude-sonnet-4-6"))?.cacheRead).toBeGreaterThan(1024);
  });

  it("runs out on OpenAI's models", async () => {
    const steps = [step(0, LOG), step(1, "ok"), step(2, "fine")];
    const readAfter = async (minutes: number) =>
      (await play("gpt-5.6-sol", steps, { tokenSaving: false }, minutes)).session.stepLog[2]?.usage?.cacheRead;
    expect([await readAfter(25), await readAfter(35)]).toEqual([expect.toSatisfy((read) => read > 5000), 0]);
  });
});

it("credits no cut that the provider's own summary has replaced, and still sends it", async () => {
  const steps = [step(0, LOG), step(1, "one"), step(2, "two", { compacts: true }), step(3, "three"), step(4, "four")];
  const { session, plans } = await play("claude-opus-5-5", steps);
  const [, cut, ...summarised] = session.stepLog.map(({ savedUsd }) => savedUsd ?? Number.NaN);
  expect(cut).toBeGreaterThan(0.01);
  expect(Math.max(...summarised)).toBeLessThanOrEqual(0);
  expect(plans.at(-1)?.results).toEqual(plans[1]?.results);
});

describe("a note for a stuck agent", () => {
  const stuck = (hasSignedThinking: boolean) =>
    Array.from({ length: 7 }, (_, n) => step(n, "ERROR: no left-pad\nexit status 1", { hasSignedThinking }));

  it.each([
    ["claude-haiku-4-5", true, {}, "result"],
    ["gpt-5.5", false, {}, "result"],
    ["claude-sonnet-4-6", true, { modelRouting: { FAST: "claude-haiku-4-5" } }, "result"],
    ["claude-haiku-4-5", false, {}, "user"],
    ["claude-sonnet-4-6", true, {}, "user"],
    ["gpt-5.6-sol", true, {}, "user"],
    ["claude-haiku-4-5", true, { placement: "messages" }, "user"],
  ] as const)("on %s (thinking: %s, %j) goes in the role of the %s", async (model, thinks, options, role) => {
    const { plans, session, messages } = await play(model, stuck(thinks), options);
    const { notes = [], results = [] } = plans.at(-1) ?? {};
    const inResults = results.filter(({ text }) => /^ERROR.*\[REASONBLOCKS\]/s.test(text));
    expect([inResults.length > 0, notes.some(({ after }) => after > 0)]).toEqual([role === "result", role === "user"]);

    const resumed = new ReasonBlocks().session({ ...options, resume: JSON.parse(JSON.stringify(session.record)) });
    const { plan } = await resumed.beginCall({ messages, model, readOutput: "listed" });
    expect(plan.results).toEqual(expect.arrayContaining([...results]));
  });
});

it("keeps sent results as they are when a route may lead to a model that binds them", async () => {
  const steps = Array.from({ length: 8 }, (_, n) => step(n, `${n} ${LOG}`, { hasSignedThinking: true }));
  const rewrites = async (SLOW: string) => {
    const { plans } = await play("claude-opus-4-8", steps, {
      tokenSaving: { mode: "classic" },
      modelRouting: { SLOW },
    });
    return plans.at(-1)?.results.length ?? 0;
  };
  expect([await rewrites("claude-opus-5-5"), (await rewrites("claude-opus-5")) > 0]).toEqual([0, true]);
});

it("keeps them as they are through a fallback to an older model, because the agent may come back", async () => {
  const session = new ReasonBlocks().session({ tokenSaving: { mode: "classic" } });
  const messages: TranscriptMessage[] = [task];
  for (let n = 0; n < 8; n++) {
    const [reply, result] = step(n, `${n} ${LOG}`, { hasSignedThinking: true });
    const [model, bound] = n < 2 ? ["claude-opus-5-5", n > 0] : ["claude-opus-4-8", false];
    const call = await session.beginCall({ messages: [...messages], model, bound });
    session.endCall(call, { reply });
    expect(call.plan.results).toEqual([]);
    messages.push(reply, result);
  }
});

describe("folding", () => {
  const source = (n: number) =>
    Array.from({ length: 200 }, (_, line) => `const value${n}x${line} = ${line * n};`).join("\n");
  const reads = (count: number) =>
    Array.from({ length: count }, (_, n) =>
      step(n, source(n), { toolCalls: [{ id: `c${n}`, name: "read_file", input: { path: `${n}.ts` } }] }),
    ).flat();
  const folds = async (messages: TranscriptMessage[], model: string, options: RunOptions = {}) => {
    const { plan } = await new ReasonBlocks()
      .session(options)
      .beginCall({ messages, model, canFold: true, readOutput: "listed" });
    return plan.leftOut !== undefined;
  };

  it("leaves alone what a provider's summary already stands for", async () => {
    const after = (compacts: boolean) => [task, ...reads(60), ...step(60, "ok", { compacts }), ...step(61, "fine")];
    expect([await folds(after(false), "claude-opus-4-8"), await folds(after(true), "claude-opus-4-8")]).toEqual([
      true,
      false,
    ]);
  });

  it("finds the same text nearer to the window's end on a model with shorter tokens", async () => {
    const messages = [task, ...reads(12)];
    const contextWindow = Math.round(messages.reduce((sum, { text }) => sum + text.length, 0) * 0.45);
    const onEach = ["claude-opus-4-8", "claude-opus-4-6"].map((model) => folds(messages, model, { contextWindow }));
    expect(await Promise.all(onEach)).toEqual([true, false]);
  });
});
