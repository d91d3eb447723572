import type { Fold, SavingEdit, SavingResult } from "@rb/token-saving";
import type { RecordEntry } from "@rb/types";
import type { Conversation } from "./conversation.js";
import type { Overlay } from "./overlay.js";

type RecordedFold = NonNullable<RecordEntry["fold"]>;

interface History {
  readonly conversation: Conversation;
  readonly onRecord: Overlay;
  readonly bound: boolean;
}

/** What the saver decided by index, as the record holds it: by key, so that trimming cannot move it. */
export function recordChanges({ edits, fold }: SavingResult, history: History): Pick<RecordEntry, "edits" | "fold"> {
  const { conversation } = history;
  const newestReply = conversation.turns.at(-1)?.replyIndex ?? -1;
  const accounts = fold ? edits.filter(({ kind, index }) => kind === "fold" && index < newestReply) : [];
  return {
    edits: edits.flatMap((edit) =>
      accounts.includes(edit) ? [] : { key: conversation.keyAt(edit.index), text: edit.text },
    ),
    ...(fold && { fold: recordFold(fold, accounts, history) }),
  };
}

function recordFold(
  { leftOut, withoutThinking }: Fold,
  edits: readonly SavingEdit[],
  { conversation, onRecord, bound }: History,
): RecordedFold {
  const { messages } = conversation;
  const accounts = edits.map(({ index, text }): RecordedFold["accounts"][number] => {
    return { key: conversation.keyAt(index), text, results: [] };
  });
  const gone = new Set([...leftOut, ...onRecord.leftOut]);
  for (const [reply, ...results] of conversation.wholeSteps(leftOut)) {
    // A step belongs to the account that it follows with nothing in view between them, or else to the next one.
    let before = reply - 1;
    while (gone.has(before)) before--;
    const account = accounts[edits.findIndex(({ index }) => index >= before)] ?? accounts.at(-1);
    if (!account) continue;
    account.results.push(...results.map((index) => conversation.keyAt(index)));
    for (const rules of results.flatMap((index) => onRecord.standingRules.get(index) ?? []))
      account.standingRules = account.standingRules ? `${account.standingRules}\n\n${rules}` : rules;
  }
  return {
    // A closing reminder may be gone by the next call. But on bound history, a branch that parts from this one after
    // the last result may have been signed without the fold.
    until: conversation.keyAt(messages.findLastIndex(({ role }) => bound || role === "tool")),
    accounts,
    withoutThinking: withoutThinking.map((index) => conversation.replyKeyAt(index)),
  };
}

/** The index of the first message that an entry changes, or infinity. */
export function firstChange({ edits, fold, withoutThinking = [] }: RecordEntry, conversation: Conversation): number {
  const accounts = fold?.accounts ?? [];
  const replies = [...accounts.flatMap(({ results }) => results), ...(fold?.withoutThinking ?? []), ...withoutThinking];
  return [
    ...[...edits, ...accounts].map(({ key }) => conversation.indexOf(key)),
    ...replies.map((key) => conversation.turns[conversation.indexOf(key) ?? -1]?.replyIndex),
  ].reduce<number>((first, index) => Math.min(first, index ?? first), Number.POSITIVE_INFINITY);
}
