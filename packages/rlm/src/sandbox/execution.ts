import { head } from "@rb/text";
import { type Ask, type Citation, type ExecRequest, type ExecResult, timeoutMessage } from "./protocol.js";
import { runScan } from "./run-scan.js";
import { type ScanName, scans } from "./scans.js";

/** Output past the cap is dropped. Code that goes on to print this many times more is stopped. */
const MAX_DROPPED_PRINTS = 10_000;
const MAX_CITATIONS = 100;
const MAX_FINAL_CHARS = 1_000_000;
/** Slices wait in the host's memory for their turn. */
const MAX_SLICE_CHARS = 250_000_000;

/** Ids never repeat, so that a late answer to an earlier execution is ignored. */
let lastAskId = 0;

/** One run of code: what it may ask of the host, and the limits on that. Every argument comes from untrusted code. */
export class Execution {
  readonly waiting = new Set<number>();
  outcome?: { value?: string; error?: string; variables: string[] };
  #text: string;
  #printed = "";
  #dropped = 0;
  #cut = false;
  #appended = "";
  #asked = 0;
  #sliceChars = 0;
  #breach?: string;
  #final?: string;
  readonly #citations: Citation[] = [];
  readonly #deadline: number;

  constructor(
    text: string,
    private readonly request: ExecRequest,
    private readonly ask: (ask: Ask) => void,
  ) {
    this.#text = text;
    this.#deadline = performance.now() + request.timeoutMs;
  }

  /** The context, with what the code has appended. */
  get text(): string {
    return this.#text;
  }

  get msLeft(): number {
    return this.#deadline - performance.now();
  }

  /** Why the code must stop, if it must. Code cannot catch this. */
  get breach(): string | undefined {
    return this.#breach ?? (this.msLeft <= 0 ? timeoutMessage(this.request.timeoutMs) : undefined);
  }

  readonly calls = {
    scan: (name: ScanName, text: string | null, ...args: unknown[]) => {
      if (!Object.hasOwn(scans, name)) throw new TypeError("There is no such helper.");
      return runScan(name, text ?? this.#text, args, Math.min(this.request.searchTimeoutMs, this.msLeft + 1));
    },
    print: (text: string) => {
      const room = this.request.maxOutputChars - this.#printed.length;
      if (!this.#cut) this.#printed += head(`${text}\n`, room);
      this.#cut ||= text.length >= room;
      if (this.#cut && ++this.#dropped > MAX_DROPPED_PRINTS) {
        this.#stop(`The code was stopped for printing far more than ${this.request.maxOutputChars} characters.`);
      }
    },
    append: (text: string) => {
      if (this.#appended.length + text.length > this.request.maxAppendChars) {
        this.#stop("The code was stopped for appending more than the contexts can hold.");
      }
      this.#appended += text;
      this.#text += text;
    },
    cite: (line: number, snippet: string, note: string) => {
      if (this.#citations.length >= MAX_CITATIONS) throw new RangeError(`One run can cite ${MAX_CITATIONS} times.`);
      this.#citations.push({ line, snippet, note });
    },
    subQueriesLeft: () => this.request.subQueriesLeft - this.#asked,
    ask: (prompt: string, slice: string) => {
      const { subQueriesLeft, maxSubQueryChars } = this.request;
      if (prompt.length > maxSubQueryChars)
        throw new RangeError(`A prompt holds at most ${maxSubQueryChars} characters.`);
      if (this.#asked >= subQueriesLeft) {
        this.#stop(`The code was stopped: the sub-query budget is used up (${subQueriesLeft} were left for it).`);
      }
      this.#sliceChars += slice.length;
      if (this.#sliceChars > MAX_SLICE_CHARS) this.#stop("The code was stopped for giving sub-queries too much text.");
      this.#asked++;
      this.waiting.add(++lastAskId);
      this.ask({ kind: "ask", id: lastAskId, prompt, slice });
      return lastAskId;
    },
    final: (text: string) => {
      if (!this.request.allowFinal) throw new Error("set_final is off. Give the answer with the finalize tool.");
      if (text.length > MAX_FINAL_CHARS) throw new RangeError(`An answer holds at most ${MAX_FINAL_CHARS} characters.`);
      this.#final = text;
    },
    done: (value: string | null, error: string | null, variables: string) => {
      this.outcome = { value: value ?? undefined, error: error ?? undefined, variables: variables.match(/\S+/g) ?? [] };
    },
  };

  #stop(reason: string): never {
    this.#breach ??= reason;
    throw new Error(reason);
  }

  result(failure: string | undefined, broken: boolean): ExecResult {
    const { maxOutputChars } = this.request;
    const { value, error = failure, variables = [] } = failure ? {} : (this.outcome ?? {});
    return {
      printed: this.#printed,
      value: value === undefined ? undefined : head(value, maxOutputChars),
      cut: this.#cut || (value?.length ?? 0) > maxOutputChars,
      error,
      broken,
      variables,
      appended: failure ? "" : this.#appended,
      citations: this.#citations,
      final: error === undefined ? this.#final : undefined,
    };
  }
}
