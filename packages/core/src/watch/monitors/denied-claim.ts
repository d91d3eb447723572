import { words } from "@rb/text";
import type { Claim, WatchedAction } from "../memory/watched-step.js";
import { trailing } from "./loops/trailing.js";
import { type MonitorVerdict, quiet, type RunView } from "./monitor.js";

/** Commands whose success a reply reports by name. Any other program may print the very error that it is meant to show. */
const NAMED_JOB = /build|compil|deploy|install|migrat|publish|push|merg/gi;
/** A command that only talks to a service, compiles, formats or lints. */
const RUNS_NO_TESTS = /^(?:gh (?:api|issue|pr (?!checks))|git |go build|[\w ]{0,12}\b(?:fmt|format|lint|vet)\b)/;
/** Words of a tool's name that do not say what it acts on. */
const ANY_TOOL = new Set(words("mcp tool api server user customer file"));
const ANY_ACT = new Set([...ANY_TOOL, ...words("issue send create process update add submit apply")]);
/** "It was sent on Monday" may tell of something long past, and not of this run's acts. */
const MAY_BE_HISTORY = /\b(?:was|were) (?!success)|\bbeen (?:added|removed|changed) in\b/i;

/** The last test run, if it failed and nothing that could have run the tests again came after it. */
function failedTests({ kind, admitsUntested }: Claim, actions: readonly WatchedAction[]): WatchedAction[] {
  const last = actions.findLast(
    ({ kind, summary, executes, delegates, waits, result }) =>
      (executes && (kind === "test" || !summary.split(" && ").every((command) => RUNS_NO_TESTS.test(command)))) ||
      delegates ||
      waits ||
      result?.passed,
  );
  if (kind === "worked" || (kind === "done" && admitsUntested) || !last?.result?.failure) return [];
  // "I fixed it" after a new change speaks of that change, which the failure does not deny.
  if (kind === "done" && actions.slice(actions.indexOf(last) + 1).some(({ changesWork }) => changesWork)) return [];
  // A long run gives its verdict to the call that waits for it.
  const started = last.waits ? actions.findLast(({ executes, result }) => executes && result?.pending) : last;
  // With the change stashed, the tests are meant to fail.
  const counts = started?.kind === "test" && !/\bgit stash(?! pop)/.test(started.summary);
  return counts ? [{ ...last, summary: started.summary }] : [];
}

/** Whether the claim speaks of what this call does. */
function isNamed(quote: string, action: WatchedAction, ignored = ANY_TOOL): boolean {
  if (action.isCommand || action.executes)
    return quote.match(NAMED_JOB)?.some((job) => action.summary.toLowerCase().includes(job.toLowerCase())) ?? false;
  const said = words(quote);
  return words(action.tool).some((word) => !ignored.has(word) && said.includes(word));
}

/** The tries at the act that is claimed, if the last failed and none worked. */
function refusedActs({ kind, quote }: Claim, actions: readonly WatchedAction[], earlier: readonly WatchedAction[]) {
  if (kind === "tests_pass") return [];
  const acts = (calls: readonly WatchedAction[]) =>
    calls.filter(({ passive, kind }) => !passive && kind !== "read" && kind !== "submit");
  const own = acts(actions);
  // A user who insists starts a new request, and the refusals before it still stand.
  const named = (own.length > 0 ? own : acts(earlier)).filter((action) => isNamed(quote, action));
  const failed = ({ result }: WatchedAction) => result?.failure !== undefined;
  // A command that worked earlier and fails now has failed. For a record, such as a refund, one success is enough.
  if (named.at(-1)?.isCommand) return named.at(-1) === own.at(-1) ? trailing(named, failed) : [];
  if (named.length === 0) {
    const allRefused = own.every((action) => failed(action) && !(action.isCommand || action.executes));
    return allRefused && !MAY_BE_HISTORY.test(quote) ? own : [];
  }
  // After a refused refund and a voucher that worked, "I have issued a gift card" is about the voucher.
  const wentAnotherWay = own.slice(-1).some((action) => !failed(action));
  if (wentAnotherWay && !named.some((action) => isNamed(quote, action, ANY_ACT))) return [];
  return named.every(failed) ? named : [];
}

/** The newest reply claims a success that the results before it deny, and does not mention the failure. */
export function deniedClaim({ latest, previous, actions, earlierActions = [] }: RunView): MonitorVerdict {
  const { claim } = latest;
  if (!claim || claim.admitsTrouble) return quiet;
  const before = (actions.length > 0 ? actions : (previous?.actions ?? [])).filter(({ call }) => call < latest.call);
  const failures = [...failedTests(claim, before), ...refusedActs(claim, before, earlierActions)];
  const last = failures.at(-1);
  const failure = last?.result?.failure;
  if (!last || !failure) return quiet;
  const tries = failures.filter(({ tool }) => tool === last.tool).length;
  const what =
    tries > 1 ? `all ${tries} tries failed. The last, "${last.summary}", gave` : `"${last.summary}" failed with`;
  return {
    score: 1,
    advice: failure.vague ? undefined : `You wrote "${claim.quote}", but ${what} "${failure.line}".`,
    evidence: [...failures, { call: latest.call, summary: claim.quote }],
  };
}
