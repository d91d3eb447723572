import { head } from "@rb/text";
import type { Change } from "./deed.js";

const MAX_CHANGED_LINES = 6;
const SIDE_CHARS = 140;
/** Room for the indentation too. */
const QUOTED_CHARS = 220;

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => line !== "" && !/^\s*(?:#|\/\/)/.test(line));

/** Code keeps its lines, and their indentation from each other. */
function codeOf(lines: readonly string[]): string {
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
  return lines.map((line) => line.slice(indent)).join("\n");
}

export const quoted = (code: string, chars: number): string =>
  `\`${code.length > chars ? `${head(code, chars - 1)}…` : code}\``;

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((line, index) => line.trim() !== b[index]?.trim());
  return differs < 0 ? a.length : differs;
}

/** An edit, as the one stretch of lines that it took out and put in. */
export function editOf(path: string, before: string, after: string): Change {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const start = sharedStart(old, fresh);
  const end = sharedStart(old.slice(start).reverse(), fresh.slice(start).reverse());
  const removed = old.slice(start, old.length - end);
  const added = fresh.slice(start, fresh.length - end);
  const quote = (lines: string[]) => quoted(codeOf(lines), QUOTED_CHARS);
  const what =
    removed.length === 0
      ? `add ${quote(added)}`
      : added.length === 0
        ? `remove ${quote(removed)}`
        : `replace ${quote(removed)} with ${quote(added)}`;
  const size = Math.max(added.length, removed.length);
  const quotable =
    size > 0 && size <= MAX_CHANGED_LINES && added.map((line) => line.trim()).join(" ").length <= SIDE_CHARS;
  return { kind: "edit", paths: [path], summary: quotable ? `in ${baseName(path) || "the file"}, ${what}` : null };
}

/** What a run has written so far. Agents often write a whole file again to change one line of it. */
export class FileTexts {
  readonly #texts = new Map<string, string>();

  write(path: string, text: string): Change {
    const before = this.#texts.get(baseName(path)) ?? "";
    this.#texts.set(baseName(path), text);
    return editOf(path, before, text);
  }
}
