import type { FiringReport, RecordEntry, TranscriptMessage } from "@rb/types";
import { type AssessContext, type Assessment, assessRun, consult } from "./assess-run.js";
import { type FinishFinding, finishCheck, renderFinishNote } from "./finish-check.js";
import { RunMemory } from "./memory/run-memory.js";
import type { WatchOptions } from "./options.js";
import { advance, FIRST_STANDING, type Standing } from "./standing.js";
import { type WatchPolicy, watchPolicy } from "./watch-policy.js";

export type { Assessment };

const shifted = (firing: FiringReport, calls: number): FiringReport => ({
  ...firing,
  evidence: firing.evidence.map(({ call, summary }) => ({ call: call + calls, summary })),
});

/** Follows one conversation, and says before each model call how the run stands. */
export class RunWatcher {
  readonly #policy: WatchPolicy;
  readonly #context: AssessContext;
  readonly #memory: RunMemory;
  /** The standing after `entry`, so that a long record is not read again on every call. */
  #cached: { entry: RecordEntry | undefined; standing: Standing } = { entry: undefined, standing: FIRST_STANDING };

  /** Throws an `OptionError` for a monitor name that is unknown or taken. */
  constructor(options: WatchOptions, context: AssessContext & { readonly task?: string }) {
    this.#policy = watchPolicy(options);
    this.#context = context;
    this.#memory = new RunMemory(this.#policy);
    if (context.task) this.#memory.addTask(context.task);
  }

  /** Takes each message once, in order. */
  observe(message: TranscriptMessage): void {
    this.#memory.observe(message);
  }

  /** The FSM's state and the cooldowns come from `past`, so a retry or a resumed run decides the same. */
  assess(past: readonly RecordEntry[]): Assessment {
    const { entry, standing: known } = this.#cached;
    const start = past[known.calls - 1] === entry ? known : FIRST_STANDING;
    const standing = past.slice(start.calls).reduce((sum, next) => advance(sum, next, this.#policy), start);
    this.#cached = { entry: past.at(-1), standing };

    const run = this.#memory.view();
    const assessment = assessRun(run, standing, this.#policy, this.#context);
    // A framework that trims the history leaves fewer steps in it than there were calls.
    const trimmed = (past.at(-1)?.call ?? 0) - (run?.latest.call ?? 0);
    if (trimmed <= 0) return assessment;
    return { ...assessment, firings: assessment.firings.map((firing) => shifted(firing, trimmed)) };
  }

  /** Checks a reply that ends the turn against the messages so far. `call` is the reply's index. */
  assessFinal(reply: string, call: number, maySendBack: boolean): FinishFinding | undefined {
    const run = this.#memory.viewEndingIn(reply);
    const firing = shifted(consult(finishCheck, run, this.#context), Math.max(0, call - run.latest.call));
    if (!firing.advice) return undefined;
    return maySendBack && this.#memory.takeFinishNote() ? { firing, note: renderFinishNote(firing) } : { firing };
  }
}
