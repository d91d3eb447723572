// Whether a replayed call takes longer in a long run. Short steps leave little but what grows with the run.
// Usage: npx tsx bench/replay-growth.ts [SESSIONS_FOLDER]
import { type RecordedCall, type RecordedMessage, type RecordedRun, Replayer, readRuns } from "@rb/replay";

const [SHORT, LONG] = [2000, 8000];
/** Four times the calls, with a quarter to spare. */
const TARGET_RATIO = 5;

function madeUpSteps(): RecordedMessage[][] {
  return Array.from({ length: LONG }, (_, call) => {
    const input = { command: `cat src/module_${call}.ts` };
    const text = Array.from({ length: 20 }, (_, line) => `export const value_${call}_${line} = ${line};`).join("\n");
    const toolCalls = [{ id: `c${call}`, name: "bash", input, arguments: JSON.stringify(input) }];
    return [
      { role: "assistant", text: `Reading module ${call}.`, toolCalls, hasSignedThinking: true },
      { role: "tool", callId: `c${call}`, text },
    ];
  });
}

async function recordedSteps(folder: string): Promise<RecordedMessage[][]> {
  const steps: RecordedMessage[][] = [];
  for await (const { calls } of readRuns(folder)) {
    for (const message of calls.at(-1)?.history ?? []) {
      if (message.role === "assistant") steps.push([]);
      if (message.role !== "system") steps.at(-1)?.push(message);
    }
  }
  return steps.slice(0, LONG);
}

/** The steps are copied, so that no timing gains from another's caches. */
function runOf(steps: readonly RecordedMessage[][]): RecordedRun {
  const history: RecordedMessage[] = [{ role: "user", text: "Fix the failing tests." }];
  const calls: RecordedCall[] = [];
  let [cacheRead, cacheWrite] = [0, 10_000];
  for (const step of structuredClone(steps)) {
    const [reply] = step;
    if (reply?.role !== "assistant") continue;
    const usage = { fresh: 0, cacheRead, cacheWrite, output: 200 };
    calls.push({ history, length: history.length, reply, bound: false, model: "claude-sonnet-4-6", usage });
    history.push(...step);
    cacheRead += cacheWrite;
    cacheWrite = 200 + Math.round(JSON.stringify(step.slice(1)).length / 4);
  }
  return { id: "long", format: "runs", file: "", calls };
}

async function cpuSeconds(runs: readonly RecordedRun[]): Promise<number> {
  const replayer = new Replayer({
    onError(error) {
      console.error(error);
      process.exit(1);
    },
  });
  const start = process.cpuUsage();
  for (const run of runs) await replayer.replay(run);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const [folder] = process.argv.slice(2);
const steps = folder ? await recordedSteps(folder) : madeUpSteps();
await cpuSeconds([runOf(steps.slice(0, 300))]);
const quarters = Array.from({ length: LONG / SHORT }, (_, part) =>
  runOf(steps.slice(part * SHORT, (part + 1) * SHORT)),
);
const short = (await cpuSeconds(quarters)) / quarters.length;
const long = await cpuSeconds([runOf(steps)]);
console.log(`${SHORT} calls: ${short.toFixed(2)} s of CPU; ${LONG} calls: ${long.toFixed(2)} s`);
console.log(`${(long / short).toFixed(1)} times as long (4 is no growth; target under ${TARGET_RATIO})`);
if (long / short >= TARGET_RATIO) process.exitCode = 1;
