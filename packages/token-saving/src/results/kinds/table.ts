import { isErrorLine } from "@rb/text";
import { type Kind, mostly, type Rank } from "../kind.js";
import { type Row, unusualRows } from "../unusual-rows.js";
import { fieldsOf } from "./json.js";

const SEPARATORS = [/[|│]/, /\t/, /,/, /;/, / {2,}/];
const MAX_COLUMNS = 60;
const RULE = /^[\s|+:=─┼├┤┌┐┬-]+$/;

const isJsonRow = (line: string): boolean => /^\{".*\},?\s*$/s.test(line);
const cellsOf = (line: string, separator: RegExp): string[] =>
  line
    .slice(0, 1000)
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/[,;]/g, " "))
    .trim()
    .split(separator, MAX_COLUMNS);

/** The separator that gives most rows the same number of cells. Two cells count only under a header. */
function separatorOf(sample: readonly string[]): RegExp | undefined {
  const rows = sample.filter((line) => !RULE.test(line));
  return SEPARATORS.find((separator) => {
    const cells = cellsOf(rows[rows.length >> 1] ?? "", separator).length;
    const fits = (line: string): boolean => cellsOf(line, separator).length === cells;
    const hasHeader = rows.slice(0, 3).some((line) => fits(line) && !/\b\d/.test(line));
    return cells >= (hasHeader ? 2 : 4) && mostly(rows, fits);
  });
}

/** Rows with columns: CSV, a database's answer, aligned text, or a JSON object on each line. */
export const table: Kind = {
  matches: (sample, { ranTests }) => !ranTests && (mostly(sample, isJsonRow) || separatorOf(sample) !== undefined),
  lineChars: 16_000,
  judge(lines) {
    const separator = separatorOf(lines.slice(0, 100).filter((line) => line.trim()));
    const rowOf = (line: string): Row =>
      isJsonRow(line) || !separator ? fieldsOf(line) : cellsOf(line, separator).map((cell, at) => [at, cell.trim()]);
    const unusual = unusualRows(lines.map(rowOf));
    const ranks = lines.map((line, index): Rank => {
      if (isErrorLine(line)) return "failing";
      return unusual.has(index) ? "unusual" : "ordinary";
    });
    return { ranks };
  },
};
