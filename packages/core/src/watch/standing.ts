import type { FsmState, RecordEntry } from "@rb/types";
import { extendStreaks, NO_STREAKS, type Streaks } from "./difficulty/difficulty-fsm.js";
import { fingerprint } from "./memory/fingerprint.js";
import type { WatchPolicy } from "./watch-policy.js";

/** All that earlier calls mean for the next decision. Positions count calls, from 0. */
export interface Standing {
  readonly calls: number;
  readonly state: FsmState;
  readonly streaks: Streaks;
  readonly monitorNotes: number;
  readonly lastMonitorNote?: { readonly at: number; readonly key: string; readonly gist?: string };
  readonly lastLoopAt?: number;
  /** When each rule last gave a note, by source. */
  readonly ruleNotes: Readonly<Record<string, number>>;
}

export const FIRST_STANDING: Standing = {
  calls: 0,
  state: "INIT",
  streaks: NO_STREAKS,
  monitorNotes: 0,
  ruleNotes: {},
};

/** Equal for two notes that differ only in their counts. */
export const gistOf = (note: string): string => fingerprint(note.replace(/[\d.]+/g, ""));

/** The standing after one more call. */
export function advance(
  standing: Standing,
  entry: Pick<RecordEntry, "state" | "difficulty" | "fired" | "notes">,
  policy: WatchPolicy,
): Standing {
  const at = standing.calls;
  const monitorNote = entry.notes.find(({ source }) => source.startsWith("monitor:"));
  const ruleNote = entry.notes.find(({ source }) => source.startsWith("rule:"));
  const looped = policy.monitors.some(({ monitor }) => monitor.detectsLoop && entry.fired.includes(monitor.name));
  return {
    ...standing,
    calls: at + 1,
    // A finished run that goes on is running again.
    state: entry.state === "END" ? "NORMAL" : entry.state,
    ...(entry.difficulty !== null && { streaks: extendStreaks(standing.streaks, entry.difficulty, policy.thresholds) }),
    ...(monitorNote && {
      monitorNotes: standing.monitorNotes + 1,
      lastMonitorNote: { at, key: fingerprint(monitorNote.text), gist: gistOf(monitorNote.text) },
    }),
    ...(ruleNote && { ruleNotes: { ...standing.ruleNotes, [ruleNote.source]: at } }),
    ...(looped && { lastLoopAt: at }),
  };
}
