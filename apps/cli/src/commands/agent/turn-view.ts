import type { styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];

export interface Todo {
  readonly content: string;
  readonly status: "pending" | "in_progress" | "completed";
}

/** An answer to a question of approval, and the word that picks it. Its first letter does too. */
export interface Choice {
  readonly word: string;
  readonly label: string;
}

export interface Question {
  readonly question: string;
  /** The command or the diff. */
  readonly details: string;
  /** The first is the refusal, which is what Enter alone picks. */
  readonly choices: readonly Choice[];
}

/** Shows a turn as it happens. */
export interface TurnView {
  /** The next piece of the model's reply. */
  reply(piece: string): void;
  endReply(): void;
  toolCall(name: string, args: Readonly<Record<string, unknown>>, inSubAgent: boolean): void;
  toolResult(name: string, text: string, failed: boolean, inSubAgent: boolean): void;
  /** The next piece of what a running command prints. */
  commandOutput?(piece: string): void;
  todos?(todos: readonly Todo[]): void;
  line(text: string, style?: Style): void;
  diff(text: string): void;
  /** Undefined when there is no terminal to ask at. */
  ask(question: Question, signal: AbortSignal): Promise<Choice | undefined>;
}

/** A view that also takes the user's messages. */
export interface ChatView extends TurnView {
  /** Null when the user leaves. */
  nextMessage(): Promise<string | null>;
  /** Until the next message is asked for, Ctrl-C calls `interrupt`. */
  working(interrupt: () => void): void;
  /** Shows the end of a saved thread. */
  resumed?(messages: readonly { readonly isUsers: boolean; readonly text: string }[]): void;
  close(): void | Promise<void>;
}

export const diffStyle = (line: string): Style =>
  (({ "+": "green", "-": "red", "@": "cyan" }) as const)[line.charAt(0)] ?? "reset";

/** What is approved must be seen whole, so characters that a terminal would hide or act on are spelled out. */
export const spelledOut = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);

export function choiceTyped(choices: readonly Choice[], typed: string): Choice | undefined {
  const start = typed.trim().toLowerCase();
  return choices.find(({ word }) => word.startsWith(start)) ?? choices[0];
}
