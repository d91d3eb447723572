import type { Action, ActionPart } from "@rb/text";
import { changesCode } from "./changes-code.js";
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
  /** The last change that a test could check, while no check has followed it. */
  readonly uncheckedEdit?: WatchedAction;
  /** The last change to code, while nothing has been tested or run since. Reading it again does not count. */
  readonly untestedEdit?: WatchedAction;
  /** Changes to code since anything was last tested or run. */
  readonly untestedEdits: number;
  /** The `failToPassTests` that no test run has covered since `lastEdit`, by index. */
  readonly testsOwed: readonly number[];
}

export const NO_WORK: WorkLog = {
  toolCalls: 0,
  lastEdit: undefined,
  lastCheck: undefined,
  checked: false,
  uncheckedEdit: undefined,
  untestedEdit: undefined,
  untestedEdits: 0,
  testsOwed: [],
};

const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Whether an act is on a file that `edit` changed. One that names no file is on all of them. */
const touches = ({ paths }: ActionPart, edit: WatchedAction | undefined): boolean =>
  paths.length === 0 || paths.some((path) => edit?.paths.some((edited) => fileName(edited) === fileName(path)));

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
  { action, input, rawInput, output }: { action: Action; input: string; rawInput: unknown; output: string },
  requiredTests: readonly string[],
): WorkLog {
  const check = { lastCheck: watched, checked: true, uncheckedEdit: undefined };
  const run = { untestedEdit: undefined, untestedEdits: 0, ...check };
  if (watched.result?.notRun) return log;
  let next = log;
  for (const part of action.parts) {
    if (changesWork(part) && (watched.executes || !watched.result?.failure)) {
      const testsOwed = requiredTests.map((_, index) => index);
      next = { ...next, lastEdit: watched, checked: false };
      if (changesCode(part, action, rawInput))
        next = {
          ...next,
          uncheckedEdit: watched,
          untestedEdit: watched,
          untestedEdits: next.untestedEdits + 1,
          testsOwed,
        };
      else if (part.undoes && touches(part, next.untestedEdit))
        next = { ...next, uncheckedEdit: undefined, untestedEdit: undefined };
    } else if (part.kind === "test" || part.kind === "run") {
      const ran = (test = ""): boolean => (part.kind === "test" ? covers(test, input, output) : input.includes(test));
      const testsOwed = next.testsOwed.filter((index) => !ran(requiredTests[index]));
      next = { ...next, ...run, testsOwed };
    } else if (next.lastEdit && (part.kind === "read" || part.kind === "search")) {
      const edit = next.uncheckedEdit ?? next.lastEdit;
      const looksAtEdit = edit.paths.length === 0 || (part.paths.length > 0 && touches(part, edit));
      if (looksAtEdit || /\bgit\b.*\bdiff\b/.test(action.command?.slice(0, 300) ?? "")) next = { ...next, ...check };
    }
  }
  // Some edit tools run the tests themselves, and another agent may have.
  return watched.result?.passed || watched.delegates ? { ...next, ...run } : next;
}
