import { printable } from "@rb/text/internal";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

const MIN_COLUMNS = 60;
const DEFAULT_COLUMNS = 100;
/** Wrapping slows down on very long words, and no terminal shows this much of one paragraph to any use. */
const MAX_WRAPPED_CHARS = 8000;

export const terminalWidth = (): number =>
  Math.max(MIN_COLUMNS, process.stdout.columns || Number(process.env.COLUMNS) || DEFAULT_COLUMNS);

/** `text`, safe for a terminal, wrapped to its width. `lead` opens the first line, and the others are indented as far. */
export function paragraph(text: string, lead = ""): string {
  const safe = printable(text.slice(0, MAX_WRAPPED_CHARS)).replace(/[^\S\n]+/g, " ");
  const lines = wrapAnsi(safe, terminalWidth() - lead.length, { hard: true }).split("\n");
  return lines.map((line, index) => ((index === 0 ? lead : " ".repeat(lead.length)) + line).trimEnd()).join("\n");
}

/** `text`, safe for a terminal, on one line of at most `width` columns. It loses its end, or with `keepEnd` its start. */
export function oneLine(text: string, width: number, { keepEnd = false } = {}): string {
  const near = keepEnd ? text.slice(-width * 8) : text.slice(0, width * 8);
  const line = printable(near).replace(/\s+/g, " ").trim();
  if (stringWidth(line) <= width && near === text) return line;
  const chars = keepEnd ? [...line].slice(-width) : [...line].slice(0, width);
  while (chars.length > 0 && stringWidth(chars.join("")) >= width) chars.splice(keepEnd ? 0 : -1, 1);
  return keepEnd ? `…${chars.join("")}` : `${chars.join("")}…`;
}

/** Lines of aligned cells. The first column is aligned left, and the others right. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
        return column === 0 ? cell + padding : padding + cell;
      })
      .join("  ")
      .trimEnd(),
  );
}
