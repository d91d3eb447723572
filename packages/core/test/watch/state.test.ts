import { readFileSync } from "node:fs";
import {
  assessStep,
  assessSteps,
  type PlainStep,
  ReasonBlocks,
  type RunOptions,
  type RunRecord,
  type StepLogEntry,
  type WatchState,
} from "@rb/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  edit,
  FAILURE,
  failingTest,
  freshRead,
  listing,
  passingTest,
  type Scene,
  say,
  sh,
  times,
  transcriptOf,
  user,
  watch,
} from "./scenes.js";

const SEEDED = { seed: 4, numRuns: 25 };
const rules = [{ pack: "general" }, { pack: "code_review", failToPassTests: ["t.py::test_a"] }] as const;
const options: RunOptions = { rules, tokenSaving: false };
const acts = [
  failingTest,
  failingTest,
  passingTest,
  freshRead(0),
  freshRead(1),
  edit("a.py", "1"),
  edit("a.py", "2"),
  sh("ls", "", "All tests pass."),
];
const runOf = (scenes: Scene[][]) =>
  fc.array(fc.constantFrom(...scenes), { maxLength: 40, size: "max" }).map((picked) => picked.flat());
const toolRuns = runOf(acts.map((act) => [act]));
const runs = runOf([
  ...acts.map((act) => [act]),
  [say("Done."), user("continue")],
  [say("Well?"), user("Now try the lexer.")],
]);

const decided = ({ fsmState, difficulty, scores, firings, stuck, interventionTexts }: StepLogEntry) => ({
  fsmState,
  difficulty,
  scores,
  firings,
  stuck,
  interventionTexts,
});
const plainSteps = (scenes: Scene[]): PlainStep[] =>
  scenes.flatMap((scene) =>
    "user" in scene
      ? []
      : scene.uses.map(({ tool, input, output }) => ({
          thought: scene.says,
          action: tool,
          actionInput: input,
          observation: output,
        })),
  );

describe("a session", () => {
  test("decides the same when every call is resumed anew, retried, and mixed with another run", async () => {
    await fc.assert(
      fc.asyncProperty(runs, async (scenes) => {
        const rb = new ReasonBlocks({ eTracesEnabled: false });
        const other = rb.session(options);
        const messages = transcriptOf([...scenes, say("")]);
        const log: StepLogEntry[] = [];
        let resume: RunRecord | undefined;
        for (const [index, reply] of messages.entries()) {
          if (reply.role !== "assistant") continue;
          const session = rb.session({ ...options, resume });
          session.failCall(await session.beginCall({ messages: messages.slice(0, index) }), new Error("overloaded"));
          other.endCall(await other.beginCall({ messages: transcriptOf(times(log.length, () => failingTest)) }));
          session.endCall(await session.beginCall({ messages: messages.slice(0, index) }), { reply });
          log.push(...session.stepLog.slice(-1));
          resume = JSON.parse(JSON.stringify(session.record));
        }
        expect(log.map(decided)).toEqual((await watch(scenes, options)).map(decided));
      }),
      { ...SEEDED, numRuns: 10 },
    );
  });

  test("sees a loop in a history that it joins late", async () => {
    const session = new ReasonBlocks().session();
    session.endCall(await session.beginCall({ messages: transcriptOf(times(30, () => failingTest)) }));
    expect(session.stepLog[0]).toMatchObject({ fsmState: "NORMAL", stuck: true });
  });

  test("names the right calls after the framework trims the history", async () => {
    const session = new ReasonBlocks().session();
    const whole = transcriptOf([...times(6, freshRead), ...times(3, () => failingTest), say("")]);
    for (const [index, reply] of whole.entries()) {
      if (reply.role !== "assistant") continue;
      const messages = index > 14 ? [...whole.slice(0, 1), ...whole.slice(11, index)] : whole.slice(0, index);
      session.endCall(await session.beginCall({ messages }), { reply });
    }
    expect(session.stepLog[9]?.firings[0]?.evidence.map(({ call }) => call)).toEqual([6, 7, 8]);
  });
});

