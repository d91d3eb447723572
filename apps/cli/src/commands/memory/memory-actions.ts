import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Finding } from "@rb/memory";
import { preview } from "@rb/text";
import { normalizePath } from "@rb/text/internal";
import { counted } from "../../terminal/figures.js";
import { printJson } from "../../terminal/print-json.js";
import { printLines } from "../../terminal/print-lines.js";
import { UsageError } from "../../usage-error.js";
import { codebaseOf, type MemoryFlags, withMemory } from "./with-memory.js";

const say = (line: string) => printLines(process.stderr, [line]);

async function print({ json }: MemoryFlags, result: object, lines: readonly string[]): Promise<void> {
  if (json) printJson(result);
  else await printLines(process.stdout, lines);
}

const describe = ({ id, findingType, filePath, content }: Finding, remark = ""): string[] => [
  `${id}  [${findingType}]${filePath ? ` ${filePath}` : ""}${remark}`,
  `  ${preview(content, 400)}`,
];

async function readStandardInput(): Promise<string> {
  const bytes = await buffer(process.stdin);
  // UTF-16 with no byte-order mark is valid UTF-8, full of NULs.
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new UsageError("Standard input is not UTF-8 text. Nothing was stored.");
  return bytes.toString();
}

export async function add(given: string, flags: MemoryFlags & { file?: string; type: string; supersedes?: string }) {
  const { file, type, supersedes } = flags;
  const content = (given === "-" ? await readStandardInput() : given).replaceAll("\r\n", "\n").trim();
  if (content === "") throw new UsageError("The finding is blank.");
  const id = await withMemory(
    flags,
    async (memory) => {
      if (supersedes && !(await memory.listAll()).some(({ id }) => id === supersedes)) {
        throw new Error(`${memory.codebaseId} has no finding ${supersedes} to supersede. Nothing was stored.`);
      }
      return memory.store(content, { filePath: file, findingType: type, supersedes });
    },
    { create: true },
  );
  if (file && !existsSync(resolve(flags.dir, normalizePath(file)))) {
    await say(`There is no ${file} in ${flags.dir}, so prune will not know when this finding is out of date.`);
  }
  await print(flags, { id }, [`${id}`]);
}

export async function search(query: string, flags: MemoryFlags & { top: number; threshold: number }) {
  const results = await withMemory(flags, (memory) =>
    memory.recall(query, { topK: flags.top, scoreThreshold: flags.threshold }),
  );
  if (results.length === 0) await say(`No finding in ${codebaseOf(flags)} matches.`);
  const lines = results.flatMap((found) =>
    describe(found, `  (${found.score.toFixed(2)}${found.stale ? ", file changed since" : ""})`),
  );
  await print(flags, { results }, lines);
}

export async function list(flags: MemoryFlags) {
  const findings = await withMemory(flags, async (memory) => {
    const stale = new Set((await memory.checkFiles()).map(({ id }) => id));
    return (await memory.listAll()).map((finding) => ({ ...finding, stale: stale.has(finding.id) }));
  });
  if (findings.length === 0)
    await say(`${codebaseOf(flags)} has no findings. Add one, or name another with --codebase.`);
  await print(
    flags,
    { findings, count: findings.length },
    findings.flatMap((finding) => describe(finding, finding.stale ? "  (file changed since)" : "")),
  );
}

export async function remove(ids: string[], flags: MemoryFlags) {
  const removed = await withMemory(flags, (memory) => memory.remove(ids));
  const unknown = new Set(ids).size - removed;
  await print(flags, { removed }, [`Removed ${counted(removed, "finding")}.`]);
  if (unknown > 0) throw new Error(`${counted(unknown, "id")} matched no finding in ${codebaseOf(flags)}.`);
}

export async function prune(flags: MemoryFlags & { importers?: boolean; dryRun?: boolean }) {
  const { dryRun = false } = flags;
  const removed = await withMemory(flags, async (memory) =>
    memory.prune({ dryRun, graph: flags.importers ? await graphOf(flags.dir) : undefined }),
  );
  const total = `${dryRun ? "Would remove" : "Removed"} ${counted(removed.length, "finding")}.`;
  await print(flags, { removed, dryRun }, [...removed.flatMap((finding) => describe(finding)), total]);
}

async function graphOf(directory: string) {
  const { ImportGraph } = await import("@rb/import-graph");
  const graph = await ImportGraph.fromDirectory(directory);
  return {
    importers: (path: string) => graph.importers(path),
    resolve(path: string) {
      // A deleted file has importers only once the graph has it back.
      if (/\.(?:pyi?|[cm]?[jt]sx?)$/.test(path) && !existsSync(resolve(directory, path))) graph.updateFile(path, "");
      return graph.resolve(path);
    },
  };
}
