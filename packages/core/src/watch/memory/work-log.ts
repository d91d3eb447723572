import type { Action } from "@rb/text";
import { changesWork } from "./digest-call.js";
import type { WatchedAction } from "./watched-step.js";

/** Where the current request's work stands, however long ago the steps that show it. */
export interface WorkLog {
  /** Tool calls since the user's last request. */
  readonly toolCalls: number;
  /** The last change to the work that did not fail. */
  readonly lastEdit?: WatchedAction;
  /** The last test or run, or the last look at the file that had just been changed. */
  readonly lastCheck?: WatchedAction;
  /** Whether a check followed `lastEdit`. */
  readonly checked: boolean;
  /** Changes since anything was last tested or run. */
  readonly untestedEdits: number;
  /** The `failToPassTests` that no test run has covered since `lastEdit`, by index. */
  readonly testsOwed: readonly number[];
}

export const NO_WORK: WorkLog = {
  toolCalls: 0,
  lastEdit: undefined,
  lastCheck: undefined,
  checked: false,
  untestedEdits: 0,
  testsOwed: [],
};

const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Whether a test call ran `test`: it names the test, its file or a folder above it, or it names nothing and runs all. */
function covers(test: string, input: string, output: string): boolean {
  const name = test.split(/::| \(/).findLast((part) => !part.endsWith(")")) ?? test;
  if (input.includes(name) || output.includes(name)) return true;
  if (/ -[kt] |--grep/.test(input)) return false;
  const targets = input
    .split(/\s+/)
    .filter((word) => /[./]|^tests?_/.test(word) && !/^-|runtests|manage\.py|python|[>=]/.test(word));
  return targets.length === 0 || targets.some((target) => test.includes(target.replace(/^\.\/?/, "")));
}

/** The log after a call whose result has arrived. */
export function logWork(
  log: WorkLog,
  watched: WatchedAction,
  { action, input, output }: { action: Action; input: string; output: string },
  requiredTests: readonly string[],
): WorkLog {
  let next = log;
  for (const part of action.parts) {
    if (changesWork(part) && (watched.executes || !watched.result?.failure)) {
      const testsOwed = requiredTests.map((_, index) => index);
      next = { ...next, lastEdit: watched, checked: false, untestedEdits: next.untestedEdits + 1, testsOwed };
    } else if (part.kind === "test" || part.kind === "run") {
      const ran = (test = ""): boolean => (part.kind === "test" ? covers(test, input, output) : input.includes(test));
      const testsOwed = next.testsOwed.filter((index) => !ran(requiredTests[index]));
      next = { ...next, lastCheck: watched, checked: true, untestedEdits: 0, testsOwed };
    } else if (next.lastEdit && (part.kind === "read" || part.kind === "search")) {
      const edited = next.lastEdit.paths.map(fileName);
      const looksAtEdit = edited.length === 0 || part.paths.some((path) => edited.includes(fileName(path)));
      if (looksAtEdit || /\bgit\b.*\bdiff\b/.test(action.command?.slice(0, 300) ?? ""))
        next = { ...next, lastCheck: watched, checked: true };
    }
  }
  // Some edit tools run the tests themselves.
  return watched.result?.passed ? { ...next, lastCheck: watched, checked: true, untestedEdits: 0 } : next;
}
