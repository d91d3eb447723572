import { EventEmitter, once } from "node:events";
import { createInterface, type Interface } from "node:readline/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** Lines that arrive this close together were pasted, and make one message. */
const PASTE_MS = 30;

/** The user's typing: messages, answers to questions, and Ctrl-C. */
export class Keyboard {
  onInterrupt = (): void => {};
  readonly #lines: Interface;
  readonly #typed: string[] = [];
  readonly #changes = new EventEmitter();
  readonly #closed = new AbortController();

  constructor(output: NodeJS.WriteStream) {
    this.#lines = createInterface({ input: process.stdin, output, prompt: "" })
      .on("SIGINT", () => this.onInterrupt())
      .on("line", (line) => {
        this.#typed.push(line);
        this.#changes.emit("change");
      })
      .on("close", () => {
        this.#closed.abort();
        this.#changes.emit("change");
      });
  }

  /** Null once input has ended. */
  async message(prompt: string): Promise<string | null> {
    if (this.#typed.length === 0 && !this.#closed.signal.aborted) {
      this.#lines.setPrompt(prompt);
      this.#lines.prompt(true);
      await once(this.#changes, "change");
      this.#lines.setPrompt("");
      await sleep(PASTE_MS);
    }
    return this.#typed.length > 0 ? this.#typed.splice(0).join("\n") : null;
  }

  /** Only what is typed after the question counts. */
  async answer(question: string, signal: AbortSignal): Promise<string> {
    if (this.#closed.signal.aborted) return "";
    this.clearLine();
    const answer = await this.#lines
      .question(question, { signal: AbortSignal.any([signal, this.#closed.signal]) })
      .catch(() => "");
    signal.throwIfAborted();
    return answer;
  }

  /** Drops what is typed but not sent, and says whether there was any. */
  clearLine(): boolean {
    if (this.#lines.line === "") return false;
    for (const name of ["e", "u"]) this.#lines.write(null, { ctrl: true, name });
    return true;
  }

  close(): void {
    this.#lines.close();
  }
}
