// npx tsx bench/recall/patterns.ts CORPUS STORE, after: rb replay CORPUS --save --db STORE
// Prints a sample of the learned patterns, and measures what the E1 and E2 gates let through on the same runs.
import { BUILT_IN_PATTERNS } from "@rb/core";
import { newestErrors, recentThoughts, TIERS } from "@rb/core/internal";
import type { RecordedMessage } from "@rb/replay";
import { openStore } from "@rb/store";
import { preview, rankTexts, tail } from "@rb/text";
import { hashText } from "@rb/text/internal";
import { messagesOf, percent, readCorpus } from "./corpus.js";

const SAMPLE = 20;
const E1_GATES = [0.6, 0.7, 0.8, 0.9];
const E2_GATE = TIERS.e2.gate;

if (!process.argv[3]) throw new Error("Give the store that rb replay --save wrote as the second argument.");
const store = openStore(process.argv[3]);
const runs = await readCorpus();
const taskOf = new Map(runs.map(({ id, taskId }) => [id, taskId ?? id]));
const patterns = await store.patterns.list({ limit: 100_000 });
const errorOf = (situation: string) => situation.slice(situation.indexOf("\n") + 1).replace(/^Error: /, "");
const byChance = <Item>(items: readonly Item[], key: (item: Item) => string) =>
  items.toSorted((a, b) => hashText(key(a)).localeCompare(hashText(key(b))));

const cured = patterns.filter(({ fields }) => fields.unlock).length;
console.log(`${patterns.length} patterns, ${cured} with an unlock. A sample of ${SAMPLE}:`);
for (const { fields, counts } of byChance(patterns, ({ fields }) => errorOf(fields.situation)).slice(0, SAMPLE)) {
  console.log(`\n${counts.taught}x ${errorOf(fields.situation)}`);
  for (const deadEnd of fields.deadEnds) console.log(`   no:  ${deadEnd}`);
  console.log(`   yes: ${fields.unlock}`);
}

/** What a session would ask before each call: the last thoughts, and the newest error lines. */
function* momentsOf(messages: readonly RecordedMessage[]) {
  const replies = messages.flatMap(({ role }, index) => (role === "assistant" ? index : []));
  for (const reply of replies.slice(1)) {
    const request = messages.slice(0, reply);
    const errors = newestErrors(request);
    const contextFor = (tier: "e1" | "e2") => [...recentThoughts(request, TIERS[tier].thoughts), ...errors].join("\n");
    yield { errors, contextFor };
  }
}

/** Word for word, apart from a shortened path. The gate is judged against this, which uses no score. */
const quotes = (text: string, error: string) =>
  error.split("…/").every((part) => text.replace(/\s+/g, " ").includes(part));

const failureModes = BUILT_IN_PATTERNS.filter(({ tier }) => tier === "e2");
const e2 = failureModes.map(({ patternId }) => ({ patternId, runs: new Set<string>(), onError: 0, onThoughts: 0 }));
const e1: { similarity: number; learned: boolean; errors: string; shown: string }[] = [];
const firstOnly = new Set<string>();
for (const run of runs) {
  for (const { errors, contextFor } of momentsOf(messagesOf(run))) {
    const situations = failureModes.map(({ fields }) => fields.situation);
    const byErrors = rankTexts(errors.join("\n"), situations);
    for (const [index, score] of rankTexts(contextFor("e2"), situations).entries()) {
      const counts = e2[index];
      if (!counts || score < E2_GATE || counts.runs.has(run.id)) continue;
      counts.runs.add(run.id);
      counts[(byErrors[index] ?? 0) >= E2_GATE ? "onError" : "onThoughts"]++;
    }
    const key = `${run.id}\n${errors.join("\n")}`;
    if (errors.length === 0 || firstOnly.has(key)) continue;
    firstOnly.add(key);
    const context = contextFor("e1");
    const isForeign = ({ sourceTraceId }: { sourceTraceId: string | null }) =>
      taskOf.get(sourceTraceId ?? "") !== taskOf.get(run.id);
    const best = (await store.patterns.retrieve({ tier: "e1", context, topK: 20 })).find(isForeign);
    e1.push({
      similarity: best?.similarity ?? 0,
      learned: patterns.some(
        (pattern) => isForeign(pattern) && quotes(errors.join("\n"), errorOf(pattern.fields.situation)),
      ),
      errors: errors.join("\n"),
      shown: errorOf(best?.fields.situation ?? ""),
    });
  }
}

console.log("\nE1, on each distinct error of each run, against the patterns from other tasks:");
const [known, others] = [e1.filter(({ learned }) => learned), e1.filter(({ learned }) => !learned)];
console.table(
  E1_GATES.map((gate) => {
    const passing = (some: typeof e1) => some.filter(({ similarity }) => similarity >= gate);
    return {
      gate,
      "a learned error gets its lesson": percent(
        passing(known).filter(({ errors, shown }) => quotes(errors, shown)).length,
        known.length,
      ),
      "any other error gets a lesson": percent(passing(others).length, others.length),
    };
  }),
);
console.log(`The other errors that pass ${TIERS.e1.gate}:`);
const nearMatches = others.filter(({ similarity }) => similarity >= TIERS.e1.gate);
for (const pair of new Set(
  nearMatches.map(({ errors, shown }) => `${preview(tail(errors, 130), 130)}\n     -> ${preview(shown, 130)}`),
)) {
  console.log(`  ${pair}`);
}
console.log(
  `\nE2 at ${E2_GATE}: the runs, of ${runs.length}, in which each built-in pattern passes, and on what it first does:`,
);
console.table(e2.map((counts) => ({ ...counts, runs: counts.runs.size })));
await store.close();
