import { stripVTControlCharacters } from "node:util";
import { errorLines, head, preview, rankTexts, tail } from "@rb/text";
import { tellingWords } from "@rb/text/internal";
import type { ResultReport } from "@rb/types";

// A cue must be something that a later run's query will hold: one of the last error lines, and only its start.
const SCANNED_CHARS = 4000;
const LAST_LINES = 3;
const CUE_CHARS = 200;
const E1_GATE = 0.8;

/** Lines that say that something failed, but not what. */
const VERDICT =
  /^\W*Traceback|returncode|exit(?:ed with)? (?:code|status)|\b\d+ (?:fail|error|tests? fail)|(?:build|compilation) failed|could not compile|aborting due to|an error occurred|dependency resolver|^\W*(?:FAIL(?:ED)?|ERROR)\b:? ?(?:\(|\S*test|$)|^\W*[\w.]+(?:Error|Exception):?\s*$|^E +[-+?]/i;
/** Errors of the language itself, which mean something else each time. */
const ANYWHERE =
  /'(?:NoneType|int|str|list|dict|tuple)' object is not|index out of range|division by zero|maximum (?:recursion|call stack)/i;
/** Who reported it, which differs from one machine to the next. */
const REPORTER = /^(?:Output: )?(?:E +|\S*(?:python[\d.]*|sh): (?:line \d+: |\d+: )?|E(?:rror|RROR): |Caused by: )?/;
const LONG_PATH = /(?<![\w.:/])(?:\/[\w.@+-]+){2,}\/(?=[\w.@+-])/g;

export interface Failure {
  /** The line that names the error, if one does. */
  readonly cue: string | null;
  /** Every error line. */
  readonly report: string;
}

/** Null for a result that reports no failure. */
export function failureIn({ text, isError }: ResultReport): Failure | null {
  const plain = stripVTControlCharacters(text);
  const all = errorLines(plain);
  if (all.length === 0 && !isError) return null;
  const lines = all.length === 0 ? [plain] : errorLines(tail(plain, SCANNED_CHARS)).slice(-LAST_LINES);
  return { cue: lines.map(cueFrom).findLast(identifies) ?? null, report: (all.length > 0 ? all : lines).join("\n") };
}

function cueFrom(line: string): string {
  const start = line.length > CUE_CHARS ? head(line, CUE_CHARS).replace(/\s\S*$/, "") : line;
  const cause = start.trim().replace(/^FAILED \S+ - /, "");
  return VERDICT.test(cause) || ANYWHERE.test(cause)
    ? ""
    : preview(cause.replace(REPORTER, "").replace(LONG_PATH, "…/"), CUE_CHARS);
}

/** One that could not pass the gate, even against itself, is too vague to learn from. */
const identifies = (cue: string): boolean =>
  tellingWords(cue.replace(/^[\w.]+(?:Error|Exception):/, "")).size + Number(/['"]/.test(cue)) > 0 &&
  (rankTexts(cue, [cue])[0] ?? 0) >= E1_GATE;

/** Whether a run that met either would be shown the lesson of the other. */
export const isSameError = (a: string, b: string): boolean =>
  Math.min(...rankTexts(a, [b]), ...rankTexts(b, [a])) >= E1_GATE;

export const reports = ({ report }: Failure, cue: string): boolean => (rankTexts(report, [cue])[0] ?? 0) >= E1_GATE;
