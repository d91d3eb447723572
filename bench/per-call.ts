// rb's own time for one model call: `beginCall` and `endCall` together, with default options.
// Usage: npx tsx bench/per-call.ts RUNS_FOLDER [--cpu]
import { parseArgs } from "node:util";
import { ReasonBlocks } from "@rb/core";
import { type RecordedMessage, readRuns } from "@rb/replay";

const MODEL = "claude-sonnet-4-6";
const TARGETS = { medianMs: 1, p99Ms: 10, growth: 3 };
const SHORT_RUN_CALLS = [50, 200];
const LONGER = 10;
/** How many steps each comparison takes, in stretches spread over the corpus. */
const COMPARED_STEPS = 4000;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { cpu: { type: "boolean" } } });

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** On a busy machine, the clock mostly measures other processes. */
const now = values.cpu ? cpuMilliseconds : () => performance.now();

const rb = new ReasonBlocks({
  // A call that falls back after a fault is quick, and would flatter the figures.
  onError(error) {
    console.error(error);
    process.exit(1);
  },
});

/** The milliseconds that each call of a conversation takes. */
async function timeCalls(messages: readonly RecordedMessage[]): Promise<number[]> {
  const session = rb.session();
  const times: number[] = [];
  for (const [index, reply] of messages.entries()) {
    if (reply.role !== "assistant") continue;
    const request = { messages: messages.slice(0, index), model: MODEL, readOutput: "listed", cacheMarks: [] } as const;
    const start = now();
    session.endCall(await session.beginCall(request), { reply });
    times.push(now() - start);
  }
  return times;
}

const mean = (times: readonly number[]) => times.reduce((sum, time) => sum + time, 0) / times.length;
const quantile = (times: readonly number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN;

/** Each reply with the results that follow it. */
function stepsOf(messages: readonly RecordedMessage[]): RecordedMessage[][] {
  const steps: RecordedMessage[][] = [];
  for (const message of messages) {
    if (message.role === "assistant") steps.push([]);
    steps.at(-1)?.push(message);
  }
  return steps;
}

/** The same steps as ten short runs and as one long one. They are copied, so that no timing gains from another's caches. */
async function compareLengths(steps: readonly RecordedMessage[][], calls: number) {
  const asRun = (some: readonly RecordedMessage[][]) =>
    timeCalls([{ role: "user", text: "Fix the failing tests." }, ...structuredClone(some.flat())]);
  const [short, long]: [number[], number[]] = [[], []];
  const longCalls = calls * LONGER;
  const stride = Math.max(longCalls, Math.floor((steps.length * longCalls) / COMPARED_STEPS));
  for (let start = 0; start + longCalls <= steps.length; start += stride) {
    const stretch = steps.slice(start, start + longCalls);
    for (let at = 0; at < longCalls; at += calls) short.push(...(await asRun(stretch.slice(at, at + calls))));
    long.push(...(await asRun(stretch)));
  }
  return { calls, shortMs: mean(short), longCalls, longMs: mean(long), growth: mean(long) / mean(short) };
}

const [corpus] = positionals;
if (!corpus) {
  console.error("Usage: npx tsx bench/per-call.ts RUNS_FOLDER [--cpu]");
  process.exit(2);
}
const conversations: (readonly RecordedMessage[])[] = [];
for await (const { calls } of readRuns(corpus)) conversations.push(calls.at(-1)?.history ?? []);

const times: number[] = [];
for (const messages of conversations) times.push(...(await timeCalls(messages)));
const [median, p99] = [quantile(times, 0.5), quantile(times, 0.99)];

function report(label: string, value: number, target?: number): void {
  const met = target === undefined || value < target;
  if (!met) process.exitCode = 1;
  const verdict = target === undefined ? "" : `  target under ${target}: ${met ? "met" : "MISSED"}`;
  console.log(`${label.padEnd(44)}${value.toFixed(2).padStart(8)}${verdict}`);
}

console.log(`${conversations.length} runs, ${times.length} calls`);
report("Median, ms", median, TARGETS.medianMs);
report("99th percentile, ms", p99, TARGETS.p99Ms);
report("Slowest, ms", quantile(times, 1));
report("Mean, ms", mean(times));
const steps = conversations.flatMap(stepsOf);
for (const calls of SHORT_RUN_CALLS) {
  const { shortMs, longCalls, longMs, growth } = await compareLengths(steps, calls);
  report(`Mean in runs of ${calls} calls, ms`, shortMs);
  report(`Mean in runs of ${longCalls} calls, ms`, longMs);
  report("Ratio", growth, TARGETS.growth);
}
