// Compares the edges of `rb graph` with those of grimp and dependency-cruiser, and lists each difference.
// npx tsx bench/import-graph/agreement.ts [CACHE_FOLDER]
import { COMPARISONS, installPeers, run } from "./peers.js";

const TARGET = 0.995;

installPeers();
for (const { name, peerName, ours, peer, covers, edgesOf } of COMPARISONS) {
  const asSet = (edges: string[][]) =>
    new Set(edges.filter((edge) => edge.every((file) => covers.test(file))).map((edge) => edge.join(" -> ")));
  const ourEdges = asSet((JSON.parse(run(ours)) as { edges: string[][] }).edges);
  const peerEdges = asSet(edgesOf(run(peer)));
  const all = new Set([...ourEdges, ...peerEdges]);
  const differences = [...all].filter((edge) => ourEdges.has(edge) !== peerEdges.has(edge));
  const agreement = 1 - differences.length / all.size;
  console.log(
    `${name}: rb ${ourEdges.size}, ${peerName} ${peerEdges.size}, agreement ${(100 * agreement).toFixed(2)}%`,
  );
  for (const edge of differences.sort()) console.log(`  only ${ourEdges.has(edge) ? "rb" : peerName}: ${edge}`);
  if (!(agreement >= TARGET)) process.exitCode = 1;
}
