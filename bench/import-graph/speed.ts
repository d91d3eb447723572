// Times `rb graph` as a whole process, in turn with its peers, and on one and ten times the files.
// npx tsx bench/import-graph/speed.ts [CACHE_FOLDER]
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMPARISONS, type Command, DJANGO, FOLDER, installPeers, rbGraph, run } from "./peers.js";

const ROUNDS = 5;

/** The median seconds of two commands. They take turns, so that both meet the same load. */
function race(first: Command, second: Command): [number, number] {
  const rounds = Array.from({ length: ROUNDS }, () =>
    [first, second].map((command) => {
      const start = performance.now();
      run(command);
      return (performance.now() - start) / 1000;
    }),
  );
  const median = (side: number) => rounds.map((round) => round[side] as number).sort((a, b) => a - b)[ROUNDS >> 1];
  return [median(0) as number, median(1) as number];
}

/** A folder with so many copies of a project. Each Python copy is a package of its own name, and imports itself. */
function copies(name: string, source: string, count: number): string {
  const folder = join(FOLDER, "copies", `${name}-${count}`);
  if (existsSync(folder)) return folder;
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  for (let index = 0; index < count; index++) {
    const copy = join(draft, `${name}${index}`);
    cpSync(source, copy, { recursive: true, filter: (path) => !/(?:__pycache__|locale)$/.test(path) });
    for (const file of readdirSync(copy, { recursive: true, encoding: "utf8" })) {
      if (!file.endsWith(".py")) continue;
      const path = join(copy, file);
      writeFileSync(path, readFileSync(path, "utf8").replace(new RegExp(`\\b${name}\\b`, "g"), `${name}${index}`));
    }
  }
  renameSync(draft, folder);
  return folder;
}

installPeers();
for (const { name, peerName, ours, peer } of COMPARISONS) {
  const [rb, other] = race(ours, peer);
  const ratio = rb > other ? `${(rb / other).toFixed(1)}x as slow` : `${(other / rb).toFixed(1)}x as fast`;
  console.log(`${name}: rb ${rb.toFixed(2)} s, ${peerName} ${other.toFixed(2)} s, ${ratio}`);
}
for (const [name, source] of Object.entries({ django: DJANGO, rxjs: join(FOLDER, "node_modules/rxjs/src") })) {
  const [one, ten] = race(rbGraph(copies(name, source, 1)), rbGraph(copies(name, source, 10)));
  console.log(`${name}: 1 copy ${one.toFixed(2)} s, 10 copies ${ten.toFixed(2)} s, ${(ten / one).toFixed(1)}x`);
}
