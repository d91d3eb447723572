import { oneLine } from "./layout.js";

const REDRAW_MS = 250;
const LOG_MS = 5000;

/** Shows on standard error that long work goes on: in place on a terminal, and as an occasional line elsewhere. */
export class Progress {
  #shownAt = performance.now();
  #onScreen = false;

  update(describe: () => string): void {
    const { isTTY, columns } = process.stderr;
    if (performance.now() - this.#shownAt < (isTTY ? REDRAW_MS : LOG_MS)) return;
    this.clear();
    process.stderr.write(oneLine(describe(), (columns || 200) - 1) + (isTTY ? "" : "\n"));
    this.#shownAt = performance.now();
    this.#onScreen = isTTY;
  }

  /** Call this before printing anything else. */
  clear(): void {
    if (!this.#onScreen) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    this.#onScreen = false;
  }
}
