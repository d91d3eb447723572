// Times the shortening of one 10 MB tool result, and exits 1 past 300 ms: npx tsx bench/token-saving/hard-inputs.ts
import { TokenSaver } from "@rb/token-saving";
import type { TranscriptMessage } from "@rb/types";

const SIZE = 10_000_000;
const LIMIT_MS = 300;

function repeated(piece: (index: number) => string): string {
  const pieces: string[] = [];
  for (let size = 0; size < SIZE; ) size += (pieces[pieces.push(piece(pieces.length)) - 1] as string).length;
  return pieces.join("");
}

let seed = 1;
function noise(): string {
  const bytes = Buffer.alloc(SIZE).map(() => {
    seed = (seed * 48271) % 2147483647;
    return seed & 255;
  });
  return Buffer.from(bytes).toString();
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

const CASES: [name: string, command: string, make: () => string][] = [
  ["Test log", "pytest -v", () => repeated((n) => `tests/test_api.py::test_case_${n} PASSED [${n % 100}%]\n`)],
  ["Every line an error", "./server", () => repeated((n) => `ERROR request ${n} failed: KeyError: 'user_${n}'\n`)],
  [
    "Source code",
    "cat big.py",
    () => repeated((n) => `def step_${n}(value):\n    # Applies rule ${n}.\n    return apply_${n}(value)\n\n`),
  ],
  ["Search hits", "grep -rn x .", () => repeated((n) => `src/part_${n >> 3}/file.py:${n}:    x = lookup_${n}()\n`)],
  ["No line breaks", "cat bundle.js", () => repeated((n) => `function f${n}(a){return a+${n}};`)],
  ["One letter", "./dump", () => "a".repeat(SIZE)],
  ["Only line breaks", "./dump", () => "\n".repeat(SIZE)],
  ["Redrawn progress", "./download", () => repeated((n) => `\x1b[2K${n} bytes\r`)],
  ["JSON", "curl api", () => `[${repeated((n) => `{"id":${n},"name":"user ${n}"},`)}{}]`],
  [
    "JSON, 4 MB",
    "curl api",
    () => JSON.stringify(Array.from({ length: 118_000 }, (_, id) => ({ id, name: `user ${id}` }))),
  ],
  ["Table", "psql", () => `id,state,amount\n${repeated((n) => `${n},paid,${n % 900}.50\n`)}`],
  ["Web page", "curl site", () => `<!doctype html>${repeated((n) => `<p>Item <a href="/${n}">${n}</a></p>\n`)}`],
  ["Log in a JSON string", "pytest", () => JSON.stringify({ output: repeated((n) => `t.py::test_${n} PASSED\n`) })],
  ["Binary noise", "cat core", noise],
];

console.log("| Result | Wall, ms | CPU, ms | Characters sent |\n| --- | --- | --- | --- |");
for (const [name, command, make] of CASES) {
  const text = make();
  const times: number[] = [];
  const cpuTimes: number[] = [];
  let sent = text;
  for (let round = 0; round < 5; round++) {
    const messages: TranscriptMessage[] = [
      { role: "user", text: "Find out why step_70000 fails for the customer with the invoice INV-20931, and mend it." },
      { role: "assistant", text: "", toolCalls: [{ id: "1", name: "bash", input: { command } }] },
      { role: "tool", callId: "1", text },
    ];
    const request = { messages, shortened: new Map(), sent: 0, rates: { read: 0.1, write: 1.25 } };
    const [start, cpuStart] = [performance.now(), process.cpuUsage()];
    const { edits } = await new TokenSaver().plan({
      ...request,
      bound: false,
      canRestore: true,
      cacheExpired: false,
      earlyExitSent: false,
    });
    times.push(performance.now() - start);
    const { user, system } = process.cpuUsage(cpuStart);
    cpuTimes.push((user + system) / 1000);
    sent = edits[0]?.text ?? text;
  }
  console.log(`| ${name} | ${median(times).toFixed(0)} | ${median(cpuTimes).toFixed(0)} | ${sent.length} |`);
  if (median(times) > LIMIT_MS) process.exitCode = 1;
}
