import { errorLines, head, isErrorLine } from "@rb/text";
import { clipLine } from "./clip-line.js";

/** One line of a tool result. */
export interface Line {
  /** Its position in the result, from 1, as `read_output` counts. */
  readonly at: number;
  /** The line as it is shown: without terminal noise, and clipped if it is very long. */
  readonly text: string;
  /** Its content without a line number, by which two copies are recognised. */
  readonly body: string;
  /** The line number that the tool printed, or 0. */
  readonly number: number;
  /** The file that a search hit names, or "". */
  readonly path: string;
  readonly isError: boolean;
}

export const isDiffHeader = ({ text }: Line): boolean => text.startsWith("diff --git ");

/** Of a result that is longer than this, only the two ends and the errors between them are read. */
const READ_CHARS = 240_000;
const READ_LINES = 6000;
const MIDDLE_ERRORS = 40;
const MIDDLE_CANDIDATES = 4000;
const MIDDLE_ALARM =
  /Error|Exception|ERR|FAIL|FATAL|error[:[]|fatal|panic|[1-9] (?:fail|error)|\nE {2}|\nnot ok |xit (?:code|status)|[✗✕✖]/g;

const NUMBERED = /^ {0,8}(\d{1,7})(?:[\t:→|-]| {1,2}|$)/;
const HIT = /^([\w./@+~\\-]{1,240}?\.[A-Za-z]\w{0,9}|[\w.@+~-]{0,80}\/[\w./@+~-]{1,240})(?:([:-])(\d{1,7})\2|:(?!:|$))/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's escape sequences
const ESCAPES = /\x1b(?:\[[0-?]{0,40}[ -/]?[@-~]|\][^\x07\x1b]{0,300}(?:\x07|\x1b\\)|[()][A-Z0-9])/g;

/** Splits a result into lines. `clean` removes colours and redrawn progress, which in a file would be its content. */
export function readLines(text: string, clean: boolean): Line[] {
  const start = head(text, READ_CHARS).split("\n", READ_LINES + 1);
  const whole = text.length <= READ_CHARS && start.length <= READ_LINES;
  const raw = whole ? start.map((line, index): Raw => [index + 1, line]) : sample(text);
  const shown = raw.map(([, line]) => (clean ? withoutTerminalNoise(line) : line));
  const numbers = shown.map((line) => NUMBERED.exec(line));
  const numberAt = (index: number): number => Number(numbers[index]?.[1] ?? Number.NaN);
  const errors = new Set(errorLines(shown.map((line) => line.slice(0, 400)).join("\n")));
  return shown.map((line, index): Line => {
    const number = numberAt(index);
    // A leading number is content, unless its neighbours count with it or it has the colon of a search hit.
    const counts = numberAt(index - 1) === number - 1 || numberAt(index + 1) === number + 1;
    const numbered = counts || /^\d+:(?!\d)/.test(line) ? numbers[index] : null;
    const hit = numbered ? null : HIT.exec(line);
    const prefix = numbered?.[0].length ?? (hit?.[3] ? hit[0].length : line.startsWith("> ") ? 2 : 0);
    return {
      at: (raw[index] as Raw)[0],
      text: line,
      body: line.slice(prefix).trimEnd(),
      number: numbered ? number : Number(hit?.[3] ?? 0),
      path: hit?.[1] ?? "",
      isError: errors.size > 0 && errors.has(line.slice(0, 400).replace(/\r$/, "")),
    };
  });
}

type Raw = readonly [at: number, text: string];

function withoutTerminalNoise(line: string): string {
  const plain = line.includes("\x1b") ? line.replace(ESCAPES, "") : line;
  if (!plain.includes("\r")) return plain;
  // A progress bar draws over itself. What it drew last is what the terminal shows, but an error is never lost.
  const frames = plain.split("\r").filter((frame) => frame.trim());
  return frames
    .filter((frame, index) => index === frames.length - 1 || !/\d/.test(frame) || isErrorLine(frame))
    .join(" ");
}

/** The first and last lines of a huge text and the errors between them, each cut down to a size that is quick to read. */
function sample(text: string): Raw[] {
  const starts = new Set<number>();
  const endOf = (start: number): number => (text.indexOf("\n", start) + 1 || text.length + 1) - 1;
  const startOf = (offset: number): number => (offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1);
  let from = 0;
  for (; from <= Math.min(text.length, READ_CHARS / 2) && starts.size < READ_LINES / 2; from = endOf(from) + 1)
    starts.add(from);
  let to = text.length + 1;
  while (to > Math.max(from, text.length - READ_CHARS / 8) && starts.size < READ_LINES) {
    to = startOf(to - 1);
    starts.add(to);
  }

  const alarms: number[] = [];
  MIDDLE_ALARM.lastIndex = from;
  for (let alarm = MIDDLE_ALARM.exec(text); alarm && alarm.index + 1 < to; alarm = MIDDLE_ALARM.exec(text)) {
    alarms.push(alarm.index + 1);
    MIDDLE_ALARM.lastIndex = endOf(alarm.index + 1);
  }
  const errors = new Map<string, number>();
  for (const offset of alarms.slice(-MIDDLE_CANDIDATES).reverse()) {
    const start = startOf(offset);
    const line = withoutTerminalNoise(text.slice(start, Math.min(endOf(start), start + 400)));
    if (errors.size < MIDDLE_ERRORS && !errors.has(line) && isErrorLine(line)) errors.set(line, start);
  }

  let at = 1;
  let counted = 0;
  return [...starts, ...errors.values()]
    .sort((a, b) => a - b)
    .map((start) => {
      for (; counted < start; counted++) if (text.charCodeAt(counted) === 10) at++;
      return [at, clipLine(text.slice(start, endOf(start)), READ_CHARS / 3, true)];
    });
}
