// The server's speed: steps from many runs at once, late steps against early ones, a long trace, and reads of a large store.
// Usage: npx tsx bench/server/main.ts [--only load|growth|stall|reads] [--db postgres://...]
// It starts its own server. With --db, name an empty database that you can throw away.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { connectStore, openStore } from "@rb/store";
import { fillStore, STORED } from "./fill-store.js";
import { harnessStep } from "./harness-step.js";
import { type Served, serve } from "./serve.js";
import { slowestHealth } from "./stall.js";

const TARGETS = { stepsPerSecond: 1000, p99Ms: 100, growth: 3, readMs: 300, healthMs: 100 };
const LOAD = { runs: 50, warmUpSteps: 40, steps: 200, maxMs: 60_000 };
const LONG_RUN = { early: 20, late: 2000, window: 10 };
const READS = 7;

const percentile = (times: readonly number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))] ?? Number.NaN;

function judge(name: string, value: number, met: boolean, target: number): void {
  console.log(`${name}: ${value.toFixed(1)} (target ${target}: ${met ? "met" : "MISSED"})`);
  if (!met) process.exitCode = 1;
}

async function startRun(server: Served, run: number) {
  const id = randomUUID();
  await server.time("runs", {
    run_id: id,
    model: "claude-sonnet-4-6",
    task: "Invoice totals are a cent short. Fix it.",
  });
  return (index: number) => server.time(`runs/${id}/steps`, harnessStep(run, index));
}

async function load(server: Served): Promise<void> {
  const deadline = performance.now() + LOAD.maxMs;
  const drive = async (steps: number) => {
    const times: number[] = [];
    const oneRun = async (_: unknown, run: number) => {
      const step = await startRun(server, run);
      for (let index = 0; index < steps && performance.now() < deadline; index++) times.push(await step(index));
    };
    await Promise.all(Array.from({ length: LOAD.runs }, oneRun));
    return times;
  };
  await drive(LOAD.warmUpSteps);
  const [start, cpu] = [performance.now(), server.cpuMs()];
  const times = await drive(LOAD.steps);
  const rate = (1000 * times.length) / (performance.now() - start);
  const p99 = percentile(times, 0.99);
  console.log(
    `${times.length} steps from ${LOAD.runs} runs; server CPU ${((server.cpuMs() - cpu) / times.length).toFixed(2)} ms a step`,
  );
  judge("Steps a second", rate, rate >= TARGETS.stepsPerSecond, TARGETS.stepsPerSecond);
  judge("p99, ms", p99, p99 < TARGETS.p99Ms, TARGETS.p99Ms);
}

/** The two runs take turns around the steps that are compared, so that both meet the same warm server and the same noise. */
async function growth(server: Served): Promise<void> {
  const { early, late, window } = LONG_RUN;
  const [earlyTimes, lateTimes]: [number[], number[]] = [[], []];
  for (let pair = 0; pair < 3; pair++) {
    const [short, long] = [await startRun(server, pair), await startRun(server, pair)];
    for (let index = 0; index < late - window; index++) await long(index);
    for (let index = 0; index < early - window; index++) await short(index);
    for (let offset = -window; offset <= window; offset++) {
      earlyTimes.push(await short(early + offset));
      lateTimes.push(await long(late + offset));
    }
  }
  const [first, last] = [percentile(earlyTimes, 0.5), percentile(lateTimes, 0.5)];
  console.log(`Median step: ${first.toFixed(2)} ms around step ${early}, ${last.toFixed(2)} ms around step ${late}`);
  judge("Late over early", last / first, last / first <= TARGETS.growth, TARGETS.growth);
}

async function stall(server: Served): Promise<void> {
  for (const streams of [0, 200]) {
    const { healthMs, storeMs } = await slowestHealth(server, streams);
    const name = `Slowest /health with ${streams} streams, ms (the trace took ${storeMs.toFixed(0)})`;
    judge(name, healthMs, healthMs < TARGETS.healthMs, TARGETS.healthMs);
  }
}

async function reads(server: Served): Promise<void> {
  console.log(`${STORED.runs * STORED.steps} steps in ${STORED.runs} runs, all in one experiment`);
  for (const path of ["runs", "runs?sort=cost_usd&q=invoice", "health-summary", "experiments/large/report"]) {
    const [times, cpu]: [number[], number] = [[], server.cpuMs()];
    for (let read = 0; read < READS; read++) times.push(await server.time(path));
    const median = percentile(times, 0.5);
    const detail = `first ${times[0]?.toFixed(0)}, server CPU ${((server.cpuMs() - cpu) / READS).toFixed(0)}`;
    judge(`GET ${path}, median ms (${detail})`, median, median <= TARGETS.readMs, TARGETS.readMs);
  }
}

const { values: flags } = parseArgs({ options: { only: { type: "string" }, db: { type: "string" } } });
const parts = Object.entries({ load, growth, stall, reads }).filter(([name]) => (flags.only ?? name) === name);
if (parts.length === 0) throw new Error("--only takes load, growth, stall or reads.");
const folder = mkdtempSync(join(tmpdir(), "rb-bench-"));
try {
  for (const [name, measure] of parts) {
    const db = flags.db ?? join(folder, `${name}.db`);
    const store = flags.db ? await connectStore(db) : openStore(db);
    const { key, orgId } = await store.keys.create({ orgId: randomUUID() });
    if (name === "reads") await fillStore(store.scoped({ orgId }));
    await store.close();
    const server = await serve(db, key);
    await measure(server).finally(server.stop);
  }
} finally {
  rmSync(folder, { recursive: true });
}
