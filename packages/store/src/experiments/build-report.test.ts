import { expect, it } from "vitest";
import { buildReport } from "./build-report.js";
import type { Trial } from "./estimates.js";

// Through the store, these 400,000 runs would take minutes.
const EXPERIMENTS = 2000;
const UNITS = 40;

/** Park and Miller's generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** A unit has its own log-normal cost and its own chance of success, which its retries share. */
function armOf(arm: string, maxTries: number, random: () => number): Trial[] {
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const fixed = {
    arm,
    profile: "coding",
    startedAt: 0,
    outcome: "",
    steps: 1,
    input: 1,
    output: 1,
    cacheRead: 0,
    cacheWrite: 0,
    compositeSum: 0,
  };
  return Array.from({ length: UNITS }, (_, unit) => {
    const [size, chance] = [normal(), random() < 0.7 ? 0.95 : 0.05];
    return Array.from(
      { length: Math.ceil(random() * maxTries) },
      (): Trial => ({
        unit: `${arm}${unit}`,
        grade: random() < chance ? "success" : "failure",
        cost: Math.exp(0.6 * size + 0.2 * normal()),
        ...fixed,
      }),
    );
  }).flat();
}

it.each([
  ["independent runs", 1],
  ["up to three tries of each unit", 3],
])("covers zero about 19 times in 20 for equal arms, with %s", (_, maxTries) => {
  const random = seeded(20_240_607);
  const covered = { success: 0, cost: 0 };
  const coversZero = (interval: number[] | null) =>
    Number(interval !== null && Math.min(...interval) <= 0 && Math.max(...interval) >= 0);
  for (let experiment = 0; experiment < EXPERIMENTS; experiment++) {
    const { comparison } = buildReport("x", [...armOf("on", maxTries, random), ...armOf("off", maxTries, random)], 0.5);
    covered.success += coversZero(comparison.success_rate.ci_95) / EXPERIMENTS;
    covered.cost += coversZero(comparison.cost_per_run_usd.ci_95) / EXPERIMENTS;
  }
  for (const share of Object.values(covered)) expect(Math.abs(share - 0.95)).toBeLessThan(0.02);
});
