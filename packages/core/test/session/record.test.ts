import { joinRecords, ReasonBlocks, type RunOptions, type RunRecord } from "@rb/core";
import type { TranscriptMessage } from "@rb/types";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  type Act,
  failing,
  historyOf,
  longLog,
  MODEL,
  OPENING,
  play,
  playCall,
  replyFor,
  wireOf,
} from "./scripted-run.js";

const rb = new ReasonBlocks({ onError: (error) => expect.unreachable(String(error)) });
const SEEDED = { seed: 7, numRuns: 30 };

const act: fc.Arbitrary<Act> = fc.oneof(
  fc.constant(failing),
  fc.constantFrom("a", "b", "c").map((tag) => ({ command: `make ${tag}`, output: longLog(tag, 200) })),
  fc.record({ command: fc.string(), output: fc.string({ unit: "grapheme" }), thought: fc.string() }),
);
const acts = fc.array(act, { minLength: 2, maxLength: 14, size: "max" });
const options: fc.Arbitrary<RunOptions> = fc.record({
  tokenSaving: fc.record({ mode: fc.constantFrom("auto" as const, "append-only" as const, "classic" as const) }),
  placement: fc.constantFrom("messages" as const, "system" as const),
});

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe("whatever the run", () => {
  it("never changes the caller's history", () =>
    fc.assert(
      fc.asyncProperty(acts, options, async (script, run) => {
        const history = deepFreeze(historyOf(script));
        const session = rb.session(run);
        for (let n = 0; n <= script.length; n++) await playCall(session, history, n);
        expect(history).toEqual(historyOf(script));
        expect(session.stepLog.flatMap(({ heldBack }) => heldBack)).toEqual([]);
      }),
      SEEDED,
    ));

  it("gives interleaved runs what each would get alone", () =>
    fc.assert(
      fc.asyncProperty(acts, acts, options, async (a, b, run) => {
        const wires = async (script: Act[]) => (await play(rb.session(run), script)).map(({ wire }) => wire);
        expect(await Promise.all([wires(a), wires(b)])).toEqual([await wires(a), await wires(b)]);
      }),
      SEEDED,
    ));

  it("sends the same requests when it is resumed from JSON before every call", () =>
    fc.assert(
      fc.asyncProperty(acts, options, fc.boolean(), async (script, run, reuseIds) => {
        const history = historyOf(script, (i) => (reuseIds ? "call_0" : `c${i}`));
        const unbroken = rb.session(run);
        let resume: RunRecord | undefined;
        for (let n = 0; n <= script.length; n++) {
          const resumed = rb.session({ ...run, resume });
          const { wire } = await playCall(resumed, structuredClone(history), n);
          expect(wire).toEqual((await playCall(unbroken, history, n)).wire);
          resume = JSON.parse(JSON.stringify(resumed.record));
        }
      }),
      SEEDED,
    ));

  it("only appends while history is bound", () =>
    fc.assert(
      fc.asyncProperty(acts, options, async (script, run) => {
        const calls = await play(rb.session(run), script, { bound: true });
        calls.slice(1).forEach(({ wire, plan }, i) => {
          expect(wire.slice(0, calls[i]?.wire.length)).toEqual(calls[i]?.wire);
          expect(plan.withoutReadOutput).toBe(calls[i]?.plan.withoutReadOutput);
        });
      }),
      SEEDED,
    ));
});

const classic: RunOptions = { tokenSaving: { mode: "classic", keepRecentToolMessages: 0 } };
const builds = ["a", "b", "c", "d"].map((tag) => ({ command: `make ${tag}`, output: longLog(tag) }));

describe("a retry", () => {
  it("gets the same plan, and is counted once", async () => {
    const session = rb.session(classic);
    const first = await session.beginCall({ messages: historyOf(builds) });
    session.failCall(first, new Error("overloaded"));
    const second = await session.beginCall({ messages: historyOf(builds) });
    expect(second.plan).toEqual(first.plan);
    expect(session.record.calls).toHaveLength(0);
    session.endCall(second);
    session.endCall(second);
    expect([session.record.calls.length, session.stats.compressions]).toEqual([1, 4]);
  });

  it("of an answered request repeats it, and adds nothing", async () => {
    const session = rb.session(classic);
    const calls = await play(session, [failing, failing, failing]);
    expect((await playCall(session, historyOf([failing, failing, failing]), 3)).wire).toEqual(calls[3]?.wire);
    expect(session.record.calls.at(-1)?.notes).toEqual([]);
  });
});

