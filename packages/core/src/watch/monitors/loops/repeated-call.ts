import type { WatchedAction } from "../../memory/watched-step.js";
import { type MonitorVerdict, quiet, type RunView, scoreCount, strongest } from "../monitor.js";

const NEEDED = 3;
/** Asking again about work that is under way is waiting, up to a point. */
const NEEDED_WHEN_PENDING = 6;

/** Whether two calls ask the same in other words. A different number is a different question: another page, day or order. */
function isReworded(a: WatchedAction, b: WatchedAction): boolean {
  if (!a.terms || !b.terms || a.kind !== b.kind) return false;
  if (a.tool !== b.tool && a.kind === "other") return false;
  if (a.terms === b.terms) return true;
  if (a.kind !== "search" || a.paths.join() !== b.paths.join()) return false;
  const [first, second] = [a.terms.split(" "), b.terms.split(" ")];
  const differing = [
    ...first.filter((term) => !second.includes(term)),
    ...second.filter((term) => !first.includes(term)),
  ];
  const oneExtendsTheOther = differing.length === Math.abs(first.length - second.length);
  return oneExtendsTheOther && differing.length <= 2 && !differing.some((term) => /\d/.test(term));
}

/** The calls, one a step, that asked what `last` asks and got its answer, back to a change that makes asking again fair. */
export function repeatsOf(last: WatchedAction, actions: readonly WatchedAction[]): WatchedAction[] {
  const repeats = [last];
  for (const action of actions.slice(0, actions.indexOf(last)).reverse()) {
    const sameAnswer = action.result !== undefined && action.result.key === last.result?.key;
    if (action.key === last.key || (sameAnswer && isReworded(action, last))) {
      if (!sameAnswer) break;
      if (action.call !== repeats[0]?.call) repeats.unshift(action);
    } else if (isNewChange(action, actions) && !(last.kind === "edit" && last.result?.failure)) break;
  }
  return repeats;
}

/** A change that was made before, as in a cycle, gives no reason to expect a new answer. */
function isNewChange(action: WatchedAction, actions: readonly WatchedAction[]): boolean {
  const mayChange = action.kind === "edit" || action.kind === "other" || action.kind === "run";
  if (!mayChange || (action.result?.failure && action.kind !== "edit")) return false;
  return !actions.some((other) => other !== action && other.key === action.key);
}

/** The same call, reworded or not, keeps getting the same answer. Other calls in between do not hide it. */
export function repeatedCall({ actions, latest }: RunView): MonitorVerdict {
  return strongest(
    actions.map((last) => {
      if (last.call !== latest.call || !last.result) return quiet;
      const repeats = repeatsOf(last, actions);
      const { failure, pending } = last.result;
      const outcome = failure ? `failed each time with "${failure.line}"` : "returned the same result each time";
      return {
        score: scoreCount(repeats.length, pending ? NEEDED_WHEN_PENDING : NEEDED),
        advice: `You are repeating yourself: "${last.summary}" was called ${repeats.length} times and ${outcome}.`,
        evidence: repeats,
      };
    }),
  );
}
