import { planCacheMarks, type SavingEdit } from "@rb/token-saving";
import type { Plan, TranscriptMessage } from "@rb/types";
import type { Conversation } from "../record/conversation.js";
import type { Situation } from "./situation.js";

/** No mark goes on empty text. */
const UNMARKABLE: TranscriptMessage = { role: "user", text: "" };

interface Marking {
  readonly edits: readonly SavingEdit[];
  /** Added to an index into the conversation, it gives the index into the request. */
  readonly shift: number;
  /** The caller keeps changing what it sent, so a mark behind the change would be paid for and never read. */
  readonly churns: boolean;
}

export function placeMarks(
  conversation: Conversation,
  { transcript, sent, stable }: Situation,
  { edits, shift, churns }: Marking,
): Plan["cacheMarks"] {
  if (!transcript.cacheMarks) return [];
  const lasting = churns ? transcript.messages.slice(0, Math.max(0, stable + shift)) : transcript.messages;
  const markable = (message: TranscriptMessage, index: number) =>
    message.role === "tool" && conversation.replyAt(index - shift)?.suspended ? UNMARKABLE : message;
  const messages = conversation.wasSuspended ? lasting.map(markable) : lasting;
  const firstEdit = edits.reduce((first, { index }) => (index < sent ? Math.min(first, index) : first), Infinity);
  return planCacheMarks({ ...transcript, messages }, { firstEdit });
}
