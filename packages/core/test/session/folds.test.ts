import { type Plan, ReasonBlocks, type RunOptions, type SteeringSession, type TranscriptMessage } from "@rb/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { OPENING } from "./scripted-run.js";

const pageOf = (id: string) =>
  Array.from({ length: 60 }, (_, line) => `Rule ${line} of ${id}: an order of ${line * 37} needs checks.`).join("\n");

/** Each turn is a list of steps, and each step says how many calls it makes at once. Every reply has signed thinking. */
const historyOf = (turns: readonly (readonly number[])[]): TranscriptMessage[] => [
  ...OPENING,
  ...turns.flatMap((steps, turn): TranscriptMessage[] => [
    ...steps.flatMap((calls, step): TranscriptMessage[] => {
      const ids = Array.from({ length: calls }, (_, call) => `c${turn}-${step}-${call}`);
      const toolCalls = ids.map((id) => ({ id, name: "bash", input: { command: `curl example.org/${id}` } }));
      return [
        { role: "assistant", text: "", toolCalls, hasSignedThinking: true },
        ...ids.map((callId) => ({ role: "tool" as const, callId, text: pageOf(callId) })),
      ];
    }),
    { role: "assistant", text: `Turn ${turn} is done.`, toolCalls: [], hasSignedThinking: true },
    { role: "user", text: "Go on." },
  ]),
];

const open = (run?: RunOptions) => new ReasonBlocks({ contextWindow: 6000 }).session(run);

const begin = (session: SteeringSession, messages: readonly TranscriptMessage[], canFold = true) =>
  session.beginCall({
    messages,
    model: "claude-sonnet-5-5",
    readOutput: "listed",
    canFold,
    bound: messages.length > 2,
  });

/** Makes every call of `history`, and one after it. */
async function play(
  history: readonly TranscriptMessage[],
  next: (last?: SteeringSession) => SteeringSession,
  canFold = true,
) {
  const plans = new Map<number, Plan>();
  let session = next();
  for (const [at, reply] of [...history, { role: "assistant" as const, text: "", toolCalls: [] }].entries()) {
    if (reply.role !== "assistant") continue;
    session = next(session);
    const call = await begin(session, history.slice(0, at), canFold);
    session.endCall(call, { reply });
    plans.set(at, call.plan);
  }
  return { session, plans, last: plans.get(history.length) as Plan };
}

const kept = (run?: RunOptions) => (last?: SteeringSession) => last ?? open(run);

/** What the provider gets of the messages before `end`. */
const sentBefore = (history: readonly TranscriptMessage[], plan: Plan, end: number) =>
  history.slice(0, end).flatMap(({ text }, at) => {
    const own = plan.results.find(({ index }) => index === at)?.text ?? text;
    const note = plan.notes.find(({ after }) => after === at)?.text;
    return plan.leftOut?.includes(at) ? [] : [[at, own, note, plan.withoutThinking?.includes(at) ?? false]];
  });

it("sends signed thinking only behind the prefix that it was signed with, however often it is resumed", async () => {
  let folds = 0;
  const turns = fc.array(fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 7 }), { minLength: 2, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(turns, async (shape) => {
      const history = historyOf(shape);
      const { plans, session } = await play(history, kept());
      folds += session.stats.folds;
      for (const [end, plan] of plans) {
        for (const [at, signedWith] of plans) {
          if (at >= end || plan.leftOut?.includes(at) || plan.withoutThinking?.includes(at)) continue;
          expect(sentBefore(history, plan, at)).toEqual(sentBefore(history, signedWith, at));
        }
      }
      const resumed = await play(history, (last) => open({ resume: last && JSON.parse(JSON.stringify(last.record)) }));
      expect(resumed.plans).toEqual(plans);
    }),
    { seed: 1, numRuns: 10 },
  );
  expect(folds).toBeGreaterThan(10);
});

const LONG = historyOf([[1, 1, 2, 1, 1, 1]]);

it.each<[string, RunOptions, boolean, number]>([
  ["an adapter that cannot fold", {}, false, 0],
  ["shadow mode", { shadow: true }, true, 1],
])("leaves nothing out for %s", async (_, run, canFold, logged) => {
  const { last, session } = await play(LONG, kept(run), canFold);
  expect([last.leftOut, last.withoutThinking, session.stats.folds]).toEqual([undefined, undefined, logged]);
});

it("sends a history that was wound back to before a fold as it was then", async () => {
  const { session, plans, last } = await play(LONG, kept());
  expect(last.leftOut).toContain(6);
  expect((await begin(session, LONG.slice(0, 9))).plan).toEqual(plans.get(9));
});

it("keeps a fold out of a branch that was signed without it", async () => {
  const reply: TranscriptMessage = { role: "assistant", text: "Yes.", toolCalls: [], hasSignedThinking: true };
  const unfolded = await play(LONG, kept({ tokenSaving: { mode: "append-only" } }));
  const session = open({ resume: unfolded.session.record });
  const otherBranch = await begin(session, LONG.with(-1, { role: "user", text: "Something else." }));
  session.endCall(otherBranch, { reply });
  expect(otherBranch.step.fold).toBeDefined();
  const { plan } = await begin(open({ resume: session.record, tokenSaving: false }), [
    ...LONG,
    reply,
    { role: "user", text: "More." },
  ]);
  expect(plan).toEqual(unfolded.last);
});

it.each(["resume", "stamps"])("repeats what version 1 sent before it folds anything (%s)", async (way) => {
  const old = await play(LONG.slice(0, -2), kept({ tokenSaving: { mode: "append-only" } }));
  const record = { ...old.session.record, version: 1 as const };
  const session = open(way === "resume" ? { resume: record } : {});
  const transcript = { messages: LONG, model: "claude-sonnet-5-5", readOutput: "listed", canFold: true } as const;
  const first = await session.beginCall({ ...transcript, bound: true }, way === "stamps" ? { record } : {});
  expect(sentBefore(LONG, first.plan, LONG.length - 2)).toEqual(sentBefore(LONG, old.last, LONG.length - 2));

  const reply: TranscriptMessage = { role: "assistant", text: "Yes.", toolCalls: [], hasSignedThinking: true };
  session.endCall(first, { reply });
  expect((await begin(session, [...LONG, reply, { role: "user", text: "More." }])).step.fold).toBeDefined();
});

it("gives steps back when the result that held their account is trimmed away", async () => {
  const { session, last } = await play(LONG, kept());
  expect(last.results.map(({ index }) => index)).toEqual([3]);
  const { plan } = await begin(open({ resume: session.record, tokenSaving: false }), LONG.toSpliced(2, 2));
  expect([plan.leftOut, plan.results]).toEqual([undefined, []]);
});
