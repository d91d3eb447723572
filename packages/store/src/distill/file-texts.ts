import { preview } from "@rb/text";
import type { Change } from "./deed.js";

const MAX_CHANGED_LINES = 6;
const SIDE_CHARS = 140;

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !/^(?:#|\/\/)/.test(line));

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((line, index) => line !== b[index]);
  return differs < 0 ? a.length : differs;
}

/** An edit, as the one stretch of lines that it took out and put in. */
export function editOf(path: string, before: string, after: string): Change {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const start = sharedStart(old, fresh);
  const end = sharedStart(old.slice(start).reverse(), fresh.slice(start).reverse());
  const removed = old.slice(start, old.length - end);
  const added = fresh.slice(start, fresh.length - end);
  const quote = (lines: string[]) => `\`${preview(lines.join(" "), SIDE_CHARS)}\``;
  const what =
    removed.length === 0
      ? `add ${quote(added)}`
      : added.length === 0
        ? `remove ${quote(removed)}`
        : `replace ${quote(removed)} with ${quote(added)}`;
  const size = Math.max(added.length, removed.length);
  const quotable = size > 0 && size <= MAX_CHANGED_LINES && added.join(" ").length <= SIDE_CHARS;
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
