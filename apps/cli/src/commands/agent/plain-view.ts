import { styleText } from "node:util";
import { preview } from "@rb/text";
import { printable } from "@rb/text/internal";
import type { Keyboard } from "./keyboard.js";
import {
  type ChatView,
  type Choice,
  choiceTyped,
  diffStyle,
  type Question,
  type Style,
  spelledOut,
} from "./turn-view.js";

/** Shows a turn line by line: for `--message`, and for a chat whose output is not a full terminal. */
export class PlainView implements ChatView {
  #isMidLine = false;

  constructor(
    private readonly output: NodeJS.WriteStream,
    private readonly options: { readonly showReplies: boolean; readonly keyboard?: Keyboard },
  ) {}

  reply(piece: string): void {
    if (!this.options.showReplies || piece === "") return;
    this.output.write(printable(piece));
    this.#isMidLine = !piece.endsWith("\n");
  }

  endReply(): void {
    if (this.#isMidLine) this.output.write("\n");
    this.#isMidLine = false;
  }

  toolCall(name: string, args: unknown, inSubAgent: boolean): void {
    this.#oneLine(`${inSubAgent ? "    " : ""}* ${name} `, JSON.stringify(args), "cyan");
  }

  toolResult(_name: string, text: string, failed: boolean, inSubAgent: boolean): void {
    this.#oneLine(inSubAgent ? "      " : "  ", text, failed ? "red" : "dim");
  }

  line(text: string, style: Style = "dim"): void {
    this.endReply();
    const hasColor = this.output.isTTY && this.output.hasColors();
    this.output.write(`${hasColor ? styleText(style, printable(text), { validateStream: false }) : printable(text)}\n`);
  }

  diff(text: string): void {
    for (const line of spelledOut(text).split("\n")) this.line(line, diffStyle(line));
  }

  async ask({ question, details, choices }: Question, signal: AbortSignal): Promise<Choice | undefined> {
    const { keyboard } = this.options;
    if (!keyboard) return undefined;
    this.diff(details);
    return choiceTyped(choices.slice(0, 2), await keyboard.answer(`${spelledOut(question)} [y/N] `, signal));
  }

  async nextMessage(): Promise<string | null> {
    const { keyboard } = this.options;
    if (!keyboard) return null;
    keyboard.onInterrupt = () => keyboard.clearLine() || keyboard.close();
    return keyboard.message("> ");
  }

  working(interrupt: () => void): void {
    if (this.options.keyboard) this.options.keyboard.onInterrupt = interrupt;
  }

  close(): void {
    this.options.keyboard?.close();
  }

  #oneLine(start: string, text: string, style: Style): void {
    this.line(start + preview(text, Math.max(20, (this.output.columns || 120) - start.length)), style);
  }
}
