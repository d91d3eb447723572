import { head } from "../safety/cut.js";
import { anyHarness } from "./harnesses.js";
import { withoutNoise } from "./without-noise.js";

/** A verdict stands near the start of its line, and the cap keeps one huge line cheap. */
const LINE_CHARS = 400;

const HINT =
  /err(?!ors?"?[=:] ?(?:0|null|nil)\b)|fail(?!(?:ed|ures)"?[=:] ?0\b)|exception|fatal|panic|traceback|not |no such|denied|refused|timed out|n fault|exit|returncode|no module|no replacement|proposed edit|": ?(?:false|[56]0\b)|^HTTP|" 5\d\d |^E {2}|^e: |\.go:|data race|crit|\[alert|emerg|severe|^CONFLICT|[✗✕✖×]/gim;
const ERROR = [
  /^\W{0,8}(?:[\w$]+\.)*\w*(?:Error|Exception)(?::| \[\w+\]:|\s*$)/,
  /(?:^\W{0,8}|[:\])] |\bnpm )(?:error|fatal|panic|ERR!)(?:\[\w+\]| TS\d+)?(?::|!|\]| -)/i,
  /\b(?:FAILED|FAIL|ERROR|FATAL)\b(?![_.,)])|^E {2,}\S|^\s*[✗✕✖×] |^not ok |^npm (?:ERR!|error)/,
  /^\W{0,8}(?:Traceback \(most recent|Exception in thread|Caused by: |Failed to |Error (?:executing|calling|while|in)\b)|\bpanicked at\b/,
  /\b[1-9]\d* (?:failed|failing|failures?|errors?|tests? failed)\b|\b(?:failures|errors)[=:] ?[1-9]/i,
  /command not found|No such file or directory|Permission denied|Connection refused|Segmentation fault|\btimed out\b|(?:compilation|build) failed/i,
  /\b(?:exit(?:ed with)? (?:code|status):? |returncode>|exit_code"?: ?)-?[1-9]/i,
  /^\W{0,4}(?:"status": ?"error"|"(?:ok|success)": ?false|"error": ?["{])|^\W{0,4}(?:Failure|Failed): /,
  /\bNo module named\b|^HTTP(?:\/[\d.]+)? [45]\d\d\b|^\S+\.go:\d+:\d+: \w/,
  // Go's race detector, .NET, Rust, the JVM and Kotlin.
  /^WARNING: DATA RACE|^Unhandled exception\b|\b(?:error [A-Z]{2,6}\d{3,5}|SEVERE|CRITICAL):|^\s*Failed \S+ \[|^Failed! |^(?:fail|crit): \w|^assertion .*failed|^BUILD FAILURE|^FAILURE: |^e: \S+\.kts?\b/,
  /^CONFLICT \(/,
  // ESLint, and nginx's two logs.
  /^\s+\d+:\d+\s+error\s|\[(?:error|crit|alert|emerg)\] |HTTP\/[\d.]+" 5\d\d /,
  // logfmt and JSON logs. pino numbers its levels.
  /\b(?:level|lvl|severity|levelname)"?(?:=|: ?)"?(?:err(?:or)?|fatal|panic|crit(?:ical)?)\b|"level": ?[56]0\b/i,
];
const refusesEdit = anyHarness("refusedEdit");
/** Source code that handles errors, and the numbered lines of a listing or a search, report none. */
const SOURCE =
  /^\s*(?:\d+(?:[\t→|]|:(?!\d\d:\d\d|\d+\s+error\s))|[+-]?\s*(?:raise|except|throw|catch|class|def|import|from|return|if|assert|self\.\w+)\b|#(?!\d+ )|\/\/|>>>|>?\s*print(?:ln!)?\()/;

/** An empty error field, a passing test with a failure in its name, and the echo of a command that looks for errors. */
const FALSE_ALARM =
  /^\W*error\W+(?:none|null|nil|false|0)\W*$|^\W*"error": ?""|\s(?:PASSED|XFAIL)(?: +\[ *\d+%\])?\s*$|\| *e?grep /i;

const VERDICT =
  /\b\d+ (?:tests? |examples?, \d+ )?(?:pass(?:ed|ing)|fail(?:ed|ing|ures?)|errors?|problems?|issues?)\b|^\W{0,4}(?:Ran \d+ tests?|OK\b(?! +\S+\/)|PASS$|FAIL$|Tests?(?: Files| Suites)?:? +\d|test result: |Passed! |Failed! |Build (?:succeeded|FAILED)|(?:tests|pass|fail) \d+$)|\bBUILD (?:SUCCESS|FAIL)|\bTests run: \d/;
const PASSED =
  /\b[1-9]\d* (?:tests? )?pass(?:ed|ing)\b|^Ran \d+ tests?.*\s+OK\b|^ok\s+\S+\/|\ball tests pass|test result: ok|\b0 fail(?:ing|ures)\b|^[#ℹ] pass [1-9]\d*\s+[#ℹ] fail 0|^Passed! |\bTests run: [1-9]\d*, Failures: 0, Errors: 0/im;

/** How pytest, unittest, Go, Rust, .NET, Maven, TAP and JavaScript's runners report one test that starts or passes. */
const PASS_MARK =
  /^\s*(?:\[\w+\] *)?(=== (?:RUN|PAUSE|CONT|NAME)|--- PASS|[✓✔√]|PASS(?:ED)?(?= +\S)|Passed(?= \S+ \[)|ok(?= +\d+ |\s+\S+\/)|# Subtest)|\s(PASSED|\.\.\. ok)(?: +\[ *\d+%\])?\s*$|\s(\[no test files\])/;

/** Network addresses, labelled ids, hashes and long numbers. In a good result these may be the news; in a failure they are not. */
const IDENTIFIER =
  /\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?\b|(?:\b|_)(?:id|ref|attempt|port)["']?[:=# ]{1,3}["']?[\w-]*\d[\w-]*|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{6,}\b|\b\d{10,}\b/gi;

/** A heading, an exit code, a tally, or a task runner's word that a task failed. */
const BARE =
  /^\W*(?:Traceback \(most|(?:process |command )?exit(?:ed with)? (?:code|status)|returncode>|exit_code\W+\d+\W*$|FAIL\s+\S+\s+(?:[\d.]+s|\[\w+ failed\])?\s*$|(?:\w*Error|BUILD FAILED|FAILED|FAIL|fail: \d+)\W*$|\d+ (?:failed|failing|errors?)\b|FAILED \(|test result:|error: (?:test failed|could not compile|aborting)|make(?:\[\d+\])?: \*{3} \[|ELIFECYCLE|npm (?:ERR!|error) (?:code|A complete log|Test failed))|\bERROR task failed\s*$/i;

/** Whether an error line says nothing of the cause, so that different failures share it. */
export const isBareErrorLine = (line: string): boolean => BARE.test(line.slice(0, LINE_CHARS));

const GO_TEST_MESSAGE = /^\s+\S+_test\.go:\d+: \S/;

/** An error line of `text`, joined with its message where that stands on a line of its own, as Go's and Rust's do. */
export function withErrorMessage(line: string, text: string): string {
  const isGoTest = line.trimStart().startsWith("--- FAIL: ");
  if (!isGoTest && !line.trimEnd().endsWith(":")) return line;
  const start = text.lastIndexOf(line);
  const next = text.slice(start, start + 4 * LINE_CHARS).split("\n", 2)[1] ?? "";
  if (!isGoTest || GO_TEST_MESSAGE.test(next)) return `${line} ${next.trim()}`;
  // With -v, a test's messages come before its verdict.
  const before =
    text
      .slice(Math.max(0, start - 20 * LINE_CHARS), start)
      .split(/^=== RUN/m)
      .at(-1) ?? "";
  return `${line} ${
    before
      .split("\n")
      .findLast((each) => GO_TEST_MESSAGE.test(each))
      ?.trim() ?? ""
  }`;
}

/** Whether a line of tool output reports a failure. */
export function isErrorLine(line: string): boolean {
  const start = line.slice(0, LINE_CHARS);
  const reports = ERROR.some((pattern) => pattern.test(start)) || refusesEdit(start);
  return reports && !SOURCE.test(start) && !FALSE_ALARM.test(start);
}

/** Whether a line sums up a test run, a build or a check, well or badly. */
export const isVerdictLine = (line: string): boolean => VERDICT.test(line.slice(0, LINE_CHARS));

/** Whether a log says that tests ran and passed. Look for its errors too: it may say so of only some. */
export const saysTestsPassed = (log: string): boolean => PASSED.test(log);

/** The words by which a line says that one test has started or passed, such as `PASSED`. */
export const passMark = (line: string): string | undefined =>
  line.length > LINE_CHARS ? undefined : PASS_MARK.exec(line)?.slice(1).find(Boolean);

/** The lines that may report a failure, as `[start, end]`. It is far quicker than asking of every line. */
export function* possibleErrorSpans(text: string): Generator<[number, number]> {
  for (let end = 0; ; ) {
    HINT.lastIndex = end;
    const hint = HINT.exec(text);
    if (!hint) return;
    const lineBreak = text.indexOf("\n", hint.index);
    end = lineBreak < 0 ? text.length : lineBreak;
    yield [text.lastIndexOf("\n", hint.index) + 1, end];
  }
}

/** The lines of `text` that report a failure, in order and as they stand. */
export const errorLines = (text: string): string[] =>
  Array.from(possibleErrorSpans(text), (span) => text.slice(...span))
    .filter(isErrorLine)
    .map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line));

/**
 * A text that is equal for two results that fail in the same way, whatever times, ids, addresses and line numbers they
 * hold. Null when `text` reports no failure. Only the last 64,000 characters and their last eight error lines count.
 */
export function errorSignature(text: string): string | null {
  const lines = errorLines(text.slice(-64_000)).slice(-8);
  if (lines.length === 0) return null;
  const stable = lines.map((line) =>
    withoutNoise(head(line, LINE_CHARS))
      .replace(IDENTIFIER, "")
      .replace(/(\bline |\.[a-z]{1,4}:)\d+(?::\d+)?/g, "$1")
      .replace(/\s+/g, " ")
      .trim(),
  );
  return [...new Set(stable)].join("\n");
}
