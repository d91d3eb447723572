import { type SavingInput, type SavingResult, TokenSaver, type TokenSavingOptions } from "@rb/token-saving";
import type { TranscriptMessage } from "@rb/types";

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

export const inputFor = (messages: readonly TranscriptMessage[], rest: Partial<SavingInput> = {}): SavingInput => ({
  messages,
  shortened: new Map(),
  sent: Math.max(
    0,
    messages.findLastIndex(({ role }) => role === "assistant"),
  ),
  bound: false,
  canRestore: true,
  rates: { read: 0.1, write: 1.25 },
  cacheExpired: false,
  earlyExitSent: false,
  ...rest,
});

/** Plays an agent, and keeps the record as the core does. */
export class Run {
  readonly messages: TranscriptMessage[] = [{ role: "user", text: "Fix the failing test." }];
  readonly shortened = new Map<number, string>();
  readonly errors: unknown[] = [];
  readonly saver: TokenSaver;

  constructor(
    options: TokenSavingOptions = {},
    readonly request: Partial<SavingInput> = {},
  ) {
    this.saver = new TokenSaver(options, (error) => this.errors.push(error));
  }

  /** Adds a call and its result. A string is a shell command. */
  add(call: string | { name: string; input: unknown }, text: string, { thought = "", locked = false } = {}): void {
    const id = `call-${this.messages.length}`;
    const toolCall = typeof call === "string" ? { id, name: "bash", input: { command: call } } : { id, ...call };
    this.messages.push(
      { role: "assistant", text: thought, toolCalls: [toolCall] },
      { role: "tool", callId: id, text, locked },
    );
  }

  input(rest: Partial<SavingInput> = {}): SavingInput {
    return inputFor([...this.messages], { shortened: new Map(this.shortened), ...this.request, ...rest });
  }

  async plan(rest: Partial<SavingInput> = {}): Promise<SavingResult> {
    const result = await this.saver.plan(this.input(rest));
    for (const { index, text } of result.edits) this.shortened.set(index, text);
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

  sent(index: number): string {
    return this.shortened.get(index) ?? this.messages[index]?.text ?? "";
  }
}
