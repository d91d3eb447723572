import { styleText } from "node:util";
import { preview } from "@rb/text";
import { printable } from "@rb/text/internal";
import type { Keyboard } from "./keyboard.js";

type Style = Parameters<typeof styleText>[0];
const DIFF_STYLES: Record<string, Style> = { "+": "green", "-": "red", "@": "cyan" };

/** What is approved must be seen whole, so characters that a terminal would hide or act on are spelled out. */
const spelledOut = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);

/** Shows a turn as it happens. */
export class TurnView {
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

  toolCall(name: string, args: unknown, inSubAgent: boolean): void {
    this.#oneLine(`${inSubAgent ? "    " : ""}* ${name} `, JSON.stringify(args), "cyan");
  }

  toolResult(text: string, failed: boolean, inSubAgent: boolean): void {
    this.#oneLine(inSubAgent ? "      " : "  ", text, failed ? "red" : "dim");
  }

  line(text: string, style: Style = "dim"): void {
    this.endLine();
    const hasColor = this.output.isTTY && this.output.hasColors();
    this.output.write(`${hasColor ? styleText(style, printable(text), { validateStream: false }) : printable(text)}\n`);
  }

  /** Undefined when there is no terminal to ask at. */
  async approve(question: string, details: string, signal: AbortSignal): Promise<boolean | undefined> {
    if (!this.options.keyboard) return undefined;
    for (const line of spelledOut(details).split("\n")) this.line(line, DIFF_STYLES[line.charAt(0)] ?? "reset");
    return this.options.keyboard.confirm(spelledOut(question), signal);
  }

  endLine(): void {
    if (this.#isMidLine) this.output.write("\n");
    this.#isMidLine = false;
  }

  #oneLine(start: string, text: string, style: Style): void {
    this.line(start + preview(text, Math.max(20, (this.output.columns || 120) - start.length)), style);
  }
}
