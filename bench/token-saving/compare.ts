// Prices rb and its peers on recorded runs: npx tsx bench/token-saving/compare.ts PATH... [--by-file]
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { readRuns } from "@rb/replay";
import { POLICIES, unchanged } from "./policies.js";
import { needsOf, Tally } from "./tally.js";

const { positionals: paths, values } = parseArgs({
  allowPositionals: true,
  options: { "by-file": { type: "boolean" } },
});
if (paths.length === 0) {
  console.error("usage: compare.ts PATH... [--by-file]   (files or folders of recorded runs)");
  process.exit(2);
}

const policies = Object.entries(POLICIES);
const files = new Map<string, { base: Tally; tallies: Tally[] }>();
let runs = 0;
for (const path of paths) {
  for await (const run of readRuns(path)) {
    if (!files.has(run.file)) console.error(`Reading ${run.file}`);
    const file = files.get(run.file) ?? { base: new Tally(), tallies: policies.map(() => new Tally()) };
    files.set(run.file, file);
    const needs = needsOf(run);
    file.base.addRun(await unchanged(run), needs);
    for (const [index, [, policy]] of policies.entries()) file.tallies[index]?.addRun(await policy(run), needs);
    runs++;
  }
}

console.log(`${runs} runs. Each of the ${files.size} files weighs the same. 1.000 is prompt caching alone.\n`);
console.log("| Policy | Tokens | Bill | Net bill | Names kept | Lines kept | Errors kept | Rewrites |");
console.log(`|${" --- |".repeat(8)}`);
const printRow = (label: string, ratios: number[], rewrites: number): void =>
  console.log(`| ${[label, ...ratios.map((ratio) => ratio.toFixed(3)), rewrites].join(" | ")} |`);
for (const [index, [name]] of policies.entries()) {
  const rows = [...files].map(([file, { base, tallies }]) => {
    const { chars, bill, restoring, names, lines, errors, rewrites } = tallies[index] as Tally;
    const ratios = [
      chars / base.chars,
      bill / base.bill,
      (bill + restoring) / base.bill,
      names.value,
      lines.value,
      errors.value,
    ];
    if (values["by-file"]) printRow(`${name}: ${basename(file)}`, ratios, rewrites);
    return { ratios, rewrites };
  });
  const mean = (column: number): number =>
    rows.reduce((sum, { ratios }) => sum + (ratios[column] ?? 0), 0) / rows.length;
  printRow(
    name,
    [0, 1, 2, 3, 4, 5].map(mean),
    rows.reduce((sum, { rewrites }) => sum + rewrites, 0),
  );
}