describe("plain steps", () => {
  test("score the same one by one from saved JSON, as a list, and in a session", async () => {
    await fc.assert(
      fc.asyncProperty(toolRuns, async (scenes) => {
        const watching = { rules, task: transcriptOf([])[0]?.text };
        let saved = "null";
        const oneByOne = plainSteps(scenes).map((step) => {
          const previous = JSON.parse(saved) as WatchState | null;
          const { assessment, state } = assessStep(previous, step, watching);
          expect(JSON.stringify(previous)).toBe(saved);
          saved = JSON.stringify(state);
          return assessment;
        });
        expect(oneByOne).toEqual(assessSteps(plainSteps(scenes), watching));
        expect(
          oneByOne.map(({ state, notes, difficulty, scores, firings, stuck }) => ({
            fsmState: state,
            difficulty,
            scores,
            firings,
            stuck,
            interventionTexts: notes.map(({ text }) => text),
          })),
        ).toEqual((await watch(scenes, options)).slice(1).map(decided));
      }),
      SEEDED,
    );
  });

  test("keep a small state however long the run and its texts", () => {
    let state: WatchState | undefined;
    for (let index = 0; index < 300; index++) {
      const step = {
        thought: listing(index, 200),
        action: `tool_${index}`,
        actionInput: { path: `${"d/".repeat(300)}${index}.py` },
        observation: `Error: ${listing(index, 200)}`,
      };
      state = assessStep(state, step, { task: listing("task", 2000) }).state;
    }
    expect(JSON.stringify(state).length).toBeLessThan(45_000);
  });

  test("take any text and any JSON, and give well-formed notes and scores in range", () => {
    const text = fc.string({ unit: "binary" });
    const step = fc.record(
      {
        thought: text,
        action: fc.oneof(text, fc.constantFrom("bash", "edit")),
        actionInput: fc.jsonValue(),
        observation: text,
        isError: fc.boolean(),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(step, (repeated) => {
        for (const { difficulty, composite, notes } of assessSteps(Array(4).fill(repeated))) {
          for (const score of [difficulty ?? -1, composite]) expect(score >= 0 && score <= 1).toBe(true);
          expect(notes.every((note) => note.text.isWellFormed())).toBe(true);
        }
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  test.each<PlainStep>([
    { action: "pytest -x", observation: FAILURE },
    { action: "bash", actionInput: "pytest -x", observation: FAILURE },
    { action: "bash", actionInput: '{"command": "pytest -x"}', observation: FAILURE },
  ])("understand %j", (step) => {
    expect(assessSteps([step, step, step])[2]?.notes[0]?.text).toContain('"pytest -x" ran 3 times');
  });

  // The sample must never be made again: it stands for the states that users and stores already hold.
  test("carry on from a version 1 state, whose two failures and this one make a loop", () => {
    const sample = readFileSync(new URL("../fixtures/watch-state-version-1.json", import.meta.url), "utf8");
    const { state, step } = JSON.parse(sample);
    expect(assessStep(null, step).assessment.stuck).toBe(false);
    expect(assessStep(state, step).assessment.notes).toEqual([
      { source: "monitor:semantic_loop", text: expect.stringContaining("ran 3 times") },
    ]);
  });

  test("carry on from a version 2 state, whose unchecked edit is now handed in", () => {
    const sample = readFileSync(new URL("../fixtures/watch-state-version-2.json", import.meta.url), "utf8");
    const { state, step } = JSON.parse(sample);
    expect(assessStep(state, step).assessment.notes).toEqual([
      { source: "monitor:verification_skip", text: expect.stringContaining("edit_file parse.py") },
    ]);
  });

  test("refuse a state of another version", () => {
    expect(() => assessStep({ ...assessStep(null, {}).state, version: 99 }, {})).toThrow(/version 99/);
  });
});

describe("a saved state", () => {
  const secret = "Zq7xWv9Kp2".repeat(3);
  const token = `ghp_${secret}`;
  test.each<[string, PlainStep]>([
    ["a command", { action: "bash", actionInput: { command: `login ${token}` } }],
    ["a command given as the action", { action: `login ${token}`, actionInput: "now" }],
    ["a field that names it", { action: "sign_in", actionInput: { user: "me", password: secret } }],
    ["a path", { action: "read_file", actionInput: { path: `https://me:${secret}@example.com/a.txt` } }],
    ["a long address", { action: `curl hooks.slack.com/services/T0/B0/${secret}` }],
    ["a thought", { thought: `The key is ${token}. All tests pass with ${token}.` }],
    ["an error", { action: "deploy", observation: `Error: bad ${token}`, isError: true }],
    ["a harness's answer", { thought: "Done.", observation: `Use ${token}` }],
  ])("holds no secret from %s", (_, step) => {
    expect(JSON.stringify(assessStep(null, step).state)).not.toMatch(/zq7|wv9|kp2/i);
  });
});
