import { planCacheMarks } from "@rb/token-saving";
import type { CacheMark, Plan, RecordEntry, TranscriptMessage } from "@rb/types";
import { firstChange } from "../record/record-changes.js";
import type { Situation } from "./situation.js";

/** No mark goes on empty text. */
const UNMARKABLE: TranscriptMessage = { role: "user", text: "" };

/** A caller that has changed its own prefix this often in a row is expected to do so again. */
const CHURN_CALLS = 2;

/** Marks are placed on the request as it is sent, so that the next call reads all of this one even after a fold. */
export function placeMarks(
  situation: Situation,
  entry: RecordEntry,
  leftOut: readonly number[] = [],
): Plan["cacheMarks"] {
  const { conversation, transcript, sent, stable, rewrites } = situation;
  const { shift } = situation.thread;
  if (!transcript.cacheMarks) return [];
  // A mark behind the caller's next change would be paid for and never read.
  const lasting =
    rewrites >= CHURN_CALLS ? transcript.messages.slice(0, Math.max(0, stable + shift)) : transcript.messages;
  const markable = (message: TranscriptMessage, index: number) =>
    message.role === "tool" && conversation.replyAt(index - shift)?.suspended ? UNMARKABLE : message;
  const messages = conversation.wasSuspended ? lasting.map(markable) : lasting;
  const changed = firstChange(entry, conversation);
  const firstEdit = changed < sent ? changed : Number.POSITIVE_INFINITY;
  if (leftOut.length === 0) return planCacheMarks({ ...transcript, messages }, { firstEdit });

  const kept: number[] = [];
  for (let [index, gone] = [0, 0]; index < transcript.messages.length; index++) {
    if (leftOut[gone] === index) gone++;
    else kept.push(index);
  }
  const folded = {
    messages: kept.filter((index) => index < messages.length).map((index) => messages[index] as TranscriptMessage),
    cacheMarks: transcript.cacheMarks.flatMap(({ at, ttl }): CacheMark | [] => {
      if (typeof at !== "number" || at < 0) return { at, ttl };
      return leftOut.includes(at) ? [] : { at: kept.indexOf(at), ttl };
    }),
  };
  const marks = planCacheMarks(folded, { firstEdit: kept.findLastIndex((index) => index < firstEdit) + 1 });
  return marks.map(({ at, ttl }) => ({ at: kept[at] ?? at, ttl }));
}
