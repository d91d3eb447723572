import { errorLines, errorSignature, head, isErrorLine, words } from "@rb/text";
import { isBareErrorLine, withErrorMessage } from "@rb/text/internal";
import { excerpt } from "./excerpt.js";
import { fingerprint } from "./fingerprint.js";
import { resultKey } from "./result-key.js";
import type { WatchedAction, WatchedResult } from "./watched-step.js";

/** A result below this size is a message from the tool, not content that it passes on. */
export const SHORT_CHARS = 600;
const LAST_LINES = 8;
const COMPARED_LINES = 40;

const TALLY = /\b([1-9]\d{0,5}) (?:failed|failing|failures?|(?:previous )?errors?)\b|\bfailures[=:] ?([1-9]\d{0,5})/i;
const NAMES_CAUSE = /\w(?:Error|Exception): |\berror\b[^:]{0,12}:/i;

/** A web API's refusal, wherever it stands in a short answer. */
const API_REFUSAL =
  /^\s*\{.*"(?:error": ?(?:\{"|"[^"])|status(?:_?code)?": ?[45]\d\d\b)|^\W*[45]\d\d (?:Not Found|Unauthorized|Forbidden|Too Many|Bad |Internal|Service)/i;
const REFUSAL =
  /(?<=^[^.\n]{0,40})\b(?:refused|denied|declined|rejected|failed|not (?:allowed|permitted|eligible)|cannot|could not|unable to)\b(?!"?: ?(?:0|false|null|\[\]))(?<!\b0 failed)/i;
const REFUSAL_CHARS = 300;
/** What a shell, a program or an API says of itself, unlike the text that it passes on. */
const OWN_WORDS =
  /No such file|Permission denied|command not found|\bexit(?:ed with)? (?:code|status)|^\s*[{"]|^(?:fatal|sed|awk|e?grep|rg|find):/i;
const READS_LOGS = /(?:\b|_)logs\b|\.log\b|journalctl/i;

/** A result, out of its harness's envelope. */
export interface Output {
  readonly text: string;
  /** `text` without times, ids and addresses. */
  readonly body: string;
  readonly exitCode: number | undefined;
  /** The framework says that the call failed. */
  readonly isError: boolean;
}

/** A reader's own failure is short and opens its answer. Any other error line is content, such as a log's or a ticket's. */
function readerComplaints({ summary }: WatchedAction, text: string, body: string): string[] {
  if (text.length >= SHORT_CHARS) return [];
  const [first = "", second = ""] = body.split("\n").filter((line) => /\w/.test(line));
  // A harness may put a heading of its own above the answer.
  const opensWithError = isErrorLine(first) || (first.trimEnd().endsWith(":") && isErrorLine(second));
  return errorLines(text).filter((line) => (opensWithError && !READS_LOGS.test(summary)) || OWN_WORDS.test(line));
}

/** Whether a short answer turns the request down. "Rejected" is no refusal from a tool whose job is to reject. */
function isRefusal(tool: string, body: string): boolean {
  const word = body.length < REFUSAL_CHARS ? REFUSAL.exec(body)?.[0] : undefined;
  return word !== undefined && !words(word).some((stem) => words(tool).includes(stem));
}

/** The lines in which the tool itself reports a failure. */
function complaints(action: WatchedAction, { text, body, exitCode, isError }: Output): string[] {
  const { kind, executes, ownStatus } = action;
  if (body.length < SHORT_CHARS && !body.includes("\n") && API_REFUSAL.test(body)) return [body];
  if (kind === "other" && !action.isCommand && !action.passive && isRefusal(action.tool, body)) return [body];
  // A program that ends well may print errors on purpose, as a test of error handling does.
  if (!isError && ownStatus && exitCode === 0) return [];
  if (!isError && (kind === "read" || kind === "search")) return readerComplaints(action, text, body);
  // An editor's echo may quote any error. Its own comes first.
  if (!isError && kind === "edit" && !executes && errorLines(text.slice(0, 1000)).length === 0) return [];
  return errorLines(text);
}

/** Equal for the same errors in any order, as parallel tests and workers print them. */
function signatureOf(lines: readonly string[]): string {
  const signatures = lines.flatMap((line) => errorSignature(line) ?? []);
  return [...new Set(signatures)].sort().join("\n");
}

/** What a failure says for itself when no line has an error's form: all of a short answer, or the line under "Error". */
function unmarkedCause(text: string): string | undefined {
  const lines = text.split("\n").filter((line) => /\p{L}/u.test(line));
  const said = lines.filter((line) => !isBareErrorLine(line));
  if (said.length <= 3 && text.length < SHORT_CHARS) return said.join(" ") || undefined;
  const heading = lines.findIndex((line) => /^\W*error\W*$/i.test(line));
  return heading < 0 ? undefined : lines.slice(heading).find((line) => !isBareErrorLine(line));
}

/** How a call failed, if it did. */
export function digestFailure(action: WatchedAction, output: Output): WatchedResult["failure"] {
  const { text, body, exitCode, isError } = output;
  const lines = complaints(action, output);
  const telling = lines
    .filter((line) => !isBareErrorLine(line))
    .slice(-COMPARED_LINES)
    .map((line) => withErrorMessage(line, text));
  // Twenty failing tests and then nineteen are not the same failure, though both lists end alike.
  const tally = TALLY.exec(lines.slice(-LAST_LINES).findLast((line) => TALLY.test(head(line, 400))) ?? "");
  const count = tally ? Number(tally[1] ?? tally[2]) : lines.length > LAST_LINES ? lines.length : undefined;
  const line = telling.slice(-LAST_LINES).findLast((candidate) => NAMES_CAUSE.test(candidate)) ?? telling.at(-1);
  const counted = count === undefined ? {} : { count };
  if (line)
    return {
      key: fingerprint(`${count} ${signatureOf(telling) || body}`),
      line: excerpt(line, 200),
      ...counted,
    };
  // A search that matches nothing exits with 1, and so does a diff that finds a difference.
  const onlyLooks = action.kind === "read" || action.kind === "search";
  if (!isError && (onlyLooks || (lines.length === 0 && !exitCode))) return undefined;
  const cause = unmarkedCause(text);
  return {
    key: body ? resultKey(action, body) : fingerprint(action.key),
    line: excerpt(cause ?? lines.at(-1) ?? (exitCode ? `exit code ${exitCode}` : "an error with no text"), 160),
    ...(cause === undefined && { vague: true }),
    ...counted,
  };
}
