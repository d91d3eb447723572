// Checks the Python scanner against CPython's `ast`, on real files and on mutated statements.
// [PYTHON=python3.14] [FUZZ_SECONDS=120] npx tsx bench/import-graph/python-scanner.ts [CACHE_FOLDER]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scanPython } from "../../packages/import-graph/src/python/scan-python.js";
import { DJANGO, installPeers } from "./peers.js";

interface Case {
  name: string;
  source: string;
  imports: string[] | null;
  written: string[] | null;
}

async function check(...args: string[]): Promise<void> {
  const script = join(import.meta.dirname, "python-oracle.py");
  const oracle = spawn(process.env.PYTHON ?? "python3", [script, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(oracle, "close");
  const valid = { sources: 0, imports: 0, different: 0 };
  const invalid = { sources: 0, reported: 0, compared: 0, different: 0 };
  for await (const line of createInterface({ input: oracle.stdout })) {
    const { name, source, imports, written } = JSON.parse(line) as Case;
    const scan = scanPython(source);
    const totals = imports ? valid : invalid;
    totals.sources++;
    if (imports) valid.imports += imports.length;
    else if (scan.problem) invalid.reported++;
    else if (written) invalid.compared++;
    // A broken source may pass unreported only if it loses no import.
    const expected = imports ?? (scan.problem ? null : written);
    const found = scan.imports.map(({ line, level, module, name = "" }) => `${line} ${level} ${module} ${name}`);
    if (!expected || (!scan.problem && found.sort().join() === expected.sort().join())) continue;
    if (totals.different++ < 10) console.log(`differs: ${name} ${scan.problem?.message ?? ""}`);
  }
  const [code] = await closed;
  console.log(args[0], { valid, invalid });
  if (code !== 0 || valid.different + invalid.different > 0 || valid.sources === 0) process.exitCode = 1;
}

installPeers();
await check("files", DJANGO);
await check("fuzz", process.env.FUZZ_SECONDS ?? "120");
