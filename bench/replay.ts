// The time and peak memory of `rb replay` as a whole process.
// Usage: npx tsx bench/replay.ts RUNS_FOLDER [rb replay's options]
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { ReplayTotals } from "@rb/replay";

const TARGETS = { seconds: 30, megabytes: 500 };
const RB = join(import.meta.dirname, "../apps/cli/dist/bin.js");
/** Makes the child report on itself, on a descriptor of its own. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

const args = process.argv.slice(2);
if (args.length === 0) {
  console.error("Usage: npx tsx bench/replay.ts RUNS_FOLDER [rb replay's options]");
  process.exit(2);
}
const start = performance.now();
const { status, output } = spawnSync(process.execPath, ["--import", REPORT_USAGE, RB, "replay", ...args, "--json"], {
  stdio: ["ignore", "pipe", "inherit", "pipe"],
  encoding: "utf8",
  maxBuffer: 2 ** 30,
});
const seconds = (performance.now() - start) / 1000;
if (status !== 0) process.exit(1);

const { runs, calls } = (JSON.parse(output[1] ?? "") as { totals: ReplayTotals }).totals;
const usage = JSON.parse(output[3] ?? "") as NodeJS.ResourceUsage;
const megabytes = (usage.maxRSS * 1024) / 1e6;
const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
console.log(`${runs} runs, ${calls} calls`);
console.log(`${seconds.toFixed(1)} s (target under ${TARGETS.seconds}), ${cpuSeconds.toFixed(1)} s of CPU`);
console.log(`${megabytes.toFixed(0)} MB at the peak (target under ${TARGETS.megabytes})`);
if (seconds >= TARGETS.seconds || megabytes >= TARGETS.megabytes) process.exitCode = 1;
