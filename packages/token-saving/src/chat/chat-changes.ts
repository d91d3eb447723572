import type { SavingResult } from "../saving-input.js";
import type { ChatHistory } from "./chat-history.js";
import type { ChatFold, ChatState } from "./chat-state.js";

/** What a state changes in today's history, by index. */
export interface ChatChanges {
  readonly shortened: Map<number, string>;
  readonly leftOut: Set<number>;
  readonly withoutThinking: Set<number>;
}

export function changesOf({ edits, folds = [] }: ChatState, { keys, messages }: ChatHistory): ChatChanges {
  const indexOf = new Map(keys.map((key, index) => [key, index]));
  const found = (some: readonly string[]): number[] => some.flatMap((key) => indexOf.get(key) ?? []);
  const shortened = new Map(keys.flatMap((key, index) => (edits[key] ? [[index, edits[key]] as const] : [])));
  const changes = { shortened, leftOut: new Set<number>(), withoutThinking: new Set<number>() };
  for (const { until, accounts, withoutThinking } of folds) {
    if (!indexOf.has(until)) continue;
    for (const { key, text, leftOut } of accounts) {
      // Steps whose account has been trimmed away come back.
      for (const host of found([key])) {
        shortened.set(host, text);
        const named = new Set(found(leftOut));
        for (const start of named) {
          let end = start + 1;
          while (messages[end]?.role === "tool") end++;
          const step = Array.from({ length: end - start }, (_, nth) => start + nth);
          if (messages[start]?.role === "assistant" && step.every((index) => named.has(index)))
            for (const index of step) changes.leftOut.add(index);
        }
      }
    }
    for (const index of found(withoutThinking)) changes.withoutThinking.add(index);
  }
  return changes;
}

/** Adds to `state` what the saver has decided for `history`. `before` is what the state changed until now. */
export function recordSaving(
  state: ChatState,
  saving: SavingResult,
  history: ChatHistory,
  before: ChatChanges & { readonly bound: boolean },
): void {
  const { edits, fold, earlyExit, perplexityCacheHits } = saving;
  const { stats } = state;
  const keyAt = (index: number): string => history.keys[index] as string;
  const newestReply = history.messages.findLastIndex(({ role }) => role === "assistant");
  const accounts = edits.filter(({ kind, index }) => kind === "fold" && index < newestReply);
  for (const { index, text, kind } of edits.filter((edit) => !accounts.includes(edit))) {
    state.edits[keyAt(index)] = text;
    if (kind === "fold") continue;
    stats[kind === "words" ? "perplexityCompressions" : "compressions"]++;
    stats[kind === "words" ? "perplexityCharsSaved" : "charsSaved"] +=
      (before.shortened.get(index) ?? history.messages[index]?.text ?? "").length - text.length;
  }
  if (fold) {
    const stored: ChatFold["accounts"] = accounts.map(({ index, text }) => ({ key: keyAt(index), text, leftOut: [] }));
    for (const index of fold.leftOut) {
      const account = stored[accounts.findLastIndex((host) => host.index < index)] ?? stored[0];
      account?.leftOut.push(keyAt(index));
    }
    // On bound history, a branch that parts from this one after the last result needs its thinking, and not the fold.
    const until = keyAt(history.messages.findLastIndex(({ role }) => before.bound || role === "tool"));
    state.folds = [
      ...(state.folds ?? []),
      { until, accounts: stored, withoutThinking: fold.withoutThinking.map(keyAt) },
    ];
    stats.charsSaved += fold.charsSaved;
  }
  stats.perplexityCacheHits += perplexityCacheHits;
  state.version = 2;
  state.planned = history.keys.at(-1);
  if (earlyExit && state.planned) {
    state.earlyExit = { after: state.planned, text: earlyExit };
    stats.earlyExits++;
  }
}
