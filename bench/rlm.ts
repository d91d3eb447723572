// Usage: npx tsx bench/rlm.ts [MEGABYTES]
// An agent with a scripted model and the real sandbox counts over a generated log. Exits with 1 if a target is missed.
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ChatAnthropic } from "@langchain/anthropic";
import { createRlmAgent, FileSaver, folderBackend } from "@rb/rlm-agent";
import { startFakeProvider } from "@rb/testing";

const CAUSES = ["disk full", "card declined", "socket reset", "bad password", "replica lagging", "coupon expired"];
const IS_INFRASTRUCTURE = /disk|socket|replica/;
const SUB_QUERY_MS = 200;

/** Writes the log, and gives the right answer. One line is not Latin-1, which doubles the text's size in memory. */
function writeLog(path: string, bytes: number): number {
  let [written, line, faults] = [0, 0, 0];
  appendFileSync(path, "log opened → app\n");
  while (written < bytes) {
    let block = "";
    for (const end = line + 1_000; line < end; line++) {
      const mixed = Math.imul(line, 2_654_435_761) >>> 8;
      const cause = mixed % 97 === 0 ? CAUSES[mixed % CAUSES.length] : undefined;
      if (cause && IS_INFRASTRUCTURE.test(cause)) faults++;
      const event = cause ? `ERROR cause=${cause}` : `INFO GET /orders/${mixed % 9_999} 200 in ${mixed % 400} ms`;
      block += `${new Date(1.7e12 + line * 50).toISOString()} web-${mixed % 12} request=${mixed.toString(16)} ${event}\n`;
    }
    appendFileSync(path, block);
    written += block.length;
  }
  return faults;
}

const COUNT = `
  const counts = frequencies(find_all(ctx, /ERROR cause=(.*)/, 1));
  const verdicts = await sub_query_batch("Is this an infrastructure fault?", counts.map(([cause]) => cause));
  const total = counts.filter((_, at) => verdicts[at] === "yes").reduce((sum, [, n]) => sum + n, 0);`;

const STEPS = [
  { step: "load, and save with the thread", targetMs: 2_000, name: "load_file_context", input: { path: "app.log" } },
  { step: "first search (starts the worker)", targetMs: 500, name: "search_context", input: { pattern: "ERROR" } },
  { step: "search by regex", targetMs: 500, name: "search_context", input: { pattern: "orders/\\d+ 200 in 39\\d" } },
  {
    step: "search with no match",
    targetMs: 500,
    name: "search_context",
    input: { pattern: "panic", ignore_case: true },
  },
  { step: "semantic search", name: "semantic_search", input: { query: "replicas lag", top_k: 2 } },
  { step: "count, with 6 sub-queries", name: "exec_code", input: { code: COUNT } },
  { step: "split ctx in the sandbox", name: "exec_code", input: { code: "ctx.split('\\n').length" } },
  { step: "finalize", name: "finalize", input: { variable: "total" } },
];

const folder = mkdtempSync(join(tmpdir(), "rb-bench-rlm-"));
const expected = writeLog(join(folder, "app.log"), Number(process.argv[2] ?? 50) * 1e6);

// A step's time runs from the model's reply to its next request, so it includes the agent's own work.
const marks: { wall: number; cpu: number }[] = [];
function mark(): void {
  const { user, system } = process.cpuUsage();
  marks.push({ wall: performance.now(), cpu: (user + system) / 1_000 });
}
const fake = await startFakeProvider(({ tools, task, turn }) => {
  if (tools.length === 0) return { text: IS_INFRASTRUCTURE.test(task) ? "yes" : "no", delayMs: SUB_QUERY_MS };
  mark();
  return { toolCalls: STEPS.slice(turn, turn + 1) };
});

try {
  const agent = createRlmAgent({
    model: new ChatAnthropic({ model: "claude-sonnet-4-6", apiKey: "none", anthropicApiUrl: fake.url }),
    backend: folderBackend(folder),
    checkpointer: new FileSaver(join(folder, "threads")),
  });
  const input = { messages: [{ role: "user", content: "How many errors in app.log are infrastructure faults?" }] };
  const { messages } = await agent.invoke(input, { configurable: { thread_id: "bench" } });
  mark();
  agent.contexts.close();
  const failed = messages.find((message) => message.type === "tool" && message.text.startsWith("Error"));
  if (failed) throw new Error(failed.text);

  const since = (at: number, clock: "wall" | "cpu") =>
    Math.round((marks[at + 1]?.[clock] ?? NaN) - (marks[at]?.[clock] ?? NaN));
  const times = STEPS.map(({ step, targetMs }, at) => ({
    step,
    ms: since(at, "wall"),
    cpuMs: since(at, "cpu"),
    targetMs,
  }));
  const toRoot = fake.requests.filter(({ tools }) => tools.length > 0);
  const largest = Math.max(...toRoot.map(({ body }) => JSON.stringify(body.messages).length));
  const peakMb = Math.round((process.resourceUsage().maxRSS * 1_024) / 1e6);
  const answer = messages.at(-1)?.text;
  console.table(times);
  console.log(`Answer: ${answer} (expected ${expected})`);
  console.log(`Largest request, beyond system prompt and tools: ${largest} characters (target 20000)`);
  console.log(`Peak memory of the process: ${peakMb} MB (target 1000)`);
  const isQuick = times.every(({ ms, targetMs = Infinity }) => ms < targetMs);
  if (!isQuick || answer !== String(expected) || largest > 20_000 || peakMb >= 1_000) process.exitCode = 1;
} finally {
  await fake.close();
  rmSync(folder, { recursive: true });
}
