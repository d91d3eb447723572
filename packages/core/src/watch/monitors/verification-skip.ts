import type { WatchedStep } from "../memory/watched-step.js";
import { type Monitor, quiet } from "./monitor.js";

/** Whether a step says that the work is finished, or hands it in. */
export const declaresDone = ({ claim, actions, announcesCheck }: WatchedStep): boolean =>
  (claim !== undefined && claim.kind !== "worked" && !(announcesCheck && actions.length > 0)) ||
  actions.some(({ kind }) => kind === "submit");

/** Fires when the agent declares success with no check since its last edit. */
export const verificationSkip: Monitor = {
  name: "verification_skip",
  assess({ lastEdit, checked, latest }) {
    if (!lastEdit || checked || !declaresDone(latest)) return quiet;
    // The words came before this step's own edit, so they are not about it.
    if (lastEdit.call === latest.call && !latest.actions.some(({ kind }) => kind === "submit")) return quiet;
    return {
      score: 1,
      advice: `You are treating the work as done, but nothing has tested or re-read it since "${lastEdit.summary}".`,
      evidence: [lastEdit, { call: latest.call, summary: latest.claim?.quote ?? "handed the work in" }],
    };
  },
};
