import { anyHarness, openEnvelope, saysTestsPassed, withoutNoise } from "@rb/text/internal";
import { READ_OUTPUT } from "@rb/token-saving/internal";
import { digestFailure, SHORT_CHARS } from "./digest-failure.js";
import { fingerprint, hashRange } from "./fingerprint.js";
import { resultKey } from "./result-key.js";
import { sample } from "./sample.js";
import type { SeenLines } from "./seen-lines.js";
import type { WatchedAction, WatchedResult } from "./watched-step.js";

/** Fewer known lines than this may be the honest answer to a new question, as "in stock" is for each of ten products. */
const MIN_STALE_LINES = 4;
const STATUS_CHARS = 4000;
const LABEL_CHARS = 12;

const wasNotRun = anyHarness("notRun");
const userSpeaks = anyHarness("userSpeaks");
const NOTHING =
  /^(?:\[\]|\{\}|null|none|)$|^.{0,80}\b(?:no (?:\w+ )?(?:match|result|file|hit)\w*|0 (?:match|result)\w*|nothing found|not produce any output)\b/i;
/** A short answer that says that work is under way. */
const PENDING =
  /\b(?:pending|queued|in[ _]progress|waiting|not ready|running on)\b|(?:^\W*|(?:still|is)\W{1,4})(?:running|processing)\b(?! \w)|^\W*\w*(?:build|deploy|start|provision|creat|load|initiali[sz]|install)ing\W*$/i;
/** A field that says so, near the start of an answer of any size. */
const PENDING_FIELD =
  /\b(?:status|state|phase)\W{1,4}(?:queued|in[ _]progress|(?!fail|miss|warn|noth|str)\w+ing)\b|\b(?:done|ready|finished|completed?)"?: ?false/i;
const LINE_NUMBER = /[ \t]*(?:(?:Line )?\d+[\t:→|-][ \t]*)?/y;

/** Adds the lines of `text` to `seen`, and counts those that were known. Those of a listing go without numbers and indentation. */
function countLines(text: string, isListing: boolean, seen: SeenLines): { fresh: number; known: number } {
  const own = new Set<number>();
  let fresh = 0;
  for (let start = 0; start < text.length; ) {
    const lineBreak = text.indexOf("\n", start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    LINE_NUMBER.lastIndex = start;
    if (isListing) LINE_NUMBER.test(text);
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

/** Reduces a result to what monitors compare, and adds its lines to `seen`. */
export function digestResult(action: WatchedAction, result: string, isError: boolean, seen: SeenLines): WatchedResult {
  // Neither says anything of the call itself, so neither repeats an earlier result.
  if (wasNotRun(result) || userSpeaks(result)) return { key: `not run ${action.call}`, notRun: true };
  const { exitCode, isRunning, ...envelope } = openEnvelope(result);
  const text = sample(envelope.body).trim();
  const body = withoutNoise(text).trim();
  const { fresh, known } = countLines(body, !action.executes, seen);
  // Some status commands, such as `gh pr checks`, exit with an error for as long as the work goes on.
  const isWaiting = isRunning || (action.waits && action.isCommand && PENDING.test(body.slice(0, STATUS_CHARS)));
  const failure = isWaiting ? undefined : digestFailure(action, { text, body, exitCode, isError });
  const short = body.length < SHORT_CHARS;
  // When a time or an id is all that the answer holds, it is the answer.
  const isOnlyNoise = body.length < LABEL_CHARS && text.length < 4 * LABEL_CHARS && text !== body;
  // A file that was not read before is news even if it equals another, and so is restored text that the agent never saw.
  const mayBeStale = action.kind !== "edit" && !action.newFile && action.tool !== READ_OUTPUT;
  const underWay = isWaiting || (short && PENDING.test(body)) || PENDING_FIELD.test(body.slice(0, SHORT_CHARS));
  return {
    key: short && failure ? failure.key : isOnlyNoise ? fingerprint(text) : resultKey(action, body),
    failure,
    stale: (fresh === 0 && known >= MIN_STALE_LINES && mayBeStale) || undefined,
    empty:
      (short && !failure && !isRunning && !isOnlyNoise && action.kind !== "edit" && NOTHING.test(body)) || undefined,
    pending: (underWay && !failure) || undefined,
    passed:
      (!failure && action.kind !== "read" && action.kind !== "search" && saysTestsPassed(body.slice(-2000))) ||
      undefined,
  };
}
