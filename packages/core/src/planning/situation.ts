import { modelFacts } from "@rb/providers";
import type { Arm, RecordEntry, Transcript } from "@rb/types";
import { asksForNotesInResults, canHoldNote } from "../guidance/notes-in-results.js";
import type { RunOptions } from "../options/run-options.js";
import type { Conversation } from "../record/conversation.js";
import type { JoinedThread } from "../record/join-thread.js";
import type { Overlay } from "../record/overlay.js";
import type { RecordIndex } from "../record/record-index.js";

const FIVE_MINUTES = 300_000;
const ONE_HOUR = 3_600_000;

/** What is known of a call before anything is decided. */
export interface Situation {
  readonly transcript: Transcript;
  readonly conversation: Conversation;
  readonly thread: JoinedThread;
  readonly record: RecordIndex;
  /** The changes that this call builds on: those that were sent or, in shadow mode, would have been. */
  readonly onRecord: Overlay;
  /** The `off` arm of an experiment, which is only scored. */
  readonly control: boolean;
  readonly shadow: boolean;
  /** What is decided is also sent. */
  readonly applied: boolean;
  /** The agent's own model. */
  readonly model: string | undefined;
  readonly past: readonly RecordEntry[];
  readonly call: number;
  readonly time: number;
  readonly anchor: string;
  /** Messages before this index were already sent. */
  readonly sent: number;
  /** Messages before this index stand as they did in the last request. */
  readonly stable: number;
  /** For how many calls in a row, up to this one, the caller itself has changed something that was already sent. */
  readonly rewrites: number;
  /** Nothing already sent may change: not a result, not the system prompt, not the tools. */
  readonly bound: boolean;
  /** The adapter can leave steps and thinking out of this request. */
  readonly canFold: boolean;
  /** The call before was made by a release that never folded. What that sent is sent again, with no new fold. */
  readonly isUpgrade: boolean;
  /** The run's own measured rate or, until there is one, the model's usual. */
  readonly tokensPerChar: number;
  /** What each reply's signed thinking adds to the request, by the reply's index. */
  readonly thinkingTokens: ReadonlyMap<number, number>;
  readonly cacheTtlMs: number;
  readonly cacheExpired: boolean;
  readonly keptForAnHour: boolean;
  /** Whether a note can follow the last message. */
  readonly takesNotes: boolean;
  /** Notes go inside tool results. */
  readonly notesInResults: boolean;
  /** Whether the options say so, for the record. A bound history stays as it was signed. */
  readonly inResultsByOption: boolean;
  /** No call before this one could take a note. */
  readonly opens: boolean;
  /** The adapter has already made these edits, by call id, and can make no others. */
  readonly madeEdits?: ReadonlyMap<string, string> | undefined;
}

interface Facts
  extends Pick<Situation, "transcript" | "thread" | "record" | "past" | "time" | "madeEdits" | "isUpgrade"> {
  readonly arm: Arm | null;
  /** The last call's `rewrites`. */
  readonly rewrites: number;
  /** The first message that differs from the request before, if any does. */
  readonly changedAt: number;
  readonly options: RunOptions;
}

export function situationOf(
  conversation: Conversation,
  { transcript, thread, record, past, time, changedAt, rewrites, madeEdits, isUpgrade, options, arm }: Facts,
): Situation {
  const newest = conversation.turns.at(-1);
  const last = past.at(-1);
  const { shadow = false } = options;
  const model = transcript.model ?? options.model;
  const facts = modelFacts(model);
  const lastEnd = (conversation.indexOf(last?.anchor ?? "") ?? -1) + 1;
  const keptForAnHour = transcript.cacheMarks?.some(({ ttl }) => ttl === "1h") ?? false;
  const marksLife = keptForAnHour ? ONE_HOUR : FIVE_MINUTES;
  // Through a gateway, such a model may have marks that rb does not see, and those can last an hour.
  const unmarkedLife = facts.needsCacheMarks ? undefined : facts.cacheLifetimeMs;
  const cacheTtlMs =
    options.cacheTtlMs ?? (transcript.cacheMarks ? marksLife : unmarkedLife) ?? Number.POSITIVE_INFINITY;
  const bound = Boolean(transcript.bound || transcript.continuesThread) || mayBeBoundLater(conversation, last, options);
  const inResultsByOption = last && (bound || shadow) ? Boolean(last.inResults) : asksForNotesInResults(options);
  // An adapter that makes its own edits also places its own notes.
  const notesInResults = !madeEdits && (inResultsByOption || (!options.placement && facts.hasStrictTurns));
  const tokensPerChar = record.meter.tokensPerChar ?? facts.tokensPerChar;
  return {
    transcript,
    conversation,
    thread,
    record,
    onRecord: shadow ? record.wholeOverlay : record.sentOverlay,
    control: arm === "off",
    shadow,
    applied: arm !== "off" && !shadow,
    model,
    past,
    time,
    call: last ? last.call + 1 : 0,
    anchor: newest?.key ?? "",
    sent: Math.max((newest?.replyIndex ?? -1) + 1, lastEnd),
    // When the last request's closing message is gone, as a passing reminder is, what came before it is still cached.
    stable: last && lastEnd === 0 && Number.isFinite(changedAt) ? changedAt : Math.min(changedAt, lastEnd),
    rewrites: changedAt < lastEnd || (last !== undefined && lastEnd === 0) ? rewrites + 1 : 0,
    bound,
    canFold: Boolean(transcript.canFold) && !transcript.continuesThread && !madeEdits,
    isUpgrade,
    tokensPerChar,
    thinkingTokens: record.meter.thinkingTokens(tokensPerChar),
    cacheTtlMs,
    cacheExpired: last !== undefined && time - last.time > cacheTtlMs,
    keptForAnHour,
    takesNotes: takesNotes(conversation) && (!notesInResults || canHoldNote(newest?.message)),
    notesInResults,
    inResultsByOption,
    opens: past.length === 0 || (notesInResults && past.length === 1 && last?.notes.length === 0),
    madeEdits,
  };
}

/** A view knows only today's model. The history must also suit one that it may be routed to, or go back to after a fallback. */
function mayBeBoundLater(
  conversation: Conversation,
  last: RecordEntry | undefined,
  { modelRouting = {} }: RunOptions,
): boolean {
  const mayBind = last?.bound || Object.values(modelRouting).some((target) => modelFacts(target).bindsHistory);
  return mayBind && conversation.signedReplies().length > 0;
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
