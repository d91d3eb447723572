import { AsyncResource } from "node:async_hooks";
import { Worker } from "node:worker_threads";
import { messageOf } from "@rb/types/internal";
import pLimit from "p-limit";
import { compiledEngine } from "./compiled-engine.js";
import {
  type ExecRequest,
  type ExecResult,
  type FromWorker,
  type Job,
  type ToWorker,
  timeoutMessage,
} from "./protocol.js";
import type { ScanArguments, ScanName, ScanResult } from "./scans.js";

/** Through `dist`, so that it is also found when this file runs from source. */
const WORKER_FILE = new URL("../../dist/sandbox/worker.js", import.meta.url);
/** The worker stops code itself. Only a built-in that does not check the clock runs on, and ends with the worker. */
const GRACE_MS = 1_000;
const IDLE_MS = 30 * 60_000;
/** Room for the engine's own stack check to trip before the thread's does. */
const STACK_MB = 64;

export type AskHandler = (prompt: string, slice: string, signal: AbortSignal) => Promise<string>;

/** A worker thread that runs a session's code and searches, one at a time, and is replaced when it must be. */
export class Sandbox {
  readonly #oneAtATime = pLimit(1);
  #worker?: Worker;
  #heldText?: string;
  #hasVariables = false;
  #variables: readonly string[] = [];
  #lostVariables = false;
  #idleTimer?: NodeJS.Timeout;

  constructor(private readonly memoryMb: number) {}

  /** Whether the REPL is known to have this variable. It does not start one to find out. */
  hasVariable(name: string): boolean {
    return this.#variables.includes(name);
  }

  /** Whether the REPL has lost its variables since this was last asked. */
  takeLostVariables(): boolean {
    const lost = this.#lostVariables;
    this.#lostVariables = false;
    return lost;
  }

  /** Starts the REPL afresh. `expected` says that the model may remember variables, from another process. */
  forgetVariables(expected: boolean): void {
    if (this.#hasVariables) this.stop();
    this.#lostVariables ||= expected;
  }

  async scan<Name extends ScanName>(
    name: Name,
    text: string,
    args: ScanArguments<Name>,
    { timeoutMs, signal }: { timeoutMs: number; signal?: AbortSignal },
  ): Promise<ScanResult<Name>> {
    const job = { kind: "scan", name, args, timeoutMs } as const;
    return (await this.#oneAtATime(() => this.#run(job, text, signal))) as ScanResult<Name>;
  }

  exec(text: string, request: ExecRequest, onAsk: AskHandler, signal?: AbortSignal): Promise<ExecResult> {
    return this.#oneAtATime(async () => {
      const job = { kind: "exec", request, wasmModule: compiledEngine() } as const;
      const result = (await this.#run(job, text, signal, onAsk)) as ExecResult;
      this.#hasVariables = true;
      // Code that was stopped lists none.
      if (result.variables.length > 0) this.#variables = result.variables;
      if (result.broken) this.stop();
      return result;
    });
  }

  /** Frees the worker. The next job starts another. */
  stop(): void {
    clearTimeout(this.#idleTimer);
    void this.#worker?.terminate();
    this.#lostVariables ||= this.#hasVariables;
    this.#hasVariables = false;
    this.#variables = [];
    this.#worker = undefined;
    this.#heldText = undefined;
  }

  #start(): Worker {
    const options = { workerData: this.memoryMb, env: {}, execArgv: [], resourceLimits: { stackSizeMb: STACK_MB } };
    // An error with no listener would end the process. The job under way learns of it from the exit.
    return new Worker(WORKER_FILE, options).on("error", () => {});
  }

  async #run(job: Job, text: string, signal?: AbortSignal, onAsk?: AskHandler): Promise<unknown> {
    signal?.throwIfAborted();
    clearTimeout(this.#idleTimer);
    this.#worker ??= this.#start();
    const worker = this.#worker;
    const send = (message: ToWorker): void => worker.postMessage(message);
    const timeoutMs = job.kind === "exec" ? job.request.timeoutMs : job.timeoutMs;
    const ended = new AbortController();
    let watchdog: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const kill = (reason: unknown): void => {
          if (this.#worker === worker) this.stop();
          reject(reason);
        };
        // Bound, so that sub-queries run in the caller's async context (its tracing), not in the worker's first one.
        const onMessage = AsyncResource.bind((message: FromWorker) => {
          if (message.kind === "done") resolve(message.result);
          else if (message.kind === "failed") reject(new Error(message.message));
          else if (message.kind === "started") {
            watchdog = setTimeout(() => kill(new Error(timeoutMessage(timeoutMs))), timeoutMs + GRACE_MS);
          } else {
            onAsk?.(message.prompt, message.slice, ended.signal).then(
              (text) => send({ kind: "answer", id: message.id, ok: true, text }),
              (error) => send({ kind: "answer", id: message.id, ok: false, text: messageOf(error) }),
            );
          }
        });
        const onError = (error: Error) => kill(new Error(`The sandbox crashed: ${error.message}`));
        const onExit = () => kill(new Error("The sandbox was closed."));
        worker.on("message", onMessage).on("error", onError).on("exit", onExit).ref();
        signal?.addEventListener("abort", () => kill(signal.reason), { signal: ended.signal });
        ended.signal.addEventListener("abort", () => {
          worker.off("message", onMessage).off("error", onError).off("exit", onExit).unref();
        });
        send(text === this.#heldText ? job : { ...job, text });
        this.#heldText = text;
      });
    } finally {
      clearTimeout(watchdog);
      ended.abort(new Error("The code that asked has ended."));
      if (this.#worker) this.#idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }
}
