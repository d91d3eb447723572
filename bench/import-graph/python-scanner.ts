// Checks the Python scanner against CPython's `ast`, on real files and on mutated statements.
// [PYTHON=python3.14] [FUZZ_SECONDS=120] npx tsx bench/import-graph/python-scanner.ts [CACHE_FOLDER]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scanPython } from "../../packages/import-graph/src/python/scan-python.js";
import { DJANGO, installPeers } from "./peers.js";

async function check(...args: string[]): Promise<void> {
  const script = join(import.meta.dirname, "python-oracle.py");
  const oracle = spawn(process.env.PYTHON ?? "python3", [script, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(oracle, "close");
  const totals = { valid: 0, imports: 0, different: 0, invalid: 0, invalidReported: 0 };
  for await (const line of createInterface({ input: oracle.stdout })) {
    const { name, source, imports } = JSON.parse(line) as { name: string; source: string; imports: string[] | null };
    const scan = scanPython(source);
    if (imports === null) {
      totals.invalid++;
      if (scan.problem) totals.invalidReported++;
      continue;
    }
    totals.valid++;
    totals.imports += imports.length;
    const found = scan.imports.map(({ line, level, module, name = "" }) => `${line} ${level} ${module} ${name}`);
    if (!scan.problem && found.sort().join() === imports.sort().join()) continue;
    if (totals.different++ < 10) console.log(`differs: ${name} ${scan.problem?.message ?? ""}`);
  }
  const [code] = await closed;
  console.log(args[0], totals);
  if (code !== 0 || totals.different > 0 || totals.valid === 0) process.exitCode = 1;
}

installPeers();
await check("files", DJANGO);
await check("fuzz", process.env.FUZZ_SECONDS ?? "120");
