import { errorLines, errorSignature, head, withoutNoise } from "@rb/text";
import { READ_OUTPUT } from "@rb/token-saving";
import { excerpt } from "./excerpt.js";
import { fingerprint, hashRange } from "./fingerprint.js";
import { sample } from "./sample.js";
import type { SeenLines } from "./seen-lines.js";
import type { WatchedAction, WatchedResult } from "./watched-step.js";

/** Fewer known lines than this may be the honest answer to a new question, as "in stock" is for each of ten products. */
const MIN_STALE_LINES = 4;
const SHORT_CHARS = 600;
const LAST_LINES = 8;

/** What harnesses put around a command's output. */
const WRAPPING =
  /<\/?output>|<returncode>-?\d+<\/returncode>|^(?:OBSERVATION:|Output:|New Terminal Output:|Wall time:.*|Original token count:.*|Process exited with code.*|Exit code:? \d+)/gm;
const NOTHING =
  /^(?:\[\]|\{\}|null|none|)$|^.{0,80}\b(?:no (?:\w+ )?(?:match|result|file|hit)\w*|0 (?:match|result)\w*|nothing found|not produce any output)\b/i;
const PENDING =
  /\b(?:pending|queued|in[ _]progress|waiting|not ready)\b|(?:^\W*|(?:still|is|status|state)\W{1,4})(?:running|processing)\b(?! \w)/i;
const PASSED = /\b[1-9]\d* (?:tests? )?pass(?:ed|ing)\b|^OK\b|^ok\s|\ball tests pass|test result: ok|\b0 failing/im;
/** Error lines that say nothing of the cause, so that different failures share them. */
const BARE =
  /^\W*(?:Traceback \(most|(?:process |command )?exit(?:ed with)? (?:code|status)|returncode>|(?:\w*Error|BUILD FAILED|FAILED|FAIL)\W*$|\d+ (?:failed|failing|errors?)\b|FAILED \(|test result:|error: (?:test failed|could not compile|aborting))/i;
const EXITED_WELL = /^(?:<returncode>0<|(?:Process exited with code|Exit code:) 0$)/m;
const TALLY = /\b([1-9]\d{0,5}) (?:failed|failing|failures?|(?:previous )?errors?)\b|\bfailures[=:] ?([1-9]\d{0,5})/i;
const NAMES_CAUSE = /\w(?:Error|Exception): |\berror\b[^:]{0,12}:/i;
const LINE_NUMBER = /[ \t]*(?:(?:Line )?\d+[\t:→|-][ \t]*)?/y;

/** Adds the lines of `text` to `seen`, without their numbering, and counts those that were known. */
function countLines(text: string, seen: SeenLines): { fresh: number; known: number } {
  const own = new Set<number>();
  let fresh = 0;
  for (let start = 0; start < text.length; ) {
    const lineBreak = text.indexOf("\n", start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    LINE_NUMBER.lastIndex = start;
    LINE_NUMBER.test(text);
    const last = text.charCodeAt(end - 1) === 13 ? end - 1 : end;
    if (last > LINE_NUMBER.lastIndex) {
      const hash = hashRange(text, LINE_NUMBER.lastIndex, last);
      if (!own.has(hash) && seen.add(hash)) fresh++;
      own.add(hash);
    }
    start = end + 1;
  }
  return { fresh, known: own.size - fresh };
}

/** The lines in which the tool itself reports a failure. */
function complaints({ kind, executes, ownStatus }: WatchedAction, text: string, isError: boolean): string[] {
  // A program that ends well may print errors on purpose, as a test of error handling does.
  if (!isError && ownStatus && EXITED_WELL.test(text.slice(0, 200))) return [];
  // A file, a search hit or an editor's echo may quote any error. A reader's own is short, and an editor's comes first.
  if (!isError && (kind === "read" || kind === "search") && text.length >= SHORT_CHARS) return [];
  if (!isError && kind === "edit" && !executes && errorLines(text.slice(0, 1000)).length === 0) return [];
  return errorLines(text);
}

function failureOf(action: WatchedAction, text: string, body: string, isError: boolean): WatchedResult["failure"] {
  const lines = complaints(action, text, isError);
  const telling = lines.slice(-LAST_LINES).filter((line) => !BARE.test(line));
  // Twenty failing tests and then nineteen are not the same failure, though both lists end alike.
  const tally = TALLY.exec(lines.slice(-LAST_LINES).findLast((line) => TALLY.test(head(line, 400))) ?? "");
  const count = tally ? Number(tally[1] ?? tally[2]) : lines.length > LAST_LINES ? lines.length : undefined;
  const line = telling.findLast((candidate) => NAMES_CAUSE.test(candidate)) ?? telling.at(-1);
  const counted = count === undefined ? {} : { count };
  if (line)
    return { key: fingerprint(`${count} ${errorSignature(telling.join("\n"))}`), line: excerpt(line, 120), ...counted };
  // A search that matches nothing exits with 1, and so does a diff that finds a difference.
  if (!isError && (lines.length === 0 || action.kind === "read" || action.kind === "search")) return undefined;
  const shown = body.length > 120 ? (lines.at(-1) ?? body) : body || lines.at(-1);
  return {
    ...counted,
    key: fingerprint(body || action.key),
    line: excerpt(shown?.replace(/<returncode>(-?\d+).*/, "exit code $1") ?? "an error with no text", 120),
  };
}

/** Reduces a result to what monitors compare, and adds its lines to `seen`. */
export function digestResult(action: WatchedAction, result: string, isError: boolean, seen: SeenLines): WatchedResult {
  const text = sample(result);
  const quiet = withoutNoise(text);
  // When a time or an id is most of the answer, it is the answer.
  const body = (quiet.length * 2 < text.length && !isError ? text : quiet).replace(WRAPPING, "").trim();
  const { fresh, known } = countLines(body, seen);
  const failure = failureOf(action, text, body, isError);
  const short = body.length < SHORT_CHARS;
  // A file that was not read before is news even if it equals another, and so is restored text that the agent never saw.
  const mayBeStale = action.kind !== "edit" && !action.newFile && action.tool !== READ_OUTPUT;
  return {
    key: fingerprint(body),
    ...(failure && { failure }),
    ...(fresh === 0 && known >= MIN_STALE_LINES && mayBeStale && { stale: true }),
    ...(short && !failure && action.kind !== "edit" && NOTHING.test(body) && { empty: true }),
    ...((action.waits || (!failure && short && PENDING.test(body))) && { pending: true }),
    ...(!failure &&
      action.kind !== "read" &&
      action.kind !== "search" &&
      PASSED.test(body.slice(-2000)) && { passed: true }),
  };
}
