import { planCacheMarks, type SavingEdit } from "@rb/token-saving";
import type { Plan, TranscriptMessage } from "@rb/types";
import type { Situation } from "./situation.js";

/** No mark goes on empty text. */
const UNMARKABLE: TranscriptMessage = { role: "user", text: "" };

/** A caller that has changed its own prefix this often in a row is expected to do so again. */
const CHURN_CALLS = 2;

export function placeMarks(
  { conversation, transcript, sent, stable, rewrites, thread: { shift } }: Situation,
  edits: readonly SavingEdit[],
): Plan["cacheMarks"] {
  if (!transcript.cacheMarks) return [];
  // A mark behind the caller's next change would be paid for and never read.
  const lasting =
    rewrites >= CHURN_CALLS ? transcript.messages.slice(0, Math.max(0, stable + shift)) : transcript.messages;
  const markable = (message: TranscriptMessage, index: number) =>
    message.role === "tool" && conversation.replyAt(index - shift)?.suspended ? UNMARKABLE : message;
  const messages = conversation.wasSuspended ? lasting.map(markable) : lasting;
  const firstEdit = edits.reduce((first, { index }) => (index < sent ? Math.min(first, index) : first), Infinity);
  return planCacheMarks({ ...transcript, messages }, { firstEdit });
}
