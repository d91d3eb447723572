import { passMark } from "@rb/text/internal";
import { minorityRows, unusualRows } from "./unusual-rows.js";

/** Lines that are alike but for their names and numbers. */
export interface Family {
  /** Set when nobody needs to read them, to the words that describe each in a marker: `with "PASSED"`. */
  readonly routine?: string;
}

const MIN_FAMILY = 8;
/** A program that rb does not know may be printing data, so only a long run of its lines counts as routine. */
const MIN_UNKNOWN_FAMILY = 60;
const MAX_LINE_CHARS = 400;
const BLANK: Family = { routine: "blank" };
const DATA: Family = {};

/** Package managers and build tools, at work on one item. */
const PROGRESS =
  /^\s*(?:\[[\w/ %]{1,12}\] *)?((?:go: )?[Dd]ownload(?:ing|ed)|Compiling|Checking(?= \S+ v\d)|Building|Collecting|Using cached|Requirement already satisfied|Installing|Unpacking|Setting up|Preparing to unpack|Selecting previously unselected package|Get(?=:\d)|copying|creating|adding|byte-compiling|inflating)\b/;
/** Behind such a word and its item, a last plain word or a status code says how it went, as in `Installing a ... skipped`. */
const OUTCOME = /\S(?: |\.{3}|:)(?:\p{L}+|[1-5]\d\d)[.!]?$/u;
/** TAP reports a test that did not run as `ok`. */
const NOT_RUN = /# (?:skip|todo)\b/i;
const LOGGED =
  /^\W{0,2}(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d|\b(?:INFO|DEBUG|TRACE)\b|\blevel"?[=:] ?"?(?:info|debug)|\] "[A-Z]+ \S+ HTTP/;
/** What TAP, which `node --test` prints into a pipe, sets around every test. */
const TAP_FRAME = /^ {2,}(---(?=\r?$)|\.\.\.(?=\r?$)|duration_ms(?=: [\d.]+\r?$)|type(?=: 'test'\r?$))/;
const WARNS = /\bwarn|deprecat/i;
const COUNTER = /\b\d+(?:\/| of )\d+\b/;
/** A number that stands alone is a value. One in a name, a time or a counter is not. */
const VALUE = /^(?!\W*[\d.]+m?s\W*$)(?:\w+[=:])?\W*\d|:\d/;

function knownMark(line: string): string | undefined {
  const passed = passMark(line);
  if (passed) return NOT_RUN.test(line) ? undefined : passed;
  const progress = PROGRESS.exec(line);
  if (progress) return OUTCOME.test(line.slice(progress[0].length).trim()) ? undefined : progress[1];
  return TAP_FRAME.exec(line)?.[1];
}

export const looksLogged = (line: string): boolean =>
  line.length <= MAX_LINE_CHARS && (knownMark(line) !== undefined || LOGGED.test(line));

/**
 * The family of each line. A line has none when it is unusual: when few are like it, or it holds a rare value.
 * Each family's first line has none either, so that it stays as an example.
 */
export function familiesOf(lines: readonly string[], unknownMayBeRoutine: boolean): (Family | undefined)[] {
  const marks = lines.map((line) => (line.length > MAX_LINE_CHARS ? undefined : knownMark(line)));
  const tokens = lines.map((line, index) => (marks[index] ? [] : (line.slice(0, MAX_LINE_CHARS).match(/\S+/g) ?? [])));
  const shapes = shapesOf(tokens);
  const members = new Map<string, number[]>();
  const families: (Family | undefined)[] = lines.map((line, index) => {
    const key = marks[index] ?? `\n${shapes[index]}`;
    if (!marks[index] && tokens[index]?.length === 0 && !line.trim()) return BLANK;
    if (line.length <= MAX_LINE_CHARS) members.get(key)?.push(index) ?? members.set(key, [index]);
    return undefined;
  });
  for (const [first = 0, ...rest] of members.values()) {
    if (rest.length + 1 < MIN_FAMILY) continue;
    const rows = rest.map((index) => [...(tokens[index] as string[]).entries()]);
    const isRoutine =
      unknownMayBeRoutine && saysNothingNew(lines[first] as string, shapes[first] as string, rows.length);
    const routine = marks[first] ? `with "${marks[first]}"` : isRoutine && `like "${shapes[first]}"`;
    const family = routine ? { routine } : DATA;
    const unusual = unusualRows(rows);
    const minority = isRoutine ? minorityRows(rows) : undefined;
    rest.forEach((index, nth) => {
      if (!unusual.has(nth)) families[index] = minority?.has(nth) ? DATA : family;
    });
  }
  return families;
}

/** Each line with `…` for its names and numbers. A word that few lines hold counts as a name. */
function shapesOf(tokens: readonly string[][]): string[] {
  const counts = new Map<string, number>();
  for (const row of tokens) for (const token of row) counts.set(token, (counts.get(token) ?? 0) + 1);
  const isWord = (token: string): boolean => (counts.get(token) as number) >= MIN_FAMILY && !/\d/.test(token);
  return tokens.map((row) => row.map((token) => (isWord(token) ? token : "…")).join(" "));
}

/** Whether the lines only say that work goes on: they are a logger's chatter, or hold no values at all. */
function saysNothingNew(example: string, shape: string, count: number): boolean {
  const words = shape.match(/\p{L}+/gu)?.length ?? 0;
  if (count < MIN_UNKNOWN_FAMILY || WARNS.test(example)) return false;
  if (LOGGED.test(example)) return words >= 2;
  return (
    words >= 3 &&
    !example
      .replace(COUNTER, "")
      .split(/\s+/)
      .some((token) => VALUE.test(token))
  );
}
