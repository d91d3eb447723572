import type { RecordEntry, Transcript } from "@rb/types";
import { asksToFold, canHoldNote, hasStrictTurns } from "../guidance/fold-notes.js";
import type { RunOptions } from "../options/run-options.js";
import type { Conversation } from "../record/conversation.js";

const FIVE_MINUTES = 300_000;
const ONE_HOUR = 3_600_000;

/** What is known of a call before anything is decided. */
export interface Situation {
  readonly transcript: Transcript;
  readonly past: readonly RecordEntry[];
  readonly call: number;
  readonly time: number;
  readonly anchor: string;
  /** Messages before this index were already sent. */
  readonly sent: number;
  /** Messages before this index stand as they did in the last request. */
  readonly stable: number;
  /** The caller itself changed something that was already sent. */
  readonly rewritten: boolean;
  /** Nothing already sent may change: not a result, not the system prompt, not the tools. */
  readonly bound: boolean;
  readonly cacheTtlMs: number;
  readonly cacheExpired: boolean;
  readonly keptForAnHour: boolean;
  /** Whether a note can follow the last message. */
  readonly takesNotes: boolean;
  /** Notes go inside tool results. */
  readonly folds: boolean;
  /** Whether the options say so, for the record. A bound history stays as it was signed. */
  readonly foldsByOption: boolean;
  /** No call before this one could take a note. */
  readonly opens: boolean;
  /** The adapter has already made these edits, by call id, and can make no others. */
  readonly madeEdits?: ReadonlyMap<string, string> | undefined;
}

interface Facts {
  readonly transcript: Transcript;
  readonly past: readonly RecordEntry[];
  readonly time: number;
  /** The first message that differs from the request before, if any does. */
  readonly changedAt: number;
  readonly madeEdits: Situation["madeEdits"];
  readonly options: RunOptions;
}

export function situationOf(
  conversation: Conversation,
  { transcript, past, time, changedAt, madeEdits, options }: Facts,
): Situation {
  const newest = conversation.turns.at(-1);
  const last = past.at(-1);
  const lastEnd = (conversation.indexOf(last?.anchor ?? "") ?? -1) + 1;
  const keptForAnHour = transcript.cacheMarks?.some(({ ttl }) => ttl === "1h") ?? false;
  const marksLife = keptForAnHour ? ONE_HOUR : FIVE_MINUTES;
  const cacheTtlMs = options.cacheTtlMs ?? (transcript.cacheMarks ? marksLife : Number.POSITIVE_INFINITY);
  const bound = Boolean(transcript.bound || transcript.continuesThread);
  const foldsByOption = last && (bound || options.shadow) ? Boolean(last.inResults) : asksToFold(options);
  // An adapter that makes its own edits also places its own notes.
  const folds =
    !madeEdits && (foldsByOption || (!options.placement && hasStrictTurns(transcript.model ?? options.model)));
  return {
    transcript,
    past,
    time,
    call: last ? last.call + 1 : 0,
    anchor: newest?.key ?? "",
    sent: Math.max((newest?.replyIndex ?? -1) + 1, lastEnd),
    // When the last request's closing message is gone, as a passing reminder is, what came before it is still cached.
    stable: last && lastEnd === 0 && Number.isFinite(changedAt) ? changedAt : Math.min(changedAt, lastEnd),
    rewritten: changedAt < lastEnd || (last !== undefined && lastEnd === 0),
    bound,
    cacheTtlMs,
    cacheExpired: last !== undefined && time - last.time > cacheTtlMs,
    keptForAnHour,
    takesNotes: takesNotes(conversation) && (!folds || canHoldNote(newest?.message)),
    folds,
    foldsByOption,
    opens: past.length === 0 || (folds && past.length === 1 && last?.notes.length === 0),
    madeEdits,
  };
}

/** A note cannot follow a reply that the model or the provider is to continue, or come before a missing result. */
function takesNotes(conversation: Conversation): boolean {
  const { messages, turns } = conversation;
  const newest = turns.at(-1);
  if (!newest || newest.message.role === "assistant") return false;
  if (newest.message.role !== "tool") return true;
  const reply = conversation.replyAt(turns.length - 1);
  if (reply?.suspended) return false;
  const answered = new Set(
    messages.slice(newest.replyIndex + 1).map((message) => message.role === "tool" && message.callId),
  );
  return reply?.toolCalls.every(({ id }) => answered.has(id)) ?? true;
}
