import { DifficultyFSM, ReasonBlocks } from "@rb/core";
import {
  abMiddleware,
  buildMiddleware,
  forCodeReview,
  generalMonitorMiddleware,
  type RbMiddleware,
  rbMiddleware,
  tokenSavingMiddleware,
} from "@rb/langchain";
import { buildLog, calling, fakeWorld, notesIn, resultsIn, STUCK_RUN, TASK } from "@rb/testing";
import { createMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { agentWith, claude, task } from "./agents.js";

const sourcesOf = ({ stepLog }: RbMiddleware) => [...new Set(stepLog.flatMap((step) => step.injectionSources))];

async function lastRequestWith(...middleware: RbMiddleware[]) {
  const { fake } = await fakeWorld();
  await agentWith(fake, ...middleware).invoke(task());
  return fake.requests.at(-1);
}

test("tokenSavingMiddleware alone shortens and marks, and does not steer", async () => {
  const saving = tokenSavingMiddleware();
  const last = await lastRequestWith(saving);
  expect([notesIn(last), last?.cacheMarks]).toEqual([[], 2]);
  expect(saving.stats.charsSaved).toBeGreaterThan(buildLog("api").length);
});

test("generalMonitorMiddleware alone adds its rules' notes and nothing else", async () => {
  const rules = generalMonitorMiddleware();
  const last = await lastRequestWith(rules);
  expect(sourcesOf(rules)).toEqual(["rule:loop"]);
  expect([resultsIn(last)[0], last?.cacheMarks, last?.tools.includes("read_output")]).toEqual([
    buildLog("api"),
    0,
    false,
  ]);
});

describe("stacking", () => {
  test("any order sends the same request: cut once, by the explicit options, with one read_output and one run", async () => {
    const sent = new Set<string | undefined>();
    for (const order of ["abc", "cba", "bac"]) {
      const { rb, events } = await fakeWorld();
      const parts = [
        rbMiddleware(rb, { tokenSaving: false }),
        tokenSavingMiddleware({ compressor: ({ toolName }) => (toolName === "build" ? "It failed." : undefined) }),
        generalMonitorMiddleware(),
      ];
      const last = await lastRequestWith(...[...order].flatMap((letter) => parts["abc".indexOf(letter)] ?? []));
      sent.add(last?.raw);
      expect(
        resultsIn(last)[0]
          ?.match(/It failed\.|read_output/g)
          ?.sort(),
      ).toEqual(["It failed.", "read_output"]);
      expect(last?.tools.filter((name) => name === "read_output")).toHaveLength(1);
      expect(parts.map(({ stats }) => stats.calls)).toEqual(parts.map(() => STUCK_RUN.length));
      expect(parts.flatMap(sourcesOf)).toEqual(expect.arrayContaining(["e3", "rule:loop"]));
      await parts[1]?.close();
      expect(events.filter(({ kind }) => kind === "step")).toHaveLength(STUCK_RUN.length);
    }
    expect(sent.size).toBe(1);
  });

  test("the off arm switches the whole stack off", async () => {
    const control = abMiddleware(new ReasonBlocks(), { experimentId: "e", unitId: "u", onFraction: 0 });
    expect((await lastRequestWith(tokenSavingMiddleware(), control))?.raw).toBe((await lastRequestWith())?.raw);
    expect(control.arm).toBe("off");
  });

  test("says so when a tool filter hides the stack from it", async () => {
    const { fake, rb, errors } = await fakeWorld([{ text: "Done." }]);
    const filter = createMiddleware({
      name: "Filter",
      wrapModelCall: (request, handler) => handler({ ...request, tools: request.tools.slice(0, 1) }),
    });
    await agentWith(fake, filter, rbMiddleware(rb), tokenSavingMiddleware()).invoke(task());
    expect(errors.join()).toMatch(/ReasonBlocksTokenSaving is ignored/);
  });
});

describe("buildMiddleware", () => {
  test("follows its switches", async () => {
    const config = {
      enableE2: false,
      enableE3: false,
      enableMonitorSteering: false,
      enableTokenSaving: false,
      enableGeneralMonitor: true,
    };
    const built = buildMiddleware(config);
    expect(resultsIn(await lastRequestWith(built))[0]).toBe(buildLog("api"));
    expect(sourcesOf(built)).toEqual(["rule:loop"]);
  });

  test("takes a score function, an FSM and the saver's options", async () => {
    const built = buildMiddleware({
      scoreFn: () => 0.7,
      fsm: new DifficultyFSM({ slowWindow: 2 }),
      tokenSaving: { mode: "classic" },
    });
    expect(resultsIn(await lastRequestWith(built))[0]).toContain("chars truncated");
    expect(built.stepLog.slice(0, 3).map(({ fsmState }) => fsmState)).toEqual(["INIT", "NORMAL", "SLOW"]);
  });
});

describe("forCodeReview", () => {
  const past = {
    prSignature: TASK,
    review: "Off by one in total().",
    filesInspected: [],
    bugTags: ["off-by-one"],
    similarity: 1,
  };
  const etraceStore = { find: async (signature: string) => (signature === TASK ? past : null) };

  test("runs the review rules and saves tokens, with a hint from a past review", async () => {
    const review = forCodeReview({ etraceStore, promptCaching: false });
    const last = await lastRequestWith(review);
    expect(sourcesOf(review)).toEqual(["review_cache", "rule:repeated_error", "rule:loop"]);
    expect([notesIn(last)[0], last?.cacheMarks]).toEqual([expect.stringContaining(past.review), 0]);
    expect(review.stats.compressions).toBeGreaterThan(0);
  });

  test("has a model adapt the hint out of the agent's stream, and a miss adds nothing", async () => {
    const { fake } = await fakeWorld(({ task: asked }) =>
      asked.includes("Past review") ? "Check the bounds." : "Reviewed.",
    );
    const agent = agentWith(fake, forCodeReview({ etraceStore, etraceMode: "adapt", adaptModel: claude(fake) }));
    let streamed = "";
    for await (const [chunk] of await agent.stream(task(), { streamMode: "messages" })) streamed += chunk.text;
    await agent.invoke(task("Another change."));
    expect(streamed).toBe("Reviewed.");
    expect(fake.requests.slice(1).map(notesIn)).toEqual([[expect.stringContaining("Check the bounds.")], []]);
  });
});

test("early exit tells a long, stuck run to submit", async () => {
  const { fake } = await fakeWorld([calling("run_tests", "a"), calling("run_tests", "a"), { text: "Stuck." }]);
  const saving = tokenSavingMiddleware({
    earlyExitMinCallIndex: 1,
    earlyExitText: "Submit now.",
    signalsFn: () => ({ streak: 1 }),
  });
  await agentWith(fake, saving).invoke(task());
  expect([notesIn(fake.requests.at(-1)), saving.stats.earlyExits]).toEqual([["[REASONBLOCKS]\nSubmit now."], 1]);
});

test.each<[string, (rb: ReasonBlocks, bad: never) => unknown, object]>([
  ["agentNmae", rbMiddleware, { agentNmae: "a" }],
  ["modelRouting.SLOW", rbMiddleware, { modelRouting: { SLOW: 4 } }],
  ["modelRouting.SLWO", rbMiddleware, { modelRouting: { SLWO: "m" } }],
  ["resume", rbMiddleware, { resume: {} }],
  ["experiment.unitId", abMiddleware, { experimentId: "e" }],
  ["headKeepChars", (_, bad) => tokenSavingMiddleware(bad), { headKeepChars: -1 }],
  ["maxToolCalls", (_, bad) => generalMonitorMiddleware(bad), { maxToolCalls: 0 }],
  ["adaptModel", (_, bad) => forCodeReview(bad), { etraceMode: "adapt" }],
  ["adaptModel", (_, bad) => forCodeReview(bad), { adaptModel: 4 }],
  ["enableE4", (_, bad) => buildMiddleware(bad), { enableE4: true }],
])("a bad %s throws when the middleware is made", (option, make, bad) => {
  expect(() => make(new ReasonBlocks(), bad as never)).toThrow(`Invalid option "${option}"`);
});
