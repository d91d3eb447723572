import { openStore } from "@rb/store";
import { sampleStep } from "@rb/testing";
import type { TelemetryEvent } from "@rb/types";
import * as wire from "@rb/types/wire";
import { afterAll, describe, expect, it } from "vitest";

const store = openStore(":memory:");
afterAll(store.close);

interface Run {
  outcome?: string;
  cost?: number | null;
  tokens?: number;
  unit?: string;
  profile?: string;
  day?: number;
}

let experiments = 0;

async function reportOf(on: Run[], off: Run[], onFraction?: number): Promise<wire.ExperimentReport> {
  const id = `experiment-${experiments++}`;
  const eventsOf =
    (arm: string) =>
    (run: Run, index: number): TelemetryEvent[] => {
      const { outcome = "success", cost = 1, tokens = 100, unit, profile, day = 1 } = run;
      const runId = `${id}-${arm}-${index}`;
      const metadata = { experiment_id: id, arm, assignment_unit: unit && `${arm}-${unit}` };
      const step = sampleStep(0, {
        timestamp: day * 86_400_000,
        usage: { fresh: tokens, cacheRead: 0, cacheWrite: 0, output: 0 },
        cost: cost === null ? null : { total: cost, fresh: cost, cacheRead: 0, cacheWrite: 0, output: 0 },
      });
      return [
        { kind: "start", runId, run: { runId, metadata, taskProfile: profile } },
        { kind: "finish", runId, outcome, implied: false },
        { kind: "step", runId, step },
      ];
    };
  await store.telemetry.send([...on.flatMap(eventsOf("on")), ...off.flatMap(eventsOf("off"))]);
  return wire.experimentReport.parse(await store.experiments.report(id, { onFraction }));
}

const runs = (length: number, make: (index: number) => Run = () => ({})) =>
  Array.from({ length }, (_, index) => make(index));
const graded = (solved: number, length: number, more: Run = {}) =>
  runs(length, (index) => ({ outcome: index < solved ? "success" : "failure", ...more }));
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 6));

describe("against statsmodels 0.15 and SciPy", () => {
  // confint_proportions_2indep(method="newcomb"), and proportion_confint(method="wilson") of the first arm.
  it.each([
    [5, 6, 5, 6, [-0.4196929, 0.4196929], [0.4364972, 0.9699466]],
    [56, 70, 48, 80, [0.0524315, 0.3338727], [0.6918336, 0.8769526]],
    [9, 10, 3, 10, [0.1705227, 0.809018], [0.59585, 0.9821238]],
    [10, 10, 0, 20, [0.679086, 1], [0.7224672, 1]],
    [0, 10, 0, 10, [-0.2775328, 0.2775328], [0, 0.2775328]],
  ])("%i of %i against %i of %i", async (a, m, b, n, difference, own) => {
    const { comparison, arms } = await reportOf(graded(a, m), graded(b, n));
    expect(comparison.success_rate.ci_95).toEqual(near(...difference));
    expect(comparison.success_rate_stratified.ci_95).toEqual(near(...difference));
    expect(arms.on.success_ci_95).toEqual(near(...own));
  });

  // scipy.stats.chisquare.
  it("tests the sample ratio", async () => {
    expect((await reportOf(runs(70), runs(80))).srm).toMatchObject({
      p_value: expect.closeTo(0.4142162, 6),
      flagged: false,
    });
    const { srm, verdict } = await reportOf(runs(70), runs(80), 0.3);
    expect(srm).toMatchObject({ p_value: expect.closeTo(8.414615e-6, 10), flagged: true });
    expect(verdict.kind).toBe("unbalanced");
  });

  // OLS on a constant for each arm, and a gamma GLM with a log link for the ratio, both with cov_type="cluster".
  it("clusters costs by unit", async () => {
    const unit = (index: number) => String(Math.floor(index ** 0.8));
    const { arms, comparison } = await reportOf(
      runs(30, (index) => ({ cost: (1 + ((index * 7) % 11)) / 10, unit: unit(index) })),
      runs(30, (index) => ({ cost: (2 + ((index * 5) % 17)) / 10, unit: unit(index) })),
    );
    expect(arms.on.cost.cost_per_run_ci_95).toEqual(near(0.5005866, 0.7127468));
    expect([comparison.cost_per_run_usd.pct, ...(comparison.cost_per_run_usd.ci_95 ?? [])]).toEqual(
      near(-0.3872054, -0.5099374, -0.2337363),
    );
  });

  // numpy.median, and scipy.stats.mstats.winsorize(limits=(0.05, 0.05)).
  it("summarises tokens", async () => {
    const { arms } = await reportOf(
      runs(40, (index) => ({ tokens: (index + 1) ** 3 })),
      [],
    );
    expect(arms.on.tokens_per_run).toEqual({ median: 8630.5, winsorized_mean: 16_471.75 });
  });
});

