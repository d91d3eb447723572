import type { FiringReport } from "@rb/types";
import { renderBlock } from "../guidance/place-notes.js";
import { FINISH_NOTE_OPENING } from "./memory/harness-message.js";
import { deniedClaim } from "./monitors/denied-claim.js";
import type { Monitor } from "./monitors/monitor.js";
import { verificationSkip } from "./monitors/verification-skip.js";

/** What the finish check found in a final reply. */
export interface FinishFinding {
  readonly firing: FiringReport;
  /** The message that sends the agent back to work. Absent when it has had one for this request. */
  readonly note?: string;
}

/** Fires when a final reply, the newest step, claims what the run does not support. */
export const finishCheck: Monitor = {
  name: "finish_check",
  assess(run) {
    const denied = deniedClaim(run);
    return denied.advice ? denied : verificationSkip.assess(run);
  },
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
