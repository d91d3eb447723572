import type { SavingEdit } from "@rb/token-saving";
import type { EditReport, FoldReport } from "@rb/types";
import type { Turn } from "../record/conversation.js";
import type { Choice } from "./choice.js";
import type { Situation } from "./situation.js";

export interface ReportedEdit extends EditReport {
  readonly kind: SavingEdit["kind"];
  readonly charsSaved: number;
}

/** A call's new edits, as the step log and telemetry show them. */
export function reportEdits({ conversation, record, onRecord, call }: Situation, { saving }: Choice): ReportedEdit[] {
  const { turns } = conversation;
  return saving.edits.map(({ index, text, kind }) => {
    const { message, chars, replyIndex } = turns[index] as Turn;
    const askedAfter = turns[replyIndex - 1]?.key ?? "";
    return {
      callId: message.role === "tool" ? message.callId : "",
      resultOfStep: record.byAnchor.get(askedAfter)?.call ?? Math.max(0, call - 1),
      originalChars: chars,
      shortenedChars: text.length,
      charsSaved: (onRecord.results.get(index)?.length ?? chars) - text.length,
      text,
      kind,
    };
  });
}

export function reportFold(
  { saving: { fold }, entry }: Choice,
  edits: readonly ReportedEdit[],
): FoldReport | undefined {
  if (!fold) return undefined;
  const { steps, charsSaved, reason, withoutThinking } = fold;
  const accountCallIds = edits
    .filter(({ kind }) => kind === "fold")
    .slice(0, entry.fold?.accounts.length)
    .map(({ callId }) => callId);
  return { steps, accountCallIds, charsSaved, thinkingDropped: withoutThinking.length, reason };
}
