import { errorSignature, withoutNoise } from "@rb/text";
import { excerpt } from "./excerpt.js";
import { fingerprint, hashRange } from "./fingerprint.js";
import { sample } from "./sample.js";
import type { SeenLines } from "./seen-lines.js";
import type { WatchedAction, WatchedResult } from "./watched-step.js";

/** Fewer known lines than this may be the honest answer to a new question, as "in stock" is for each of ten products. */
const MIN_STALE_LINES = 4;
const SHORT_CHARS = 600;

/** What harnesses put around a command's output. */
const WRAPPING =
  /<\/?output>|<returncode>-?\d+<\/returncode>|^(?:OBSERVATION:|Output:|New Terminal Output:|Wall time:.*|Original token count:.*|Process exited with code.*|Exit code:? \d+)/gm;
const NOTHING =
  /^(?:\[\]|\{\}|null|none|)$|^.{0,80}\b(?:no (?:\w+ )?(?:match|result|file|hit)\w*|0 (?:match|result)\w*|nothing found|not produce any output)\b/i;
const PENDING = /\b(?:pending|queued|in[ _]progress|still running|running|processing|waiting|not ready)\b/i;
const PASSED = /\b[1-9]\d* (?:tests? )?pass(?:ed|ing)\b|^OK\b|^ok\s|\ball tests pass|test result: ok|\b0 failing/im;
/** Error lines that every failure shares. */
const BARE =
  /^\W*(?:Traceback \(most|(?:process |command )?exit(?:ed with)? (?:code|status)|returncode>|(?:ERROR|BUILD FAILED):?$)/i;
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

function failureOf(action: WatchedAction, text: string, body: string, isError: boolean): WatchedResult["failure"] {
  // A file or a search hit may quote any error. The tool's own complaint is short, and an editor's comes first.
  const looks = action.kind === "read" || action.kind === "search";
  const own = isError
    ? text
    : looks
      ? text.length < SHORT_CHARS
        ? text
        : ""
      : action.kind === "edit"
        ? text.slice(0, 1000)
        : text;
  const lines = errorSignature(own)?.split("\n") ?? [];
  const telling = lines.filter((line) => !BARE.test(line));
  // A search that matches nothing exits with 1.
  if (!isError && (lines.length === 0 || (looks && telling.length === 0))) return undefined;
  const line = telling.findLast((candidate) => /\w(?:Error|Exception): |^\W*error/i.test(candidate)) ?? telling.at(-1);
  if (line) return { key: fingerprint(telling.join("\n")), line: excerpt(line, 120) };
  return { key: fingerprint(body || action.key), line: excerpt(body || lines[0] || "an error with no text", 120) };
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
  return {
    key: fingerprint(body),
    ...(failure && { failure }),
    ...(fresh === 0 && known >= MIN_STALE_LINES && action.kind !== "edit" && { stale: true }),
    ...(short && !failure && action.kind !== "edit" && NOTHING.test(body) && { empty: true }),
    ...(!failure && ((short && PENDING.test(body)) || /\b(?:sleep|wait)/i.test(action.summary)) && { pending: true }),
    ...(!failure &&
      action.kind !== "read" &&
      action.kind !== "search" &&
      PASSED.test(body.slice(-2000)) && { passed: true }),
  };
}
