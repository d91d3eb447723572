import { getSystemErrorMap } from "node:util";
import { hashText } from "@rb/text/internal";
import { functionOption, messageOf, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { type FoundFile, findFiles } from "./files/find-files.js";
import { LimitError, NoTranscriptError, TranscriptError } from "./files/transcript-error.js";
import type { FoundRun } from "./formats/format.js";
import { readFile } from "./read-file.js";
import type { RecordedRun } from "./recorded-run.js";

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
}

const optionsSchema = z.strictObject({
  onProblem: functionOption<(problem: Problem) => void>().optional(),
  onFile: functionOption<NonNullable<ReadOptions["onFile"]>>().optional(),
});

const TRANSCRIPT_NAME = /\.(json|jsonl|ndjson|traj)(\.gz)?$/i;

/** Reads the runs in files and folders, one at a time. Each file's format is recognised by its content. */
export function readRuns(paths: string | readonly string[], options: ReadOptions = {}): AsyncGenerator<RecordedRun> {
  const { onProblem = throwErrors, onFile } = parseOptions(optionsSchema, options);
  return (async function* () {
    const files = await findFiles([paths].flat());
    const timesSeen = new Map<string, number>();
    for (const [index, file] of files.entries()) {
      onFile?.(file.path, index, files.length);
      for await (const found of runsOrProblems(file)) {
        if ("kind" in found) {
          onProblem(found);
          continue;
        }
        yield { ...found, id: unusedId(found.id || idFromContent(found), timesSeen), file: file.path };
      }
    }
  })();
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

async function* runsOrProblems({ path: file, named, error }: FoundFile): AsyncGenerator<FoundRun | Problem> {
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
      if (run.calls.length === 0) continue;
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
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return "not UTF-8 text (a gzip file's name must end in .gz)";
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
