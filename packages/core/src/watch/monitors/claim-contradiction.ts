import { deniedClaim } from "./denied-claim.js";
import { type Monitor, type MonitorVerdict, quiet, type RunView, strongest } from "./monitor.js";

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
  assess: (run) => strongest([deniedClaim(run), againstItself(run)]),
};
