// What the screen shows, each as a function from the terminal's width to lines that fit it.
import { Markdown, truncateToWidth, visibleWidth, wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { printable } from "@rb/text/internal";
import { dollars } from "../../../terminal/figures.js";
import { oneLine } from "../../../terminal/layout.js";
import type { Status } from "../conversation.js";
import { diffStyle, type Style, spelledOut, type Todo } from "../turn-view.js";
import { markdownTheme, paint } from "./theme.js";

export type Block = (width: number) => string[];

const OUTPUT_LINES = 6;
const TODO_LINES = 6;
const MESSAGE_LINES = 12;
/** The argument that says most about a call comes first. */
const MAIN_ARGUMENTS = ["command", "pattern", "file_path", "path", "code", "query", "description"];

const plain = (text: string): string => printable(text).replaceAll("\t", "    ");
/** The library ends the process at a line that is too wide. */
export const fit = (line: string, width: number): string =>
  visibleWidth(line) > width ? truncateToWidth(line, width, "…") : line;

export const textBlock =
  (text: string, style: Style): Block =>
  (width) =>
    wrapTextWithAnsi(plain(text), width).map((line) => paint(style, line));

export const diffBlock =
  (text: string): Block =>
  (width) =>
    spelledOut(text)
      .split("\n")
      .flatMap((line) => textBlock(line, diffStyle(line))(width));

export const replyBlock =
  (text: string): Block =>
  (width) => ["", ...new Markdown(plain(text), 0, 0, markdownTheme).render(width).map((line) => line.trimEnd())];

export function messageBlock(text: string): Block {
  const lines = text.split("\n");
  const more = lines.length > MESSAGE_LINES ? [`(and ${lines.length - MESSAGE_LINES} more lines)`] : [];
  const shown = textBlock([...lines.slice(0, MESSAGE_LINES), ...more].join("\n"), "bold");
  return (width) => ["", ...shown(width - 2).map((line, index) => (index === 0 ? paint("cyan", "> ") : "  ") + line)];
}

export function callBlock(name: string, args: Readonly<Record<string, unknown>>, indent: string): Block {
  const main = MAIN_ARGUMENTS.flatMap((key) => (typeof args[key] === "string" ? [args[key]] : []));
  const about = main.length > 0 || Object.keys(args).length === 0 ? main.join("  ") : JSON.stringify(args);
  return (width) => [indent + paint("cyan", oneLine(`● ${name} ${about}`, width - indent.length))];
}

export function resultBlock(text: string, failed: boolean, indent: string): Block {
  const [first = "", ...rest] = text.trim().split("\n");
  const more = rest.length > 0 ? ` (+${rest.length} lines)` : "";
  return (width) => [
    `${indent}  ${paint(failed ? "red" : "dim", oneLine(first, width - indent.length - more.length - 2) + more)}`,
  ];
}

/** The end of what a command printed. A progress bar redraws its line after a carriage return. */
export function outputBlock(text: string, indent = ""): Block {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const shown = lines.slice(-OUTPUT_LINES).map((line) => line.trimEnd().split("\r").at(-1)?.slice(0, 1_000) ?? "");
  const rows = lines.length > OUTPUT_LINES ? ["…", ...shown] : shown;
  return (width) => rows.map((line) => paint("dim", fit(`${indent}  │ ${plain(line)}`, width)));
}

/** A long plan is shown from just before its first open step. */
export function todosBlock(todos: readonly Todo[]): Block {
  const looks = { completed: ["[x]", "dim"], in_progress: ["[>]", "bold"], pending: ["[ ]", "reset"] } as const;
  const firstOpen = todos.findIndex(({ status }) => status !== "completed");
  const from = Math.max(0, Math.min(firstOpen - 1, todos.length - TODO_LINES));
  const done = todos.filter(({ status }) => status === "completed").length;
  return (width) => [
    "",
    paint("dim", `Plan: ${done} of ${todos.length} done`),
    ...todos
      .slice(from, from + TODO_LINES)
      .map(({ content, status }) => paint(looks[status][1], oneLine(`${looks[status][0]} ${content}`, width))),
  ];
}

const tokens = new Intl.NumberFormat("en-US", { notation: "compact" });

export function statusBlock({ model, costUsd, priceAssumed, contextTokens, contextWindow }: Status): Block {
  const share = contextWindow
    ? ` of ${tokens.format(contextWindow)} (${Math.round((100 * contextTokens) / contextWindow)}%)`
    : " tokens";
  const context = contextTokens > 0 ? [`context ${tokens.format(contextTokens)}${share}`] : [];
  const cost = costUsd === null ? "cost unknown" : dollars(costUsd) + (priceAssumed ? " (assumed)" : "");
  return (width) => [paint("dim", oneLine([cost, ...context, model].join(" · "), width))];
}
