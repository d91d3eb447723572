import type { Fold, SavingEdit, SavingResult } from "@rb/token-saving";
import type { TranscriptMessage } from "@rb/types";
import type { Situation } from "./situation.js";

// Every edit, fold and change to the tools passes here, whoever proposed it. With `placeNotes`, which keeps the
// system prompt still, this is what keeps a bound history valid.

/** The edits that are safe to send. Only a fold's account may be longer than the result that it replaces. */
export function allowedEdits(
  edits: readonly SavingEdit[],
  messages: readonly TranscriptMessage[],
  { bound, sent }: Pick<Situation, "bound" | "sent">,
): SavingEdit[] {
  return edits.filter(({ index, text, kind }) => {
    const message = messages[index];
    if (message?.role !== "tool" || message.locked || (bound && index < sent)) return false;
    return text !== "" && (kind === "fold" || text.length <= message.text.length);
  });
}

/** What is safe of the saver's proposal. A fold passes whole, or not at all. */
export function allowedSaving({ fold, ...saving }: SavingResult, situation: Situation): SavingResult {
  const { conversation, onRecord, sent, bound } = situation;
  const proposed = saving.edits.filter(
    ({ index, kind }) => kind === "fold" || !(onRecord.leftOut.has(index) || onRecord.accounts.has(index)),
  );
  if (fold) {
    const leftOut = new Set(fold.leftOut);
    const inView = proposed.filter(({ index }) => !leftOut.has(index) && !onRecord.leftOut.has(index));
    // The thinking that the fold drops is all that bound the messages before it.
    const edits = allowedEdits(inView, conversation.messages, { bound: false, sent });
    const lostAccount = proposed.some((edit) => edit.kind === "fold" && !edits.includes(edit));
    const fault = lostAccount ? "an account has no result to stand in" : faultOf(fold, edits, situation);
    if (!fault) return { ...saving, edits, fold };
    saving.heldBack = [...saving.heldBack, `A fold is held back, because ${fault}.`];
  }
  // A new result may give back what an earlier fold put away.
  const others = proposed.filter(({ kind, index }) => kind !== "fold" || index >= sent);
  return { ...saving, edits: allowedEdits(others, conversation.messages, { bound, sent }) };
}

function faultOf(fold: Fold, edits: readonly SavingEdit[], situation: Situation): string | undefined {
  const { conversation, onRecord, canFold, bound, sent } = situation;
  const { messages, turns } = conversation;
  if (!canFold) return "this request cannot leave messages out";
  if (!edits.some(({ kind, index }) => kind === "fold" && index < sent)) return "it has no account";
  if (conversation.wholeSteps(fold.leftOut).flat().length !== fold.leftOut.length) return "it would part a step";
  if (fold.leftOut.includes(turns.at(-1)?.replyIndex ?? -1)) return "it would leave out the newest step";
  if (fold.withoutThinking.some((index) => messages[index]?.role !== "assistant")) return "it names no reply";
  const userSpoke = messages.findLastIndex(({ role }) => role === "user");
  if (fold.withoutThinking.some((index) => index > userSpoke)) return "the turn in progress must keep its thinking";
  if (!bound) return undefined;

  const first = Math.min(sent, fold.leftOut[0] ?? sent, edits[0]?.index ?? sent, fold.withoutThinking[0] ?? sent);
  const dropped = new Set([...fold.leftOut, ...fold.withoutThinking]);
  const signed = conversation.signedReplies();
  // An adapter that calls a history bound and marks no reply gives no way to tell what binds it.
  const stays = (index: number) => index >= first && onRecord.keepsThinking(index) && !dropped.has(index);
  return signed.length === 0 || signed.some(stays) ? "signed thinking would follow the change" : undefined;
}

/** Whether this request offers `read_output`. A bound history keeps the tools that it was signed with. */
export function offersReadOutput({ transcript, bound, past }: Situation, wanted: boolean): boolean {
  if (transcript.readOutput !== "added") return transcript.readOutput === "listed";
  return bound ? (past.at(-1)?.readOutput ?? false) : wanted;
}
