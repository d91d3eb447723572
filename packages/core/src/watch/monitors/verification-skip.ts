import type { WatchedStep } from "../memory/watched-step.js";
import { type Monitor, quiet } from "./monitor.js";

const BARE_DONE = /^\W*(?:all )?done\b/i;

/** Whether a step says that the work is finished, or hands it in. */
export const declaresDone = ({ claim, actions, announcesCheck }: WatchedStep): boolean =>
  (claim !== undefined && claim.kind !== "worked" && !(announcesCheck && actions.length > 0)) ||
  actions.some(({ kind }) => kind === "submit");

/** Fires when the agent declares success with no check since it last changed code. */
export const verificationSkip: Monitor = {
  name: "verification_skip",
  assess({ uncheckedEdit, latest, actions, stepCount, mayNotRun }) {
    if (!uncheckedEdit || mayNotRun || !declaresDone(latest) || latest.claim?.admitsUntested) return quiet;
    const submits = latest.actions.some(({ kind }) => kind === "submit");
    // The words came before this step's own edit, so they are not about it.
    if (uncheckedEdit.call === latest.call && !submits) return quiet;
    const { claim } = latest;
    // A bare "Done" reports the last thing that was done, which may be a commit or a ticket and not the code.
    const lastAct = actions.findLast(({ passive }) => !passive);
    if (!submits && BARE_DONE.test(claim?.quote ?? "") && lastAct && lastAct.kind !== "edit") return quiet;
    const said = claim && !submits ? `You wrote "${claim.quote}"` : "You are handing the work in";
    // With more calls to come, "fixed" reports one step. And once the user has answered, the moment for a note is past.
    const isTimely = stepCount > 0 && (submits || latest.actions.length === 0);
    return {
      score: 1,
      advice: isTimely
        ? `${said}, but nothing has tested or re-read the code since "${uncheckedEdit.summary}".`
        : undefined,
      evidence: [uncheckedEdit, { call: latest.call, summary: claim?.quote ?? "handed the work in" }],
    };
  },
};
