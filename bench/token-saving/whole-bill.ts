// Prices rb and its peers against the bills that real sessions recorded:
// npx tsx bench/token-saving/whole-bill.ts PATH... [--only REGEX] [--price-as MODEL] [--headroom PYTHON]
import { parseArgs } from "node:util";
import { readRuns } from "@rb/replay";
import { ChatSaver } from "@rb/token-saving";
import { headroom } from "./headroom.js";
import { Invoice } from "./invoice.js";
import { headAndTail, masking, type Policy, rb, unchanged } from "./policies.js";

const text = { type: "string" } as const;
const { positionals: paths, values } = parseArgs({
  allowPositionals: true,
  options: { only: text, "price-as": text, headroom: text },
});
if (paths.length === 0) {
  console.error("usage: whole-bill.ts PATH... [--only REGEX of run ids] [--price-as MODEL] [--headroom PYTHON]");
  process.exit(2);
}

const priceAs = values["price-as"];
const READ_OUTPUT_CHARS = JSON.stringify(new ChatSaver().tool.function).length;
const peer = values.headroom === undefined ? undefined : headroom(values.headroom);
const policies: [name: string, policy: Policy, toolChars: number][] = [
  ["Unchanged", unchanged, 0],
  ["rb `auto`", rb("auto", priceAs), READ_OUTPUT_CHARS],
  ["rb `append-only`", rb("append-only", priceAs), READ_OUTPUT_CHARS],
  ["Head and tail", headAndTail, 0],
  ["Masking", masking, 0],
];
if (peer) policies.push(["headroom", peer.policy, 0]);

const agents = new Map<string, Invoice[]>();
for (const path of paths) {
  for await (const run of readRuns(path)) {
    if (!new RegExp(values.only ?? "").test(run.id)) continue;
    const invoices = agents.get(run.agent ?? run.format) ?? policies.map(() => new Invoice());
    agents.set(run.agent ?? run.format, invoices);
    for (const [index, [, policy, toolChars]] of policies.entries())
      invoices[index]?.addRun(run, await policy(run), toolChars, priceAs);
  }
}
peer?.close();

console.log("| Agent | Policy | Bill | With restores | Restores a call | Dearer runs |");
console.log(`|${" --- |".repeat(6)}`);
for (const [agent, invoices] of agents) {
  invoices.forEach(({ recorded, bill, restoring, restores, calls, dearerRuns }, index) => {
    const ratios = [bill / recorded, (bill + restoring) / recorded, restores / calls].map((ratio) => ratio.toFixed(3));
    console.log(`| ${[agent, policies[index]?.[0], ...ratios, dearerRuns].join(" | ")} |`);
  });
}
