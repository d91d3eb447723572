import type { QuickJSHandle } from "quickjs-emscripten-core";
import { type Engine, startEngine } from "./engine.js";
import { Execution } from "./execution.js";
import type { Answer, Ask, ExecRequest, ExecResult } from "./protocol.js";
import { redeclarable } from "./redeclarable.js";

/** QuickJS's flag for a script with top-level await. Its result is a promise of `{ value }`. */
const ASYNC_SCRIPT = 128;
const JOBS_AT_A_TIME = 100;

/** The engine and its variables, inside the worker. It runs one piece of code at a time. */
export class Repl {
  #engine!: Engine;
  #execution?: Execution;
  #answers: Answer[] = [];
  #wake?: () => void;
  #lastText?: string;

  private constructor(private readonly memoryMb: number) {}

  static async start(wasmModule: object, memoryMb: number): Promise<Repl> {
    const repl = new Repl(memoryMb);
    repl.#engine = await startEngine(wasmModule, memoryMb, (json) => repl.#serve(json));
    repl.#engine.vm.runtime.setInterruptHandler(() => repl.#breach() !== undefined);
    return repl;
  }

  async execute(text: string, request: ExecRequest, ask: (ask: Ask) => void): Promise<ExecResult> {
    const execution = new Execution(text, request, ask);
    let code: string;
    try {
      code = redeclarable(request.code);
    } catch (error) {
      return execution.result(String(error), false);
    }
    this.#execution = execution;
    try {
      this.#begin(code, request, text !== this.#lastText);
      const failure = await this.#runToEnd(execution);
      const { vm, memory } = this.#engine;
      return execution.result(failure, memory.exhausted || vm.runtime.hasPendingJob());
    } catch (error) {
      // The engine itself has failed, in the middle of whatever it was doing.
      return execution.result(this.#breach() ?? `The sandbox crashed: ${String(error)}`, true);
    } finally {
      this.#execution = undefined;
      this.#lastText = execution.text;
    }
  }

  answer(answer: Answer): void {
    if (!this.#execution?.waiting.has(answer.id)) return;
    this.#answers.push(answer);
    this.#wake?.();
  }

  #begin(code: string, { history, maxOutputChars, allowFinal }: ExecRequest, textChanged: boolean): void {
    const { vm } = this.#engine;
    this.#answers = [];
    this.#callGuest("begin", this.#json({ history, maxOutputChars, allowFinal, textChanged }));
    const evaluated = vm.evalCode(code, "code", ASYNC_SCRIPT);
    if (evaluated.error) this.#callGuest("fail", evaluated.error);
    else this.#callGuest("watch", evaluated.value);
  }

  /** Gives the reason, if the code did not come to an end of its own. */
  async #runToEnd(execution: Execution): Promise<string | undefined> {
    const { runtime } = this.#engine.vm;
    for (;;) {
      do runtime.executePendingJobs(JOBS_AT_A_TIME).dispose();
      while (runtime.hasPendingJob() && !this.#breach());
      const breach = this.#breach();
      if (breach || execution.outcome) return breach;
      if (execution.waiting.size === 0) return "The code waits for a promise that nothing will settle.";
      if (this.#answers.length === 0) await this.#nextAnswer(execution.msLeft);
      for (const answer of this.#answers.splice(0)) {
        execution.waiting.delete(answer.id);
        this.#callGuest("settle", this.#json(answer));
      }
    }
  }

  #nextAnswer(timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, timeoutMs + 1);
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }

  #breach(): string | undefined {
    if (this.#engine.memory.exhausted) return `The code was stopped at its memory limit of ${this.memoryMb} MB.`;
    return this.#execution?.breach;
  }

  /** JSON, because the engine's plain strings end at a NUL. Only scalars are taken, whose size is plain to see. */
  #serve(json: string[]): unknown {
    const breach = this.#breach();
    if (breach || !this.#execution) throw new Error(breach);
    if (json.some((value) => /^[[{]/.test(value))) throw new TypeError("Expected text or a number, not an object.");
    const [name, ...args] = json.map((value) => JSON.parse(value) as unknown);
    const call = this.#execution.calls[name as keyof Execution["calls"]];
    return Reflect.apply(call, undefined, args);
  }

  #json(value: unknown): QuickJSHandle {
    return this.#engine.vm.newString(JSON.stringify(value));
  }

  #callGuest(name: "begin" | "watch" | "fail" | "settle", argument: QuickJSHandle): void {
    const { vm, guest } = this.#engine;
    vm.getProp(guest, name).consume((fn) => vm.callFunction(fn, vm.undefined, argument).dispose());
    argument.dispose();
  }
}
