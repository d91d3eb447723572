// What `rb agent` sends for a short prompt, and what its file tools take on a large log.
// Usage: tsx bench/agent.ts [path to another build's bin.js]
import { execFile } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { inTurns } from "../packages/testing/src/fake/in-turns.js";
import { startFakeProvider } from "../packages/testing/src/fake/start-fake-provider.js";

const LOG_MB = 700;
const MAX_REQUEST_BYTES = 15_000;
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const rb = resolve(process.argv[2] ?? join(import.meta.dirname, "../apps/cli/dist/bin.js"));
const cwd = mkdtempSync(join(tmpdir(), "rb-bench-"));

async function ask(name?: string, input: object = {}) {
  await using fake = await startFakeProvider(name ? inTurns({ toolCalls: [{ name, input }] }, "Done.") : () => "Done.");
  const env = { PATH: process.env.PATH, RB_THREADS: join(cwd, "threads"), ANTHROPIC_BASE_URL: fake.url };
  const args = ["agent", "--model", "anthropic:claude-sonnet-4-6", "--message", "What is in here?"];
  const { stderr } = await promisify(execFile)(process.execPath, ["--import", REPORT_MEMORY, rb, ...args], {
    cwd,
    env,
  });
  return { request: fake.requests.at(-1), peakMb: Math.round(Number(stderr.trim().split("\n").at(-1)) / 1024) };
}

try {
  const { request, peakMb } = await ask();
  const bytes = Buffer.byteLength(request?.raw ?? "");
  console.log(`A four-word prompt: ${bytes} bytes, ${request?.tools.length} tools, ${peakMb} MB of memory`);
  if (bytes > MAX_REQUEST_BYTES) process.exitCode = 1;

  const megabyte = `${"INFO served".padEnd(99, ".")}\n`.repeat(10_000);
  for (let written = 0; written < LOG_MB; written++) appendFileSync(join(cwd, "app.log"), megabyte);
  appendFileSync(join(cwd, "app.log"), "ERROR disk full\n");
  for (const [name, input] of [
    ["read_file", { file_path: "/app.log", offset: LOG_MB * 10_000 - 1, limit: 2 }],
    ["grep", { pattern: "ERROR", path: "/app.log" }],
  ] as const) {
    const { request, peakMb } = await ask(name, input);
    const isFound = request?.messages.at(-1)?.text.includes("ERROR disk full");
    console.log(`${name} at the end of ${LOG_MB} MB: ${isFound ? "right" : "WRONG"}, ${peakMb} MB of memory`);
    if (!isFound) process.exitCode = 1;
  }
} finally {
  rmSync(cwd, { recursive: true });
}
