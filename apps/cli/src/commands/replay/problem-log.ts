import type { Problem } from "@rb/replay";
import { printable } from "@rb/text/internal";
import { counted } from "../../terminal/figures.js";
import type { Progress } from "../../terminal/progress.js";

/** A project's folder can hold thousands of other files. */
const MAX_SKIPS_SHOWN = 3;
/** A year of logs can repeat one warning for hundreds of files. */
const MAX_WARNINGS_SHOWN = 3;

/** Collects what could not be read, and says so on standard error. */
export class ProblemLog {
  readonly problems: Problem[] = [];
  readonly #progress: Progress;

  readonly #namesSkipped: boolean;
  #warnings = 0;

  constructor(progress: Progress, { namesSkipped }: { namesSkipped: boolean }) {
    this.#namesSkipped = namesSkipped;
    this.#progress = progress;
  }

  /** An error waits for `finish`, so that it is the last thing on the screen. */
  add(problem: Problem): void {
    this.problems.push(problem);
    if (problem.kind === "warning" && ++this.#warnings <= MAX_WARNINGS_SHOWN)
      this.#print(`warning: ${problem.file}: ${problem.message}`);
  }

  /** Names the skipped files and the errors. It throws the last error, which makes the command fail. */
  finish(): void {
    const unshown = this.#warnings - MAX_WARNINGS_SHOWN;
    if (unshown > 0) this.#print(`${counted(unshown, "more warning")} (--json lists them)`);
    const skipped = this.problems.filter(({ kind }) => kind === "skipped" && this.#namesSkipped);
    for (const { file, message } of skipped.slice(0, MAX_SKIPS_SHOWN)) this.#print(`skipped ${file}: ${message}`);
    const unnamed = skipped.length - MAX_SKIPS_SHOWN;
    if (unnamed > 0) this.#print(`skipped ${counted(unnamed, "more file")} with no transcript (--json lists them)`);
    const errors = this.problems
      .filter(({ kind }) => kind === "error")
      .map(({ file, message }) => `${file}: ${message}`);
    const last = errors.pop();
    for (const error of errors) this.#print(error);
    if (last) throw new Error(last);
  }

  #print(text: string): void {
    this.#progress.clear();
    process.stderr.write(`rb: ${printable(text).replaceAll("\n", " ")}\n`);
  }
}
