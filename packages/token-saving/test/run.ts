import {
  type Fold,
  makeReadOutputTool,
  type SavingInput,
  type SavingResult,
  TokenSaver,
  type TokenSavingOptions,
} from "@rb/token-saving";
import type { ToolMessage, TranscriptMessage } from "@rb/types";

export const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

/** A word that no other number gives, without digits. */
export const word = (number: number): string =>
  number.toString().replace(/\d/g, (digit) => "bcdfghjklm"[Number(digit)] as string);

export const sourceCode = (functions: number, prefix = "load"): string =>
  lines(functions, (n) =>
    [
      `def ${prefix}_${word(n)}(path, strict):`,
      ...Array.from({ length: 8 }, (_, step) => `    value = combine(value, path, strict, "${prefix}", ${n}, ${step})`),
      `    return ${prefix}_helper_${word(n)}(value)\n`,
    ].join("\n"),
  );

export const passingLog = (count: number): string =>
  lines(count, (n) => `tests/test_api.py::test_case_${n} PASSED [${n % 100}%]`);

const inputFor = (messages: readonly TranscriptMessage[], rest: Partial<SavingInput> = {}): SavingInput => ({
  messages,
  shortened: new Map(),
  sent: messages.findLastIndex(({ role }) => role === "assistant") + 1,
  canFold: true,
  bound: false,
  canRestore: true,
  rates: { read: 0.1, write: 1.25 },
  cacheExpired: false,
  earlyExitSent: false,
  ...rest,
});

interface StepOptions extends Pick<ToolMessage, "locked" | "isError" | "hasOtherContent"> {
  thought?: string;
  signed?: boolean;
}

/** Plays an agent, and keeps the record as the core does. */
export class Run {
  readonly messages: TranscriptMessage[] = [{ role: "user", text: "Fix the failing test." }];
  readonly shortened = new Map<number, string>();
  readonly leftOut = new Set<number>();
  readonly withoutThinking = new Set<number>();
  readonly folds: Fold[] = [];
  readonly errors: unknown[] = [];
  readonly saver: TokenSaver;

  constructor(
    options: TokenSavingOptions = {},
    readonly request: Partial<SavingInput> = {},
  ) {
    this.saver = new TokenSaver(options, (error) => this.errors.push(error));
  }

  /** Adds a call and its result. A string is a shell command. */
  add(
    call: string | { name: string; input: unknown },
    text: string,
    { thought = "", signed = false, ...result }: StepOptions = {},
  ): void {
    const id = `call-${this.messages.length}`;
    const toolCall = typeof call === "string" ? { id, name: "bash", input: { command: call } } : { id, ...call };
    this.messages.push(
      { role: "assistant", text: thought, toolCalls: [toolCall], hasSignedThinking: signed },
      { role: "tool", callId: id, text, ...result },
    );
  }

  input(rest: Partial<SavingInput> = {}): SavingInput {
    const record = {
      shortened: new Map(this.shortened),
      leftOut: new Set(this.leftOut),
      withoutThinking: new Set(this.withoutThinking),
    };
    return inputFor([...this.messages], { ...record, ...this.request, ...rest });
  }

  async plan(rest: Partial<SavingInput> = {}): Promise<SavingResult> {
    const result = await this.saver.plan(this.input(rest));
    for (const { index, text } of result.edits) this.shortened.set(index, text);
    for (const index of result.fold?.leftOut ?? []) this.leftOut.add(index);
    for (const index of result.fold?.withoutThinking ?? []) this.withoutThinking.add(index);
    if (result.fold) this.folds.push(result.fold);
    return result;
  }

  /** One step. Gives what the model sees of its result. */
  async step(...step: Parameters<Run["add"]>): Promise<string> {
    this.add(...step);
    await this.plan();
    return this.sent(this.messages.length - 1);
  }

  async idle(steps: number): Promise<void> {
    for (let step = 0; step < steps; step++) await this.step(`echo ${this.messages.length}`, `${this.messages.length}`);
  }

  /** The agent gives its final reply, and the user speaks again. */
  nextTurn(request = "Now the next thing.", { signed = false } = {}): void {
    const reply = { role: "assistant", text: "Done.", toolCalls: [], hasSignedThinking: signed } as const;
    this.messages.push(reply, { role: "user", text: request });
  }

  /** All the text that the model gets. */
  get inView(): string {
    return this.messages.flatMap((_, index) => (this.leftOut.has(index) ? [] : this.sent(index))).join("\n");
  }

  async restore(handle: string, part: { from?: number; to?: number; match?: string } = {}): Promise<string> {
    return await makeReadOutputTool(() => this.messages).run({ handle, ...part });
  }

  sent(index: number): string {
    return this.shortened.get(index) ?? this.messages[index]?.text ?? "";
  }
}

export const numbered = (text: string, first = 1): string =>
  text.replace(/^/gm, () => `${String(first++).padStart(6)}\t`);

export const handleIn = (sent: string): string => /read_output ([\w-]+)/.exec(sent)?.[1] ?? "none";
