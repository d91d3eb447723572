import { DifficultyFSM, scoreStep } from "@rb/core";
import { describe, expect, test } from "vitest";
import { edit, failingTest, freshRead, passingTest, sh, times, watch } from "./scenes.js";

const logistic = (raw: number): number => 1 / (1 + Math.exp(-6 * (raw - 0.5)));
const repeat = (count: number, score: number): number[] => Array(count).fill(score);

test.each([
  ["", 0.5],
  [" \n", 0.5],
  ["plain ".repeat(500), logistic(0.25)],
  ["maybe", logistic(0.3 + 0.25 / 500)],
  ["error", logistic(0.25 + 0.25 / 500)],
  ['src/a.py os.path "x"', logistic((0.2 * 3) / 10 + (0.25 * 3) / 500)],
  ["maybe error a.py ".repeat(200), logistic(1)],
])("scoreStep adds its four signals (%#)", (text, score) => {
  expect(scoreStep(text)).toBeCloseTo(score, 6);
});

describe("DifficultyFSM", () => {
  test.each<[string, number[], string]>([
    ["no score", [], "INIT"],
    ["the first score", [0.99], "NORMAL"],
    ["five easy steps", repeat(5, 0.1), "NORMAL"],
    ["six easy steps", repeat(6, 0.1), "FAST"],
    ["steps on the fast threshold", repeat(9, 0.2), "NORMAL"],
    ["a step on the fast margin", [...repeat(6, 0.1), 0.3], "FAST"],
    ["a step past the fast margin", [...repeat(6, 0.1), 0.31], "NORMAL"],
    ["a broken run of hard steps", [...repeat(4, 0.7), 0.6, ...repeat(4, 0.7)], "NORMAL"],
    ["five hard steps", repeat(5, 0.7), "SLOW"],
    ["a step on the slow margin", [...repeat(5, 0.7), 0.5], "SLOW"],
    ["a step past the slow margin", [...repeat(5, 0.7), 0.49], "NORMAL"],
    ["34 very hard steps", repeat(34, 0.9), "SLOW"],
    ["35 very hard steps", repeat(35, 0.9), "SKIP"],
    ["a hard step after SKIP", [...repeat(35, 0.9), 0.55], "SKIP"],
    ["an easy step after SKIP", [...repeat(35, 0.9), 0.1], "NORMAL"],
  ])("%s", (_, scores, state) => {
    const fsm = new DifficultyFSM();
    for (const score of scores) fsm.transition(score);
    expect(fsm.state).toBe(state);
  });

  test("stays at END, and refuses bad input", () => {
    const fsm = new DifficultyFSM({ fastWindow: 2 });
    fsm.finish();
    expect(fsm.transition(0.1)).toBe("END");
    expect(() => fsm.transition(Number.NaN)).toThrow(/from 0 to 1/);
    expect(() => new DifficultyFSM({ slowWindow: 0 })).toThrow(/slowWindow/);
  });
});

describe("a session's state", () => {
  test("is FAST through easy work, SLOW in a loop, and NORMAL once tests pass", async () => {
    const log = await watch([...times(7, freshRead), ...times(7, () => failingTest), edit("a.py", "fix"), passingTest]);
    expect(log[0]).toMatchObject({ fsmState: "INIT", difficulty: null });
    expect([7, 14, 16].map((call) => log[call]?.fsmState)).toEqual(["FAST", "SLOW", "NORMAL"]);
  });

  test("knows a pass from Node's own test runner", async () => {
    const scoreAfter = async (summary: string) =>
      (await watch([...times(4, () => failingTest), edit("a.js", "fix"), sh("node --test", summary)])).at(-1)
        ?.difficulty;
    expect(await scoreAfter("ℹ pass 3\nℹ fail 0")).toBeLessThan(0.5);
    expect(await scoreAfter("ℹ pass 3\nℹ fail 1")).toBeGreaterThan(0.6);
  });

  test("is never FAST in a loop, even by a score that sees only calm words", async () => {
    const calm = (index: number) => sh(`ls dir${Math.min(index, 7)}`, `entry ${Math.min(index, 7)}`, "Looking.");
    const log = await watch(times(18, calm), { scoreFn: scoreStep });
    expect(log[8]?.fsmState).toBe("FAST");
    expect(
      new Set(log.filter(({ monitorsFired }) => monitorsFired.length > 0).map(({ fsmState }) => fsmState)),
    ).toEqual(new Set(["NORMAL"]));
  });

  test("follows the default score when scoreFn fails, and reports it", async () => {
    const errors: unknown[] = [];
    const log = await watch([failingTest], { scoreFn: () => Number.NaN }, errors);
    expect(log[1]?.difficulty).toBe((await watch([failingTest]))[1]?.difficulty);
    expect(String(errors)).toContain("scoreFn failed");
  });
});
