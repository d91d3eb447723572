// npx tsx bench/recall/speed.ts CORPUS
// Times recall in large stores, and steps written one at a time.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { CodebaseMemory, type Embedder } from "@rb/memory";
import { openStore } from "@rb/store";
import { sampleStep } from "@rb/testing";
import { explainedRuns, messagesOf, percent, readCorpus } from "./corpus.js";

const DIMENSIONS = 384;
const STEPS = 5000;

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

const runs = await readCorpus();
const explained = explainedRuns(runs);
const tasks = [...new Map(explained.map((run) => [run.taskId, run])).values()];
// Each filler is three of the agents' own sentences, so words are as common as they really are.
const sentences = runs
  .flatMap((run) =>
    messagesOf(run).flatMap(({ role, text }) => (role === "assistant" ? text.split(/(?<=[.!?])\s+|\n/) : [])),
  )
  .filter(({ length }) => length >= 40 && length <= 300);
const filler = () => Array.from({ length: 3 }, () => sentences[Math.floor(random() * sentences.length)]).join(" ");

/** A scan takes as long whatever the vectors hold, and this leaves the model's own time out. */
const instant: Embedder = {
  name: "random",
  embed: async (texts) => texts.map(() => Array.from({ length: DIMENSIONS }, () => random() - 0.5)),
};

async function timeEach<Item>(name: string, items: readonly Item[], work: (item: Item) => Promise<unknown>) {
  const wall: number[] = [];
  const cpu: number[] = [];
  for (const item of items) {
    const [started, used] = [performance.now(), process.cpuUsage()];
    await work(item);
    const { user, system } = process.cpuUsage(used);
    wall.push(performance.now() - started);
    cpu.push((user + system) / 1000);
    await nextTurn();
  }
  const summary = (times: number[]) => {
    const at = (share: number) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))]?.toFixed(2);
    return `median ${at(0.5)}, p95 ${at(0.95)}, mean ${(times.reduce((a, b) => a + b) / times.length).toFixed(2)} ms`;
  };
  console.log(`${name}\n  wall: ${summary(wall)}\n  CPU:  ${summary(cpu)}`);
}

const folder = mkdtempSync(join(tmpdir(), "rb-recall-speed-"));

async function timeRecall(size: number, embedder?: Embedder): Promise<void> {
  const path = join(folder, `${size}.db`);
  const backend = openStore(path);
  const onError = (error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  };
  const memory = new CodebaseMemory({ codebaseId: "bench", backend, embedder, onError });
  await memory.storeMany(explained.map(({ finding }) => ({ content: finding })));
  const batches = Array.from({ length: size / 1000 }, () =>
    Array.from({ length: 1000 }, () => ({ content: filler() })),
  );
  await timeEach("storeMany, 1,000 findings", batches, (batch) => memory.storeMany(batch));
  const count = (await backend.findings.codebases())[0]?.count;
  await timeEach(`${embedder ? "hybrid" : "lexical"} recall among ${count}`, tasks, ({ query }) =>
    memory.recall(query),
  );

  // A search scores only some candidates. Asking for 1,000 results widens that twentyfold.
  let agreed = 0;
  for (const { query } of embedder ? [] : tasks) {
    const [[best], [widest]] = [await memory.recall(query), await memory.recall(query, { topK: 1000 })];
    agreed += Number(best?.score === widest?.score);
  }
  if (!embedder) console.log(`  same best result as a wide search: ${percent(agreed, tasks.length)}`);
  await timeEach("store, one finding", Array.from({ length: 200 }, filler), (content) => memory.store(content));
  await backend.close();
  console.log(`  file: ${(statSync(path).size / 1e6).toFixed(0)} MB`);
}

async function timeSteps(): Promise<void> {
  await using store = openStore(join(folder, "steps.db"));
  const steps = Array.from({ length: STEPS }, (_, index) => ({
    runId: `run-${index % 50}`,
    step: sampleStep(Math.floor(index / 50), { thought: filler() }),
    results: [{ callId: "call", text: Array.from({ length: 6 }, filler).join("\n"), isError: false }],
  }));
  await timeEach("a step and its result, in one transaction", steps, ({ runId, step, results }) =>
    store.telemetry.send([
      { kind: "step", runId, step },
      { kind: "results", runId, step: step.step, results },
    ]),
  );
}

try {
  await timeSteps();
  await timeRecall(10_000, instant);
  await timeRecall(100_000);
} finally {
  rmSync(folder, { recursive: true });
}
