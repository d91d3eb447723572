import { isDatabase, readOpenCodeDatabase } from "./files/read-opencode-database.js";
import { type JsonRecord, type ParsedRecord, readRecords } from "./files/read-records.js";
import { LimitError, TranscriptError, UnknownFormatError } from "./files/transcript-error.js";
import type { FoundRun, Warn } from "./formats/format.js";
import { documentFormatOf, logFormatOf } from "./formats/known-formats.js";
import { openCodeExport } from "./formats/opencode.js";
import { Log } from "./log.js";

export interface FileReports {
  /** Something was left out, and the runs are still of use. */
  readonly warn: Warn;
  /** A run could not be read. The file's other runs follow. */
  readonly fail: (message: string) => void;
}

/** Past this many, a file is refused instead of reported line by line. */
const MAX_BAD_LINES = 100;
const NOT_JSON = "not valid JSON";

/** The runs in one file. Throws if the file as a whole cannot be read. */
export async function* readFile(path: string, reports: FileReports): AsyncGenerator<FoundRun> {
  if (isDatabase(path)) return yield* readDatabase(path, reports);
  const file = new FileReader(reports);
  // A line that stops early is the end of an unfinished file, unless another follows it.
  let cut: Extract<JsonRecord, { status: "cut" }> | undefined;
  for await (const record of readRecords(path)) {
    if (cut) file.reject(cut.line, NOT_JSON);
    cut = record.status === "cut" ? record : undefined;
    if (record.status === "whole") yield* file.read(record);
    else if (record.status === "invalid") file.reject(record.line, NOT_JSON);
  }
  if (cut) yield* file.salvage(cut);
  yield* file.finish();
}

async function* readDatabase(path: string, { warn, fail }: FileReports): AsyncGenerator<FoundRun> {
  for await (const { id, exported } of readOpenCodeDatabase(path)) {
    try {
      yield* openCodeExport.read(exported(), warn).map((run) => ({ ...run, part: id }));
    } catch (error) {
      if (!(error instanceof TranscriptError || error instanceof SyntaxError)) throw error;
      fail(`session ${id}: ${error.message}`);
    }
  }
}

/** The first line that any format recognises settles whether the file is one log, or a run a line. */
class FileReader {
  readonly #reports: FileReports;
  #log: Log | undefined;
  #documents = 0;
  #badLines = 0;
  /** Bad lines are kept back until the file proves to be a transcript. */
  readonly #keptBack: { line: number; cause: string }[] = [];

  constructor(reports: FileReports) {
    this.#reports = reports;
  }

  get #recognised(): boolean {
    return this.#log !== undefined || this.#documents > 0;
  }

  read(record: ParsedRecord): FoundRun[] {
    const { value, line } = record;
    const { warn, fail } = this.#reports;
    const format = this.#log ? undefined : documentFormatOf(value);
    if (format) this.#documents++;
    const logFormat = this.#recognised ? undefined : logFormatOf(value);
    if (logFormat) this.#log = new Log(logFormat, warn);
    const isFirstRun = this.#documents === 1 && this.#badLines === 0;
    if (this.#recognised) for (const bad of this.#keptBack.splice(0)) this.#report(bad.line, bad.cause);
    try {
      if (format) {
        return format.read(value, warn).map((run) => (isFirstRun ? run : { ...run, part: run.part ?? `line ${line}` }));
      }
      if (this.#log) this.#log.add(record);
      else throw new TranscriptError("not a run, or part of one");
    } catch (error) {
      if (!(error instanceof TranscriptError) || error instanceof LimitError) throw error;
      if (format && isFirstRun) fail(error.message);
      else this.reject(line, error.message);
    }
    return [];
  }

  reject(line: number, cause: string): void {
    if (++this.#badLines > MAX_BAD_LINES) {
      throw this.#recognised ? new LimitError(`more than ${MAX_BAD_LINES} lines cannot be read`) : this.#refusal();
    }
    if (this.#recognised) this.#report(line, cause);
    else this.#keptBack.push({ line, cause });
  }

  /** Reads what there is of the file's last line. */
  salvage(record: ParsedRecord): FoundRun[] {
    const holdsMessages = !this.#log && documentFormatOf(record.value) !== undefined;
    if (holdsMessages || this.#recognised) this.#reports.warn("the file is cut off, so it is replayed up to the cut");
    else if (this.#badLines === 0) throw new TranscriptError("cut off before its first whole message");
    return holdsMessages ? this.read(record) : [];
  }

  finish(): FoundRun[] {
    if (!this.#recognised) throw this.#refusal();
    return this.#log?.reader.finish() ?? [];
  }

  #report(line: number, cause: string): void {
    if (this.#log) this.#reports.warn(`left out line ${line}: ${cause}`);
    else this.#reports.fail(`line ${line}: ${cause}`);
  }

  #refusal(): Error {
    const [first] = this.#keptBack;
    return first?.cause === NOT_JSON
      ? new TranscriptError(`${NOT_JSON} at line ${first.line}`)
      : new UnknownFormatError();
  }
}