describe("a history that the framework changed", () => {
  it("gets no edit on the wrong message after trimming", async () => {
    const session = rb.session(classic);
    await play(session, builds);
    const trimmed = [...OPENING, ...historyOf(builds).slice(6)];
    const { plan } = await session.beginCall({ messages: trimmed });
    expect(plan.results.map(({ index, text }) => [index, text.slice(0, 9)])).toEqual([
      [3, "[build c]"],
      [5, "[build d]"],
    ]);
  });

  it("gets no old edit on a result that was rewritten under the same id", async () => {
    const session = rb.session(classic);
    await play(session, builds.slice(0, 1));
    const { plan } = await session.beginCall({ messages: historyOf([{ command: "make a", output: "[cleared]" }]) });
    expect(plan.results).toEqual([]);
  });

  it("stops paying for marks that a changing system prompt never reads", async () => {
    const session = rb.session();
    const marks: number[] = [];
    for (let n = 0; n <= builds.length; n++) {
      const history = historyOf(builds).with(0, { role: "system", text: `It is ${n} o'clock.` });
      marks.push((await playCall(session, history, n)).plan.cacheMarks.length);
    }
    expect(marks.map((count) => count > 0)).toEqual([true, true, false, false, false]);
  });

  it("is steered, marked and priced as cached when each request ends with a passing reminder", async () => {
    const acts = [...builds, failing, failing, failing, failing];
    const runWith = async (tail: TranscriptMessage[]) => {
      const session = rb.session({ tokenSaving: { mode: "append-only" }, eTracesEnabled: false });
      let marks: number[] = [];
      for (let n = 0; n <= acts.length; n++) {
        const messages = [...historyOf(acts.slice(0, n)), ...tail];
        const call = await session.beginCall({ messages, model: MODEL, cacheMarks: [] });
        session.endCall(call);
        marks = call.plan.cacheMarks.map(({ at }) => at);
      }
      return { ...session.stats, marks };
    };
    const [plain, reminded] = [
      await runWith([]),
      await runWith([{ role: "user", text: "Keep your list up to date." }]),
    ];
    expect(plain.compressions).toBe(4);
    expect(reminded.compressions).toBe(4);
    expect(reminded.savedUsd).toBeCloseTo(plain.savedUsd ?? 0, 2);
    expect(reminded.marks).toEqual([0, historyOf(acts).length - 3]);
  });

  it("gets its edits back when a branch that was left is taken up again", async () => {
    const session = rb.session(classic);
    const calls = await play(session, builds);
    await playCall(session, historyOf(builds), 1);
    await playCall(session, historyOf(builds), 2);
    expect((await playCall(session, historyOf(builds), 4)).wire).toEqual(calls[4]?.wire);
  });

  it("keeps the note of a call whose stream broke but whose reply was kept", async () => {
    const session = rb.session();
    const broken = await session.beginCall({ messages: OPENING });
    const { plan } = await session.beginCall({ messages: historyOf([failing]), bound: true });
    expect(plan.notes).toEqual(broken.plan.notes);
    expect(plan.notes).toHaveLength(1);
  });
});

describe("a bound history", () => {
  it("holds classic compression back, and says so", async () => {
    const calls = await play(rb.session({ tokenSaving: { mode: "classic" } }), builds, { bound: true });
    expect(calls.at(-1)?.plan.results).toEqual([]);
    expect(calls.at(-1)?.step.heldBack.join()).toMatch(/bound/);
  });

  it("that rb joins late gets no new tool", async () => {
    const { plan } = await playCall(rb.session(), historyOf(builds), 2, { bound: true });
    expect(plan.withoutReadOutput).toBe(true);
    expect(plan.results.every(({ index }) => index === 5)).toBe(true);
  });

  it("on the provider's side is steered from the new messages alone", async () => {
    const session = rb.session({ enableE3: false });
    const notes: number[] = [];
    for (let n = 0; n < 6; n++) {
      const messages: readonly TranscriptMessage[] =
        n === 0
          ? OPENING
          : [OPENING[0] as TranscriptMessage, { role: "tool", callId: `c${n - 1}`, text: failing.output }];
      const call = await session.beginCall({ messages, continuesThread: n > 0 });
      session.endCall(call, { reply: replyFor(failing, `c${n}`) });
      notes.push(...call.plan.notes.map(({ after }) => after));
    }
    expect(new Set(notes)).toEqual(new Set([1]));
  });
});