it("learns nothing more from retries of the same units", async () => {
  const retried = runs(30, (index) => ({ outcome: index % 6 < 5 ? "success" : "failure", unit: String(index % 6) }));
  const { comparison, srm, arms } = await reportOf(retried, retried);
  expect(comparison.success_rate.ci_95).toEqual(near(-0.4196929, 0.4196929));
  expect([srm.observed.on, arms.on.n_runs]).toEqual([6, 30]);
});

it("takes odd text in a unit or an outcome as text", async () => {
  const { arms } = await reportOf(
    [
      { unit: 'a\0"', outcome: "__proto__" },
      { unit: "a\uffff0\\", outcome: "\0" },
    ],
    [],
  );
  expect(arms.on).toMatchObject({ n_units: 2, outcomes: { "\0": 1 } });
});

it("is not fooled by arms with different mixes of tasks", async () => {
  const [easy, hard] = [{ profile: "qa" }, { profile: "coding" }];
  const { comparison } = await reportOf(
    [...graded(18, 20, easy), ...graded(1, 10, hard)],
    [...graded(9, 10, easy), ...graded(2, 20, hard)],
  );
  expect(comparison.success_rate.delta).toBeGreaterThan(0.25);
  expect(comparison.success_rate_stratified.delta).toBeCloseTo(0);
});

it("leaves ungraded runs out of the rate and unpriced ones out of the cost, and says so", async () => {
  const { arms, caveats, timeseries } = await reportOf(
    [{ cost: 3 }, { outcome: "failure: tests" }, { outcome: "max_steps: 50", cost: null, day: 2 }],
    [{}],
  );
  expect(arms.on).toMatchObject({
    success_rate: 0.5,
    cost: { cost_per_run_usd: 2, cost_per_solved_usd: 4 },
    outcomes: { success: 1, failure: 1, max_steps: 1 },
  });
  expect(caveats.join(" ")).toMatch(/wide.*missing price.*no grade/);
  expect(timeseries.map(({ day, arm, success_rate }) => [day, arm, success_rate])).toEqual([
    ["1970-01-02", "on", 0.5],
    ["1970-01-02", "off", 1],
    ["1970-01-03", "on", null],
  ]);
});

const costing = (mean: number, spread: number, outcome = "success") =>
  runs(20, (index) => ({ outcome, cost: mean + (index % 2 ? spread : -spread) }));

it.each([
  ["not_enough_runs", /about 14 more/, runs(3), runs(3)],
  ["not_enough_runs", /about [\d,]{3,} more/, costing(1, 0.5), costing(1, 0.5)],
  [
    "not_enough_runs",
    /no price, and most have no grade/,
    runs(20, () => ({ cost: null, outcome: "completed" })),
    runs(20),
  ],
  ["better", /costs 50% less.*success shows no clear change/, costing(1, 0.1), costing(2, 0.1)],
  ["better", /too few runs are graded/, costing(1, 0.1, "completed"), costing(2, 0.1)],
  ["worse", /costs 100% more/, costing(2, 0.1), costing(1, 0.1)],
  ["mixed", /50% less.*100 points lower/, costing(1, 0.1, "failure"), costing(2, 0.1)],
  ["no_difference", /cost shows no clear change/, costing(1, 0.01), costing(1, 0.01)],
])("gives the verdict %s: %s", async (kind, text, on, off) => {
  expect((await reportOf(on, off)).verdict).toMatchObject({ kind, text: expect.stringMatching(text) });
});
