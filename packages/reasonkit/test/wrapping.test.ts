import {
  AbortError,
  ConfigurationError,
  compare,
  currentCall,
  type EnhanceResult,
  enhance,
  ModelCallError,
  ReasonKitError,
  type StageEvent,
  type TracedStream,
} from "@rb/reasonkit";
import { describe, expect, expectTypeOf, test, vi } from "vitest";
import { never, runScript, scripted } from "./scripted.js";

const classify = { mode: "direct" };
const ANSWER = "  indented\n\n\ttabbed  twice \n";
const reply = () => (currentCall()?.stage === "classify" ? JSON.stringify(classify) : ANSWER);

async function read(stream: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const chunk of stream) text += chunk;
  return text;
}

describe("enhance", () => {
  test("gives a promise for a plain function, and passes on further arguments", async () => {
    const fn = vi.fn((_prompt: string, _user: number) => reply());
    const ask = enhance((prompt: string, user: number) => fn(prompt, user));
    expectTypeOf(ask).toEqualTypeOf<(prompt: string, user: number) => Promise<string>>();
    expectTypeOf(enhance(reply, { returnTrace: true })).returns.toEqualTypeOf<Promise<EnhanceResult>>();
    expect(await Promise.all([ask("a", 7), ask("b", 8)])).toEqual([ANSWER, ANSWER]);
    expect(fn.mock.calls.map(([, user]) => user)).toEqual([7, 8, 7, 8]);
  });

  test("keeps a stream a stream, with its whitespace and no extra call", async () => {
    let calls = 0;
    async function* fn(_prompt: string) {
      calls++;
      yield* reply();
    }
    expectTypeOf(enhance(fn)).returns.toEqualTypeOf<AsyncIterable<string>>();
    expect(await read(enhance(fn)("a"))).toBe(ANSWER);
    expect(calls).toBe(2);
    const traced = enhance(fn, { returnTrace: true })("a");
    expectTypeOf(traced).toEqualTypeOf<TracedStream>();
    expect([await read(traced), (await traced.result).trace.callCount]).toEqual([ANSWER, 2]);
  });

  test("a stream that fails to start fails when it is read", async () => {
    const ask = enhance((): AsyncIterable<string> => {
      throw new Error("no key");
    });
    await expect(read(ask("a"))).rejects.toThrow("The classify stage failed: no key");
  });

  test("leaving a stream stops its run", async () => {
    let signal: AbortSignal | undefined;
    const stream = enhance(async function* () {
      signal = currentCall()?.signal;
      yield never();
    })("a")[Symbol.asyncIterator]();
    const waiting = stream.next();
    await stream.return?.();
    expect([(await waiting).done, signal?.aborted]).toEqual([true, true]);
  });

  test.each([
    { maxCycles: 0 },
    { branches: 1.5 },
    { retries: -1 },
    { timeoutMs: 2 ** 31 },
    { testHook: 1 },
    { max_cycles: 1 },
  ])("refuses %j when wrapping", (options) => {
    expect(() => enhance(reply, options as never)).toThrow(ConfigurationError);
    expect(() => enhance(reply, options as never)).toThrow(Object.keys(options)[0]);
  });

  test("refuses a blank prompt, and a function that gives no text", async () => {
    await expect(enhance(reply)(" ")).rejects.toThrow(ConfigurationError);
    await expect(enhance((() => ({ text: "hi" })) as never)("a")).rejects.toThrow("gave object, and must give text");
  });

  test("reports stages, and outlives a listener that throws", async () => {
    const events: StageEvent[] = [];
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    await runScript({ classify, answer: "A" }, { onStage: (event) => events.push(event), verbose: true });
    expect(log.mock.calls.join()).toMatch(/classify: \d+ ms.*answer: \d+ ms/);
    log.mockRestore();
    expect(events.map(({ type }) => type)).toEqual(["start", "end", "start", "end"]);
    const run = await runScript({ classify, answer: "A" }, { onStage: () => JSON.parse("") });
    expect([run.answer, run.trace.notes]).toEqual(["A", [expect.stringContaining("onStage threw")]]);
  });
});

describe("failures", () => {
  test("each failed attempt is in the trace", async () => {
    const { answer, trace } = await runScript({ classify, answer: [new Error("503"), "", "A"] }, { retries: 2 });
    expect(answer).toBe("A");
    expect(trace.calls.map(({ error }) => error)).toEqual([undefined, "503", "the reply was blank", undefined]);
  });

  test.each([
    ["direct", "answer"],
    ["code", "generate"],
    ["decision", "generate"],
  ])("in %s mode, no usable draft is a ModelCallError", async (mode, stage) => {
    const error = await runScript({ classify: { mode }, [stage]: "<think>hm</think> " }).catch((it) => it);
    expect([ModelCallError.isInstance(error), ReasonKitError.isInstance(error)]).toEqual([true, true]);
    expect(error).toMatchObject({ stage, cause: { message: "the reply held only thinking" }, trace: { mode } });
  });

  test("a time-out cancels the call and keeps the trace, with what had streamed", async () => {
    let signal: AbortSignal | undefined;
    async function* fn() {
      signal = currentCall()?.signal;
      yield "partial";
      await never();
    }
    const error = await read(enhance(fn, { timeoutMs: 20 })("a")).catch((it) => it);
    expect(error.trace.calls).toMatchObject([{ response: "partial", error: "timed out after 20 ms" }]);
    expect(signal?.aborted).toBe(true);
  });

  test("a stream that never ends is cut off", async () => {
    const ask = enhance(async function* () {
      while (true) yield "x".repeat(100_000);
    });
    await expect(read(ask("a"))).rejects.toThrow("longer than");
  });

  test("an abort does not wait for the model, is not retried, and keeps the trace", async () => {
    const stop = new AbortController();
    const abort = () => {
      stop.abort("enough");
      return never();
    };
    const script = { classify: { mode: "decision" }, generate: [never, never, abort] };
    const error = await runScript(script, { signal: stop.signal, retries: 5 }).catch((it) => it);
    expect(AbortError.isInstance(error)).toBe(true);
    expect(error.trace.calls.map((call: { error?: string }) => call.error)).toEqual([
      undefined,
      "enough",
      "enough",
      "enough",
    ]);
    await expect(runScript(script, { signal: stop.signal })).rejects.toMatchObject({ trace: { callCount: 0 } });
  });
});

test("compare sends the bare prompt once, and then runs the pipeline", async () => {
  const model = scripted({ baseline: "Plain.", classify, answer: "Better." });
  const result = await compare(model.fn, "Why?");
  expect(model.prompts("baseline")).toEqual(["Why?"]);
  expect(result).toMatchObject({ baselineAnswer: "Plain.", reasonkitAnswer: "Better.", trace: { callCount: 2 } });
});
