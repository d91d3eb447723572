import { MAX_LOG_CHARS, MAX_LOG_LINES } from "./files/limits.js";
import type { ParsedRecord } from "./files/read-records.js";
import { LimitError, TranscriptError } from "./files/transcript-error.js";
import type { LogFormat, LogReader, Warn } from "./formats/format.js";
import { documentFormatOf, logFormatOf } from "./formats/known-formats.js";

/** Passes a log's lines to its format's reader, up to the limits. */
export class Log {
  readonly #format: LogFormat;
  readonly reader: LogReader;
  #lines = 0;
  #chars = 0;

  constructor(format: LogFormat, warn: Warn) {
    this.#format = format;
    this.reader = format.open(warn);
  }

  add({ value, chars }: ParsedRecord): void {
    this.#chars += chars;
    if (++this.#lines > MAX_LOG_LINES || this.#chars > MAX_LOG_CHARS) {
      throw new LimitError(`over the limit of ${MAX_LOG_LINES} lines and ${MAX_LOG_CHARS / 2 ** 30} GiB for one log`);
    }
    // A reader passes over kinds of line that it does not know, which would hide a run that was joined to this one.
    if (!this.#format.recognises(value) && (logFormatOf(value) ?? documentFormatOf(value))) {
      throw new TranscriptError("it is in another format than the lines above");
    }
    this.reader.add(value);
  }
}
