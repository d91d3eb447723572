// What scoring costs. Usage: npx tsx bench/stuck/speed.ts CORPUS
import { assessStep, assessSteps, type PlainStep, type WatchState } from "@rb/core";
import { readRuns } from "@rb/replay";

const corpus = process.argv[2];
if (!corpus) throw new Error("Usage: npx tsx bench/stuck/speed.ts CORPUS");

const runs: PlainStep[][] = [];
for await (const { calls } of readRuns(corpus)) {
  runs.push(
    calls.map(({ reply, length }, index) => {
      const call = reply.toolCalls[0];
      const next = calls[index + 1];
      const result = next?.history.slice(length, next.length).find(({ role }) => role === "tool");
      return { thought: reply.text, action: call?.name, actionInput: call?.input, observation: result?.text };
    }),
  );
}
const steps = runs.flat();

/** The least CPU time of three tries, in milliseconds. */
function cpuMs(work: () => void): number {
  const tries = [0, 1, 2].map(() => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...tries);
}

/** As a server does it: the state is parsed before each step and written out after it. */
function fromSaved(saved: string, step: PlainStep): string {
  return JSON.stringify(assessStep(JSON.parse(saved) as WatchState | null, step).state);
}

const perStep = (work: (run: PlainStep[]) => unknown): string =>
  `${(cpuMs(() => void runs.map(work)) / steps.length).toFixed(3)} ms`;

/** The cost of the same 200 steps, each coming after `length - 1` others. */
function atStep(length: number): string {
  const saved = steps.slice(0, length - 1).reduce(fromSaved, "null");
  const probes = steps.slice(-200);
  return `${(cpuMs(() => void probes.map((step) => fromSaved(saved, step))) / probes.length).toFixed(3)} ms`;
}

let largest = 0;
for (const run of runs) {
  let saved = "null";
  for (const step of run) {
    saved = fromSaved(saved, step);
    largest = Math.max(largest, Buffer.byteLength(saved));
  }
}

const FILLERS = ["2026-01-01 10:00:00 ERROR job 17 failed\n", "a", "é 漢 😀 ", " ", "\n", '"', "a/", "a.", "ls; "];
function worstOfTenMegabytes(step: (text: string) => PlainStep): string {
  const each = FILLERS.map((filler) => {
    const text = Buffer.alloc(10_000_000, filler).toString();
    return cpuMs(() => void assessStep(null, step(text)));
  });
  return `${Math.max(...each).toFixed(1)} ms`;
}

console.table({
  steps: steps.length,
  "a step, in memory": perStep((run) => assessSteps(run)),
  "a step, from saved state": perStep((run) => run.reduce(fromSaved, "null")),
  "step 20, from saved state": atStep(20),
  "step 2,000, from saved state": atStep(2000),
  "largest state": `${(largest / 1000).toFixed(1)} KB`,
  "10 MB result": worstOfTenMegabytes((observation) => ({ action: "bash", actionInput: "make", observation })),
  "10 MB thought": worstOfTenMegabytes((thought) => ({ thought })),
  "10 MB command": worstOfTenMegabytes((command) => ({ action: "bash", actionInput: { command } })),
});
