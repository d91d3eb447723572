import { getSystemErrorMap } from "node:util";
import { hashText } from "@rb/text/internal";
import { functionOption, messageOf, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { type FoundFile, findFiles } from "./files/find-files.js";
import { isDatabase } from "./files/read-opencode-database.js";
import { LimitError, NoTranscriptError, TranscriptError } from "./files/transcript-error.js";
import type { FoundRun } from "./formats/format.js";
import { OwnCalls } from "./own-calls.js";
import { readFile } from "./read-file.js";
import type { RecordedCall, RecordedRun } from "./recorded-run.js";

export interface Problem {
  /**
   * `error`: a file or a run could not be read. `warning`: something was left out of a run. `skipped`: a file in a
   * folder is no transcript.
   */
  readonly kind: "error" | "warning" | "skipped";
  readonly file: string;
  readonly message: string;
}

export interface ReadOptions {
  /** Hears of each problem, and reading goes on. Without it, an `error` is thrown and the others pass. */
  readonly onProblem?: (problem: Problem) => void;
  /** Called before each file, with its place from 0. */
  readonly onFile?: (file: string, index: number, total: number) => void;
  /** In folders, reads only the files whose names match. */
  readonly only?: RegExp;
  /** Leaves out the calls before this time, in milliseconds since 1970. A run with no times goes by its file's. */
  readonly since?: number;
  /** With `since`, gives every call of a run that has any call since then. */
  readonly wholeRuns?: boolean;
}

const optionsSchema = z.strictObject({
  onProblem: functionOption<(problem: Problem) => void>().optional(),
  onFile: functionOption<NonNullable<ReadOptions["onFile"]>>().optional(),
  only: z.instanceof(RegExp).optional(),
  since: z.number().optional(),
  wholeRuns: z.boolean().optional(),
});

const TRANSCRIPT_NAME = /\.(json|jsonl|ndjson|traj)(\.gz|\.zstd?)?$/i;

/**
 * Reads the runs in files and folders, one at a time. Each file's format is recognised by its content. A call that a
 * fork or a resumed session copied is given only once.
 *
 * @example
 * for await (const run of readRuns("logs", { since: Date.now() - 86_400_000 })) console.log(run.id, run.calls.length);
 */
export function readRuns(paths: string | readonly string[], options: ReadOptions = {}): AsyncGenerator<RecordedRun> {
  const { onProblem = throwErrors, onFile, only, since = 0, wholeRuns } = parseOptions(optionsSchema, options);
  return (async function* () {
    // A database's newest writes may be in a file beside it. An older log may hold the calls that a whole run copied.
    const mayBeRecent = ({ path, changedAt = since }: FoundFile) => changedAt >= since || isDatabase(path) || wholeRuns;
    const queue = (await findFiles([paths].flat(), only)).filter(mayBeRecent);
    const total = queue.length;
    const timesSeen = new Map<string, number>();
    const ownCalls = new OwnCalls();
    for (const [index, file] of queue.entries()) {
      if (index < total) onFile?.(file.path, index, total);
      // A fork waits for the end of the queue, so that its parent keeps its own calls.
      const waits = ({ forkedFrom }: FoundRun) =>
        index < total - 1 && forkedFrom !== undefined && !timesSeen.has(forkedFrom) && queue.push(file) > 0;
      for await (const found of runsOrProblems(file, waits)) {
        if ("kind" in found) {
          onProblem(found);
          continue;
        }
        const { forkedFrom: _forkedFrom, ...run } = ownCalls.of(found);
        if (run.calls.length === 0) continue;
        const id = unusedId(run.id || idFromContent(run), timesSeen);
        const recent = callsSince(run.calls, since, file.changedAt);
        if (recent.length > 0) yield { ...run, id, file: file.path, calls: wholeRuns ? run.calls : recent };
      }
    }
  })();
}

/** A call with no time goes by the one before it, and a run with none by its file. */
function callsSince(calls: readonly RecordedCall[], since: number, changedAt = since): readonly RecordedCall[] {
  let time = calls.find((call) => call.time)?.time ?? changedAt;
  return calls.filter((call) => {
    time = call.time ?? time;
    return since === 0 || time >= since;
  });
}

/** The second run with an id gets `@2`, unless some run already has that. */
function unusedId(id: string, timesSeen: Map<string, number>): string {
  let unused = id;
  while (timesSeen.has(unused)) {
    const times = (timesSeen.get(id) ?? 1) + 1;
    timesSeen.set(id, times);
    unused = `${id}@${times}`;
  }
  timesSeen.set(unused, 1);
  return unused;
}

function throwErrors({ kind, file, message }: Problem): void {
  if (kind === "error") throw new TranscriptError(`${file}: ${message}`);
}

/** Gives nothing at all if the file's first run `waits`. */
async function* runsOrProblems(
  { path: file, named, error }: FoundFile,
  waits: (run: FoundRun) => boolean,
): AsyncGenerator<FoundRun | Problem> {
  const problems: Problem[] = [];
  const warned = new Set<string>();
  const warn = (message: string) => {
    if (!warned.has(message) && warned.add(message).size <= MAX_WARNINGS)
      problems.push({ kind: "warning", file, message });
  };
  let recognised = false;
  const fail = (message: string) => {
    recognised = true;
    problems.push({ kind: "error", file, message });
  };
  try {
    if (error) throw error;
    for await (const run of readFile(file, { warn, fail })) {
      // A log's main thread is empty when the file is a sub-agent's own.
      if (run.calls.length === 0 && run.format === "runs") warn(`${run.id} has no model calls`);
      if (run.calls.length === 0 && !run.copiedCalls) continue;
      if (!recognised && waits(run)) return;
      recognised = true;
      yield* problems.splice(0);
      yield run;
    }
    if (!recognised) problems.push({ kind: named ? "error" : "skipped", file, message: "holds no model calls" });
  } catch (cause) {
    const looksLikeOne = TRANSCRIPT_NAME.test(file) || cause instanceof LimitError || isUnreadableFolder(cause);
    const stray = !named && !recognised && (cause instanceof NoTranscriptError || !looksLikeOne);
    problems.push({ kind: stray ? "skipped" : "error", file, message: causeOf(cause) });
  }
  yield* problems;
}

const MAX_WARNINGS = 200;

const isUnreadableFolder = (error: unknown) => (error as NodeJS.ErrnoException).syscall === "scandir";

function causeOf(error: unknown): string {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
    return "not UTF-8 text (a packed file's name must end in .gz or .zst)";
  if (code?.startsWith("Z_")) return `not a sound gzip file (${messageOf(error)})`;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** The same run gets the same id wherever its file lies, so that saving it again stores nothing new. */
function idFromContent({ taskId, format, calls }: FoundRun): string {
  const hashes = calls.map(({ history, length, reply, time }) =>
    hashText(JSON.stringify([history[length - 1], reply, time])),
  );
  return `${taskId ?? format}-${hashText(hashes.join("")).slice(0, 12)}`;
}
