// npx tsx bench/recall/quality.ts CORPUS
// Does the first line of an issue find the explanation of its fix, and does an unrelated query find nothing?
import { CodebaseMemory } from "@rb/memory";
import { openStore } from "@rb/store";
import { type Explained, explainedRuns, isHeldOut, messagesOf, percent, readCorpus } from "./corpus.js";
import { miniLm } from "./mini-lm.js";

const SMALL_STORE = 8;

const runs = await readCorpus();
const explained = explainedRuns(runs);
const tasks = [...new Map(explained.map((run) => [run.taskId, run])).values()];
const offTopic = runs
  .filter(({ taskId }) => taskId?.startsWith("airline"))
  .flatMap((run) => messagesOf(run).flatMap(({ role, text }) => (role === "user" ? text.split("\n", 1) : [])));
const embedder = miniLm();
const backend = openStore(":memory:");
let codebases = 0;

async function memoryOf(findings: readonly Explained[], hybrid: boolean): Promise<CodebaseMemory> {
  const onError = (error: unknown) => {
    console.error(error);
    process.exit(1);
  };
  const options = { backend, onError, timeoutMs: 600_000, embedder: hybrid ? embedder : undefined };
  const memory = new CodebaseMemory({ codebaseId: `${codebases++}`, ...options });
  await memory.storeMany(findings.map(({ finding, taskId }) => ({ content: finding, metadata: { taskId } })));
  return memory;
}

async function finds(memory: CodebaseMemory, { query, taskId }: Explained, scoreThreshold?: number) {
  return (await memory.recall(query, { scoreThreshold })).some(({ metadata }) => metadata.taskId === taskId);
}

async function findsByCosine({ query, taskId }: Explained): Promise<boolean> {
  const [asked = [], ...vectors] = await embedder.embed([query, ...explained.map(({ finding }) => finding)]);
  return vectors
    .map((vector, index) => ({ index, cosine: vector.reduce((sum, value, at) => sum + value * (asked[at] ?? 0), 0) }))
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, 5)
    .some(({ index }) => explained[index]?.taskId === taskId);
}

const table: Record<string, { all: string; "held out": string }> = {};

async function measure(name: string, test: (task: Explained, index: number) => Promise<boolean>): Promise<number> {
  const passed: Explained[] = [];
  for (const [index, task] of tasks.entries()) if (await test(task, index)) passed.push(task);
  const heldOut = (some: Explained[]) => some.filter(({ taskId }) => isHeldOut(taskId)).length;
  table[name] = { all: percent(passed.length, tasks.length), "held out": percent(heldOut(passed), heldOut(tasks)) };
  return passed.length;
}

const elsewhere = ({ repository }: Explained) => explained.filter((run) => run.repository !== repository);
const few = (task: Explained, seed: number) =>
  elsewhere(task)
    .filter((_, index, all) => (index + seed) % Math.floor(all.length / SMALL_STORE) === 0)
    .slice(0, SMALL_STORE);
const answers = async (memory: CodebaseMemory, query: string) => (await memory.recall(query)).length > 0;

async function measureMode(mode: "lexical" | "hybrid"): Promise<number> {
  const of = (findings: readonly Explained[]) => memoryOf(findings, mode === "hybrid");
  const whole = await of(explained);
  const found = await measure(`${mode}: recall@5`, (task) => finds(whole, task, 0));
  await measure(`${mode}: recall@5 at 0.25`, (task) => finds(whole, task));
  await measure(`${mode}: recall@5 at 0.25, small store`, async (task, seed) =>
    finds(await of([task, ...few(task, seed)]), task),
  );
  const without = new Map<string, CodebaseMemory>();
  await measure(`${mode}: answers from other projects`, async (task) => {
    const memory = without.get(task.repository) ?? (await of(elsewhere(task)));
    without.set(task.repository, memory);
    return answers(memory, task.query);
  });
  await measure(`${mode}: answers from other projects, small store`, async (task, seed) =>
    answers(await of(few(task, seed)), task.query),
  );
  const answered: string[] = [];
  for (const query of offTopic) if (await answers(whole, query)) answered.push(query);
  console.log(`${mode}: answers off topic: ${percent(answered.length, offTopic.length)}`, answered);
  return found;
}

console.log(`${explained.length} findings, ${tasks.length} queries`);
const lexical = await measureMode("lexical");
const embeddings = await measure("embeddings: recall@5", findsByCosine);
const hybrid = await measureMode("hybrid");
console.table(table);
await backend.close();
if (hybrid < Math.max(lexical, embeddings)) throw new Error("Hybrid recall lost to one of its halves.");
