import type { Claim, WatchedAction } from "../memory/watched-step.js";
import { type Monitor, type MonitorVerdict, quiet, type RunView, strongest } from "./monitor.js";

const NAMED_JOB = /build|compil|deploy|install|migrat/i;

/** A script of the agent's own often prints the very error that it is meant to show, so it counts only if the claim names it. */
function isAbout({ kind, quote }: Claim, action: WatchedAction): boolean {
  if (kind !== "worked") return action.kind === "test";
  if (!action.executes) return !action.passive;
  const job = NAMED_JOB.exec(quote)?.[0].toLowerCase();
  return job !== undefined && action.summary.toLowerCase().includes(job);
}

/** A claim of success straight after a result that says otherwise. */
function againstResult({ latest, previous, actions }: RunView): MonitorVerdict {
  const { claim } = latest;
  if (!claim || claim.admitsTrouble) return quiet;
  const earlier = (actions.length > 0 ? actions : (previous?.actions ?? [])).filter(({ call }) => call < latest.call);
  const basis = claim.kind === "tests_pass" ? earlier.findLast(({ executes }) => executes) : previous?.actions.at(-1);
  const failure = basis?.result?.failure;
  if (!failure || !isAbout(claim, basis)) return quiet;
  return {
    score: 1,
    advice: `You wrote "${claim.quote}", but "${basis.summary}" had returned "${failure.line}".`,
    evidence: [basis, { call: latest.call, summary: claim.quote }],
  };
}

/** A statement and its denial, with no change or new result between them to explain the turn. */
function againstItself({ latest, steps }: RunView): MonitorVerdict {
  const now = latest.statement;
  const before =
    now && steps.findLast(({ statement }) => statement?.key === now.key && statement.denies !== now.denies);
  if (!before?.statement || !now) return quiet;
  const between = steps
    .filter(({ call }) => call >= before.call && call < latest.call)
    .flatMap(({ actions }) => actions)
    // A tool that only holds the agent's thoughts tells it nothing.
    .filter(({ kind, passive }) => !(passive && kind === "other"));
  const explained =
    between.some(({ result }) => !result?.stale && !result?.empty) || between.some(({ kind }) => kind === "edit");
  return {
    score: explained ? 0.3 : 0.8,
    advice: `You wrote "${before.statement.quote}" and then "${now.quote}", with no new result in between. Both cannot hold.`,
    evidence: [
      { call: before.call, summary: before.statement.quote },
      { call: latest.call, summary: now.quote },
    ],
  };
}

/** Fires when a conclusion conflicts with a tool result or with an earlier conclusion. */
export const claimContradiction: Monitor = {
  name: "claim_contradiction",
  assess: (run) => strongest([againstResult(run), againstItself(run)]),
};
