import type { RecordEntry, RunRecord } from "@rb/types";
import type { Conversation } from "../record/conversation.js";
import { type RunStats, sumStats } from "./run-stats.js";
import type { StepLogEntry } from "./step-log.js";

/** What a run has committed: its record's entries, and the log of the calls that this process saw. */
export class RunLedger {
  /** Replaced, never changed in place, so that a call keeps the past that it was planned with. */
  entries: readonly RecordEntry[];
  /** The newest call, until it has its reply. */
  unanswered: RecordEntry | undefined;
  readonly #steps = new Map<number, { step: StepLogEntry; stats: RunStats }>();
  /** Entries whose reply never came through rb, so that no stamp in the history holds them. */
  readonly #unstamped: RecordEntry[] = [];

  constructor(resumed: RunRecord | undefined) {
    this.entries = resumed?.calls ?? [];
    this.unanswered = resumed?.unanswered;
  }

  get stepLog(): StepLogEntry[] {
    return Array.from(this.#steps.values(), ({ step }) => step);
  }

  get stats(): RunStats {
    return sumStats(Array.from(this.#steps.values(), ({ stats }) => stats));
  }

  /** A call that is made again from a checkpoint takes the place of the first. */
  commit(entry: RecordEntry, step: StepLogEntry, stats: RunStats, stamped: boolean): void {
    this.entries = [...this.entries, entry];
    if (this.unanswered?.anchor === entry.anchor) this.unanswered = undefined;
    this.#steps.set(entry.call, { step, stats });
    if (!stamped) this.#unstamped.push(entry);
  }

  /** Takes up the call that a resumed record left open, if a part of its reply was kept. Otherwise gives it. */
  settleUnanswered(conversation: Conversation): RecordEntry | undefined {
    const { unanswered } = this;
    this.unanswered = undefined;
    if (!unanswered || !wasAnswered(unanswered, conversation)) return unanswered;
    this.entries = [...this.entries, unanswered];
    return undefined;
  }

  /** Goes by the entries that the history itself carries, and adds those that it has lost by trimming or never got. */
  adopt(carried: readonly RecordEntry[], conversation: Conversation): void {
    const firstCarried = carried[0]?.call ?? 0;
    const trimmed = firstCarried > 0 ? this.entries.filter(({ call }) => call < firstCarried) : [];
    const missing = this.#unstamped.filter(
      (entry) =>
        entry.call >= firstCarried &&
        wasAnswered(entry, conversation) &&
        !carried.some(({ anchor }) => anchor === entry.anchor),
    );
    const entries = [...trimmed, ...carried, ...missing];
    this.entries = missing.length > 0 ? entries.sort((a, b) => a.call - b.call) : entries;
  }
}

/** Whether the history holds a reply right behind the request that `entry` was made for. */
export function wasAnswered({ anchor }: RecordEntry, conversation: Conversation): boolean {
  const index = conversation.indexOf(anchor);
  return index !== undefined && conversation.messages[index + 1]?.role === "assistant";
}
