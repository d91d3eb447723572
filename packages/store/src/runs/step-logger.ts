import { setImmediate as nextTurn } from "node:timers/promises";
import type { Queries } from "../database/dialect.js";
import { isOutage } from "../database/is-outage.js";
import type { Change } from "../live/change-feed.js";
import type { Access } from "../scope.js";
import { logSteps, type Scorer } from "./log-steps.js";
import type { StoredStep } from "./read-steps.js";
import type { KnownState } from "./scorer-state.js";

const MAX_BATCH = 32;
const MAX_KNOWN_STATES = 500;

/** Runs `work` in a transaction, and announces its changes. */
export type Write = <Done extends { changes: readonly Change[] }>(
  work: (trx: Queries) => Promise<Done>,
) => Promise<Done>;

export type StepLogger = (scope: Access, runId: string, score: Scorer) => Promise<StoredStep | null>;

interface Waiting {
  readonly runId: string;
  readonly score: Scorer;
  resolve(step: StoredStep | null): void;
  reject(error: unknown): void;
}

/** Takes the first waiting step of each run out of the line. */
function nextBatch(line: Waiting[]): Waiting[] {
  const batch = new Map<string, Waiting>();
  for (let index = 0; index < line.length && batch.size < MAX_BATCH; ) {
    const waiting = line[index] as Waiting;
    if (batch.has(waiting.runId)) index++;
    else batch.set(waiting.runId, line.splice(index, 1)[0] as Waiting);
  }
  return [...batch.values()];
}

/** A tenant's steps that arrive together share a transaction. Each is answered only after the commit. */
export function makeStepLogger(write: Write): StepLogger {
  const lines = new Map<string, Waiting[]>();
  /** Saves reading a state back. The database always has enough to make it again. */
  const known = new Map<number, KnownState>();

  async function commit(scope: Access, batch: readonly Waiting[]): Promise<void> {
    const scorers = new Map(batch.map(({ runId, score }) => [runId, score]));
    const { outcomes, states } = await write((trx) => logSteps(trx, scope, scorers, known));
    for (const [run, state] of states) {
      known.delete(run);
      known.set(run, state);
      if (known.size > MAX_KNOWN_STATES) known.delete(known.keys().next().value as number);
    }
    for (const { runId, resolve, reject } of batch) {
      const { step = null, error } = outcomes.get(runId) ?? {};
      if (error) reject(error);
      else resolve(step);
    }
  }

  async function serve(tenant: string, scope: Access, line: Waiting[]): Promise<void> {
    lines.set(tenant, line);
    for (await nextTurn(); line.length > 0; await nextTurn()) {
      const batch = nextBatch(line);
      await commit(scope, batch).catch((error: unknown) => {
        // Those in line would each wait out the same outage in turn.
        for (const { reject } of isOutage(error) ? [...batch, ...line.splice(0)] : batch) reject(error);
      });
    }
    lines.delete(tenant);
  }

  return (scope, runId, score) =>
    new Promise((resolve, reject) => {
      const tenant = JSON.stringify([scope.orgId, scope.projectId, scope.keyId]);
      const waiting = { runId, score, resolve, reject };
      if (!lines.get(tenant)?.push(waiting)) void serve(tenant, scope, [waiting]);
    });
}
