import type { BaseMessage } from "@langchain/core/messages";
import type { ReasonBlocks, RunHandle, RunStats, SteeringSession, StepLogEntry } from "@rb/core";
import { RecentRuns, sumStats } from "@rb/core/internal";
import { type Arm, RbError } from "@rb/types";
import { recordOf } from "../messages/stamps.js";

/** What a middleware shows of the runs that it has served. */
export interface ServedRuns extends AsyncDisposable {
  /** One of the 256 most recent runs, by its id or by the messages that it returned. */
  run(id: string | readonly BaseMessage[]): RunHandle;
  /** Totals over all runs. */
  readonly stats: RunStats;
  /** Of the only run. After a second run these four throw: use `run(id)`. */
  readonly stepLog: StepLogEntry[];
  readonly runId: string;
  readonly arm: Arm | null;
  markFailure(reason?: string): void;
  /** Waits until telemetry is stored. It finishes no run, because one may be waiting for approval. */
  close(options?: { timeoutMs?: number }): Promise<void>;
}

export class LiveRuns {
  readonly #pool = new RecentRuns<string, SteeringSession>({
    onDrop: ({ stats }) => {
      this.#retired = sumStats([this.#retired, stats]);
    },
  });
  readonly #reporters = new Set<ReasonBlocks>();
  #retired = sumStats([]);

  get(runId: string | undefined): SteeringSession | undefined {
    return runId === undefined ? undefined : this.#pool.get(runId);
  }

  add(session: SteeringSession, rb: ReasonBlocks): void {
    this.#reporters.add(rb);
    this.#pool.keep(session.runId, session);
  }

  /** Not enumerable, so that copying or logging `wrapper` calls no getter that throws. */
  showOn<Wrapper extends object>(wrapper: Wrapper): Wrapper & ServedRuns {
    const close: ServedRuns["close"] = async (options) => {
      await Promise.all([...this.#reporters].map((rb) => rb.flush(options)));
    };
    const properties: Record<keyof ServedRuns, PropertyDescriptor> = {
      run: { value: (id: string | readonly BaseMessage[]) => this.#find(id) },
      stats: { get: () => sumStats([this.#retired, ...Array.from(this.#pool.values(), ({ stats }) => stats)]) },
      stepLog: { get: () => (this.#pool.size === 0 ? [] : this.#only("stepLog").stepLog) },
      runId: { get: () => this.#only("runId").runId },
      arm: { get: () => this.#only("arm").arm },
      markFailure: { value: (reason?: string) => this.#only("markFailure").markFailure(reason) },
      close: { value: close },
      [Symbol.asyncDispose]: { value: () => close() },
    };
    return Object.defineProperties(wrapper, properties) as Wrapper & ServedRuns;
  }

  #find(id: string | readonly BaseMessage[]): SteeringSession {
    const runId = typeof id === "string" ? id : recordOf(id, () => {})?.runId;
    if (runId === undefined) throw new RbError("These messages hold no reply that went through rb.");
    const session = this.get(runId);
    if (session) return session;
    throw new RbError(`No recent run here has the id "${runId}". To grade an older one, use rb.reportOutcome().`);
  }

  #only(name: string): SteeringSession {
    const [session, another] = this.#pool.values();
    if (!session) throw new RbError(`There is no ${name} before the first model call.`);
    if (another)
      throw new RbError(`This has served several runs. Use run(id).${name} or run(result.messages).${name}.`);
    return session;
  }
}
