import type { WatchedAction } from "../../memory/watched-step.js";
import { type MonitorVerdict, quiet, type RunView, scoreCount, strongest } from "../monitor.js";

const NEEDED = 3;
/** Trying other words after a search that led nowhere is good practice, once or twice. */
const NEEDED_WHEN_WIDENING = 4;
/** Pausing and trying again is the cure for some failures, such as a server that is still starting. */
const NEEDED_WHEN_RETRYING = 6;
/** Each scroll or key press moves on, though its answer is the same. */
const NEEDED_WHEN_MOVING = 8;
const MOVES = /scroll|swipe|press_?key|key_?press/i;
const SHARED_TERMS = 0.5;

/** Whether two calls that got the same answer ask the same in other words. */
function isReworded(earlier: WatchedAction, last: WatchedAction): boolean {
  if (earlier.kind !== last.kind || (earlier.tool !== last.tool && last.kind === "other")) return false;
  if (earlier.paths.join() !== last.paths.join()) return false;
  // Several lines do not come back the same by chance, as "none" or "ok" does.
  if (last.passive && last.result?.stale) return true;
  if (earlier.terms === undefined || last.terms === undefined) return false;
  if (earlier.terms === last.terms) return last.passive === true || last.kind === "run";
  if (last.kind !== "search") return false;
  const [first, second] = [earlier.terms.split(" "), last.terms.split(" ")];
  const all = [...new Set([...first, ...second])];
  const differing = all.filter((term) => !first.includes(term) || !second.includes(term));
  // A different number is a different question: another page, day or order.
  return 1 - differing.length / all.length >= SHARED_TERMS && !differing.some((term) => /\d/.test(term));
}

/** Whether `between` gives `last` a fair reason to be made again. What was already done once, as in a cycle, does not. */
function justifiesRepeat(between: WatchedAction, last: WatchedAction, actions: readonly WatchedAction[]): boolean {
  const { result } = between;
  const failed = last.result?.failure !== undefined;
  if (failed && last.kind === "edit") return false;
  const others = actions.filter((other) => other !== between);
  const changed = !between.passive && (!result?.failure || between.kind === "edit");
  if (changed && !others.some(({ key }) => key === between.key)) return true;
  // "Next page" answers "ok" every time, and what it did shows in the calls that follow it.
  const news = result && !result.failure && !result.stale && !others.some((other) => other.result?.key === result.key);
  return Boolean(news && !last.passive && !failed && last.kind !== "edit");
}

/** The calls, one a step, that asked what `last` asks and got its answer, back to a change that makes asking again fair. */
export function repeatsOf(last: WatchedAction, actions: readonly WatchedAction[]): WatchedAction[] {
  const asksTheSame = (action: WatchedAction): boolean =>
    action.key === last.key || (action.result?.key === last.result?.key && isReworded(action, last));
  const earlier = actions.slice(0, actions.indexOf(last));
  const repeats = [last];
  const first = earlier.findIndex(asksTheSame);
  for (const action of first < 0 ? [] : earlier.slice(first).reverse()) {
    if (asksTheSame(action)) {
      if (!action.result || action.result.key !== last.result?.key) break;
      if (action.call !== repeats[0]?.call) repeats.unshift(action);
    } else if (justifiesRepeat(action, last, actions)) break;
  }
  return repeats;
}

/** How many `repeats` of `last` make a loop. */
function repeatsNeeded(
  last: WatchedAction,
  repeats: readonly WatchedAction[],
  actions: readonly WatchedAction[],
): number {
  const { failure, empty, stale } = last.result ?? {};
  const meanwhile = actions.slice(actions.indexOf(repeats[0] ?? last));
  // Waiting on running work is never a loop, however long it takes.
  if (last.result?.pending) return Number.POSITIVE_INFINITY;
  const justBefore = actions[actions.length - meanwhile.length - 1];
  if (meanwhile.some(({ waits }) => waits) || (last.passive && justBefore?.result?.pending))
    return failure ? NEEDED_WHEN_RETRYING : Number.POSITIVE_INFINITY;
  if (MOVES.test(last.tool) && !failure && !stale) return NEEDED_WHEN_MOVING;
  return (empty || failure) && repeats.some(({ terms }) => terms !== last.terms) ? NEEDED_WHEN_WIDENING : NEEDED;
}

/** The same call, reworded or not, keeps getting the same answer. Other calls in between do not hide it. */
export function repeatedCall({ actions, latest }: RunView): MonitorVerdict {
  return strongest(
    actions.map((last) => {
      if (last.call !== latest.call || !last.result || (last.undoes && !last.result.failure)) return quiet;
      const repeats = repeatsOf(last, actions);
      const { failure, empty } = last.result;
      const reworded = repeats.some(({ key }) => key !== last.key);
      const outcome =
        failure && !failure.vague
          ? `failed each time with "${failure.line}"`
          : `${empty ? "returned nothing" : "got the same result"} each time`;
      return {
        score: scoreCount(repeats.length, repeatsNeeded(last, repeats, actions)),
        advice: `You are repeating yourself: "${last.summary}" ran ${repeats.length} times${reworded ? ", in these or similar words," : ""} and ${outcome}.`,
        evidence: repeats,
      };
    }),
  );
}
