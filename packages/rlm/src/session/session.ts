import { head, preview } from "@rb/text";
import { hashText } from "@rb/text/internal";
import { messageOf } from "@rb/types/internal";
import pLimit from "p-limit";
import { readText } from "../files/read-text.js";
import type { RlmFiles } from "../files/rlm-files.js";
import type { Settings } from "../options.js";
import type { ExecResult } from "../sandbox/protocol.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { ScanArguments, ScanName, ScanResult } from "../sandbox/scans.js";
import { Contexts } from "./contexts.js";
import { checkPack, type MemoryPack, PACK_FORMAT, PACK_VERSION } from "./memory-pack.js";
import { Notebook } from "./notebook.js";
import type { RlmSession } from "./rlm-session.js";
import { SubQueryBudget } from "./sub-query-budget.js";

const MAX_CODE_CHARS = 200_000;
const CRASHED = { printed: "", cut: false, broken: true, variables: [], appended: "", citations: [] };

export interface CodeRun extends ExecResult {
  /** The labels of what the code cited. */
  readonly cited: readonly string[];
  readonly lostVariables: boolean;
}

/** What a loop works on. */
export interface Question {
  readonly query: string;
  readonly context: string;
  readonly model: (prompt: string) => Promise<string>;
  readonly signal: AbortSignal;
}

/** Answers a question by running code in a session, and closes it. A recursive sub-query is one. */
export type Loop = (session: Session, question: Question) => Promise<string>;

export class Session implements RlmSession {
  contexts: Contexts;
  notebook = new Notebook();
  answer?: string;
  readonly #sandbox: Sandbox;
  readonly #oneAtATime = pLimit(1);

  constructor(
    readonly settings: Settings,
    private readonly runLoop: Loop,
    readonly budget = new SubQueryBudget(settings),
    private readonly depth = 0,
  ) {
    this.contexts = new Contexts(settings.maxContextChars);
    this.#sandbox = new Sandbox(settings.sandboxMemoryMb);
  }

  get files(): RlmFiles {
    if (!this.settings.files) throw new Error('There are no files to use: set the "files" option.');
    return this.settings.files;
  }

  load(contextId: string, text: string, source = "text"): string {
    this.contexts.set({ id: contextId, source, text });
    return `Loaded ${this.contexts.describe(contextId)}`;
  }

  async loadFile(contextId: string, path: string): Promise<string> {
    const { text, isExact } = await readText(this.files, path);
    const loaded = this.load(contextId, text, path);
    return isExact ? loaded : `${loaded} Some bytes are not UTF-8 and read as \\uFFFD, so a search can miss words.`;
  }

  autoLoad(toolName: string, result: string): string {
    const { autoLoadThreshold, autoLoadPreviewChars } = this.settings;
    if (autoLoadThreshold === 0 || result.length <= autoLoadThreshold) return result;
    const start = `It starts:\n${head(result, autoLoadPreviewChars)}`;
    try {
      const loaded = this.load(`${head(toolName, 64)}_${hashText(result).slice(0, 8)}`, result, toolName);
      return `The result is long. ${loaded}\nRead it with peek_context, search_context or exec_code. ${start}`;
    } catch (error) {
      return `The result has ${result.length} characters, and could not be kept. ${messageOf(error)} ${start}`;
    }
  }

  takeAnswer(): string | undefined {
    const { answer } = this;
    this.answer = undefined;
    return answer;
  }

  startQuestion(): void {
    this.budget.used = 0;
    this.answer = undefined;
  }

  snapshot(): MemoryPack {
    const lists = structuredClone({ ...this.notebook });
    return { format: PACK_FORMAT, version: PACK_VERSION, contexts: this.contexts.all(), ...lists };
  }

  restore(pack: MemoryPack): void {
    const checked = checkPack(pack);
    const contexts = new Contexts(this.settings.maxContextChars);
    for (const context of checked.contexts) contexts.set(context);
    this.contexts = contexts;
    this.notebook = new Notebook(checked);
    this.#sandbox.forgetVariables(checked.history.length > 0);
  }

  scan<Name extends ScanName>(
    name: Name,
    text: string,
    args: ScanArguments<Name>,
    signal?: AbortSignal,
  ): Promise<ScanResult<Name>> {
    return this.#sandbox.scan(name, text, args, { timeoutMs: this.settings.searchTimeoutMs, signal });
  }

  /** Runs code with `ctx` set to a context, and records it. A failure of the code is in the result. */
  exec(contextId: string, code: string, signal?: AbortSignal, maxOutputChars?: number): Promise<CodeRun> {
    if (code.length > MAX_CODE_CHARS) throw new Error(`Code can have at most ${MAX_CODE_CHARS} characters.`);
    return this.#oneAtATime(async () => {
      const result = await this.#run(this.contexts.textOrBlank(contextId), code, signal, maxOutputChars);
      if (result.appended) this.contexts.append(contextId, result.appended);
      const cited = result.citations.map((cite) => this.notebook.addEvidence({ ...cite, contextId, source: "cite" }));
      const output = result.printed + (result.value ?? "");
      this.notebook.addExecution({ contextId, code, output, error: result.error }, this.settings.histMaxEntries);
      this.answer = result.final ?? this.answer;
      return { ...result, cited, lostVariables: this.#sandbox.takeLostVariables() };
    });
  }

  hasVariable(name: string): boolean {
    return this.#sandbox.hasVariable(name);
  }

  /** A variable's value as text, and whether it is longer than `maxChars`. */
  async readVariable(name: string, maxChars: number, signal?: AbortSignal): Promise<{ text: string; cut: boolean }> {
    const { variables } = await this.#run("", "", signal);
    if (!variables.includes(name)) {
      throw new Error(`There is no variable "${name}". Variables: ${preview(variables.join(", "), 500) || "none"}.`);
    }
    const { value, cut, error } = await this.#run("", `globalThis[${JSON.stringify(name)}]`, signal, maxChars);
    if (value === undefined) throw new Error(error ?? `The variable "${name}" is undefined.`);
    return { text: value, cut };
  }

  subQuery(prompt: string, slice: string, signal?: AbortSignal): Promise<string> {
    const depth = this.depth + 1;
    if (depth >= this.settings.maxRecursionDepth) {
      return this.budget.call(slice ? `${prompt}\n\n<context>\n${slice}\n</context>` : prompt, signal);
    }
    const loop = (signal: AbortSignal) => {
      const child = new Session({ ...this.settings, enableFinalSentinel: true }, this.runLoop, this.budget, depth);
      return this.runLoop(child, {
        query: prompt,
        context: slice,
        signal,
        model: (text) => this.budget.call(text, signal),
      });
    };
    return this.budget.loop(depth, loop, signal);
  }

  close(): void {
    this.#sandbox.stop();
  }

  async #run(text: string, code: string, signal?: AbortSignal, maxOutputChars?: number): Promise<ExecResult> {
    const { settings } = this;
    const request = {
      code,
      history: JSON.stringify(this.notebook.history),
      timeoutMs: settings.sandboxTimeoutMs,
      searchTimeoutMs: settings.searchTimeoutMs,
      maxOutputChars: maxOutputChars ?? settings.maxOutputChars,
      maxAppendChars: this.contexts.room,
      maxSubQueryChars: settings.maxSubQueryChars,
      subQueriesLeft: this.budget.left,
      allowFinal: settings.enableFinalSentinel,
    };
    try {
      return await this.#sandbox.exec(text, request, (...ask) => this.subQuery(...ask), signal);
    } catch (error) {
      signal?.throwIfAborted();
      return { ...CRASHED, error: messageOf(error) };
    }
  }
}
