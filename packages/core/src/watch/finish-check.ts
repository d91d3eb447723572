import type { FiringReport } from "@rb/types";
import { renderBlock } from "../guidance/place-notes.js";
import { FINISH_NOTE_OPENING } from "./memory/harness-message.js";
import { deniedClaim } from "./monitors/denied-claim.js";
import { type Monitor, type MonitorVerdict, quiet, type RunView } from "./monitors/monitor.js";
import { verificationSkip } from "./monitors/verification-skip.js";

/** What the finish check found in a final reply. */
export interface FinishFinding {
  readonly firing: FiringReport;
  /** The message that sends the agent back to work. Absent when it has had one for this request. */
  readonly note?: string;
}

/** The reply says that tests pass, and none has run on the code as it now stands. */
function staleTests({ latest: { claim, call }, untestedEdit }: RunView): MonitorVerdict {
  if (claim?.kind !== "tests_pass" || claim.admitsUntested || !untestedEdit) return quiet;
  return {
    score: 1,
    advice: `You wrote "${claim.quote}", but no test has run since "${untestedEdit.summary}".`,
    evidence: [untestedEdit, { call, summary: claim.quote }],
  };
}

/** Fires when a final reply, the newest step, claims what the run does not support. */
export const finishCheck: Monitor = {
  name: "finish_check",
  assess: (run) =>
    [deniedClaim(run), staleTests(run), verificationSkip.assess(run)].find(({ advice }) => advice) ?? quiet,
};

export const renderFinishNote = ({ advice }: FiringReport): string =>
  renderBlock([{ text: `${FINISH_NOTE_OPENING} ${advice} Settle that, or tell the user plainly how things stand.` }]);

/**
 * The note to send as the next user message, when the run's last reply claims what the run does not support. Undefined
 * when the reply may stand, which it always may without the `finishCheck` option. `run` is a session, or any adapter's
 * wrapper.
 *
 * @example
 * let result = await generateText({ model, tools, messages });
 * const note = finishNote(model);
 * if (note) {
 *   messages.push(...result.response.messages, { role: "user", content: note });
 *   result = await generateText({ model, tools, messages });
 * }
 */
export const finishNote = (run: {
  readonly stepLog: readonly { step: number; finishNote?: string }[];
}): string | undefined => run.stepLog.at(-1)?.finishNote;