describe("notes", () => {
  it("wait while a parallel call lacks its result, and never follow a prefilled reply", async () => {
    const parallel: TranscriptMessage[] = [
      ...OPENING,
      { role: "assistant", text: "", toolCalls: ["x", "y"].map((id) => ({ id, name: "ls", input: {} })) },
      { role: "tool", callId: "x", text: "one" },
    ];
    const notesFor = async (messages: TranscriptMessage[]) => (await rb.session().beginCall({ messages })).plan.notes;
    expect(await notesFor(parallel)).toEqual([]);
    expect(await notesFor([...OPENING, { role: "assistant", text: "{", toolCalls: [] }])).toEqual([]);
    expect(await notesFor([...parallel, { role: "tool", callId: "y", text: "two" }])).toMatchObject([{ after: 4 }]);
  });
});

describe("notes for a model with strict turns", () => {
  const stuck = Array.from({ length: 4 }, () => failing);
  const lastPlan = async (options: RunOptions, model = MODEL) =>
    (await play(rb.session(options), stuck, { model })).at(-1)?.plan;

  it.each([
    ["mistralai/devstral-small", {}],
    ["us.meta.llama3-3-70b-instruct-v1:0", {}],
    ["eu.amazon.nova-pro-v1:0", {}],
    [MODEL, { modelRouting: { FAST: "mistral:ministral-8b-latest" } }],
  ])("go inside results for %s %j", async (model, options) => {
    const plan = await lastPlan(options, model);
    expect(plan?.notes).toEqual([]);
    expect(plan?.results.map(({ text }) => text.split("\n\n[REASONBLOCKS]\n"))).toEqual([
      [failing.output, expect.stringContaining("Report only")],
      [failing.output, expect.stringContaining("repeating yourself")],
    ]);
  });

  it("stay turns of their own for other models, and on request", async () => {
    expect((await lastPlan({}, "ollama:qwen3"))?.notes).toHaveLength(2);
    expect((await lastPlan({ placement: "messages" }, "mistral-large"))?.notes).toHaveLength(2);
  });

  it("stay where they were signed when the option changes", async () => {
    const first = rb.session({ placement: "results" });
    const before = (await play(first, stuck.slice(0, 1), { bound: true })).at(-1)?.wire ?? [];
    const { wire } = await playCall(rb.session({ resume: first.record }), historyOf(stuck), 2, { bound: true });
    expect(wire.slice(0, before.length)).toEqual(before);
  });

  it("still reach a harness that places them itself", async () => {
    const decision = await rb.session({ model: "mistral-large" }).beginStep({ thought: null });
    expect(decision.renderedInjectionText).toContain("Report only");
  });
});

describe("shadow mode", () => {
  it("keeps read_output for a run that was steered before, and adds it to no other", async () => {
    const steered = rb.session();
    await play(steered, builds.slice(0, 2));
    const withoutTool = async (resume?: RunRecord) =>
      (await playCall(rb.session({ shadow: true, resume }), historyOf(builds), 3)).plan.withoutReadOutput;
    expect([await withoutTool(steered.record), await withoutTool()]).toEqual([undefined, true]);
  });

  it("would save what the same run saves when it is steered", async () => {
    const [shadow, steered] = [rb.session({ shadow: true }), rb.session()];
    await Promise.all([play(shadow, builds), play(steered, builds)]);
    expect(shadow.stats).toMatchObject({ savedUsd: 0, wouldSaveUsd: steered.stats.savedUsd });
    expect(shadow.stepLog.map(({ wouldSaveUsd }) => wouldSaveUsd)).toEqual(
      steered.stepLog.map(({ savedUsd }) => savedUsd),
    );
  });
});

describe("stamps", () => {
  it("carry a run to a new session", async () => {
    const session = rb.session(classic);
    const calls = await play(session, builds);
    const record = joinRecords(calls.slice(0, -1).map(({ stamp }) => structuredClone(stamp)));
    expect(record?.runId).toBe(session.runId);
    const { plan, step } = await rb.session(classic).beginCall({ messages: historyOf(builds) }, { record });
    expect([step.step, wireOf(historyOf(builds), plan)]).toEqual([4, calls[4]?.wire]);
  });

  it("are refused when damaged or newer", () => {
    const { record } = rb.session();
    expect(() => joinRecords([{ ...record, calls: [{}] }])).toThrow(/calls\.0\.call/);
    expect(() => rb.session({ resume: { ...record, version: 3 as 1 } })).toThrow(/version 3.*Upgrade/);
  });
});
