import { setImmediate as nextTurn } from "node:timers/promises";
import type { TelemetryEvent } from "@rb/types";
import { guardListener, mapPaced, messageOf, parseOptions } from "@rb/types/internal";
import { Mutex } from "async-mutex";
import { z } from "zod";
import type { Database } from "./database/dialect.js";
import { distillNext } from "./distill/distill-next.js";
import { makeDistiller } from "./distill/make-distiller.js";
import { storedExperiments } from "./experiments/stored-experiments.js";
import { storedFindings } from "./findings/stored-findings.js";
import { storedKeys } from "./keys/stored-keys.js";
import { storedSessions } from "./keys/stored-sessions.js";
import type { ChangeFeed } from "./live/change-feed.js";
import { pollingFeed } from "./live/polling-feed.js";
import { watchChanges } from "./live/watch-changes.js";
import { storedOriginals } from "./originals/stored-originals.js";
import { storedPatterns } from "./patterns/stored-patterns.js";
import { storedProfiles } from "./profiles/stored-profiles.js";
import { storedRecords } from "./records/stored-records.js";
import { pruneRuns } from "./runs/delete-runs.js";
import { readRun } from "./runs/read-run.js";
import { ownersIn } from "./runs/run-facets.js";
import { serverRuns } from "./runs/server-runs.js";
import { makeStepLogger, type Write } from "./runs/step-logger.js";
import { maskEvent, writeEvents } from "./runs/write-events.js";
import type { Access } from "./scope.js";
import type { ServerStore, ServerView } from "./server-store.js";
import type { StoreOptions } from "./store-options.js";

const scopeSchema = z.strictObject({ orgId: z.string().min(1).optional(), projectId: z.string().min(1).optional() });

const describeFault = (error: unknown) => `Background work in the store failed: ${messageOf(error)}`;

/** The store on any database. The options have been checked. */
export function createStore(
  database: Database & { feed?: ChangeFeed; ping?(): void; close(): Promise<void> },
  options: StoreOptions,
): ServerStore {
  const { db, feed = pollingFeed(db) } = database;
  const onError = guardListener(options.onError, describeFault);
  const distiller = makeDistiller(options.distillModel, onError);
  const writes = new Set<Promise<unknown>>();
  let distilling = Promise.resolve();
  let queued = false;
  let closing: Promise<void> | undefined;

  /** At most one pass runs, and one waits. */
  function distill(): Promise<void> {
    if (queued) return distilling;
    queued = true;
    distilling = distilling
      .catch(() => {})
      .then(async () => {
        await nextTurn();
        queued = false;
        while (await distillNext(db, distiller)) await nextTurn();
      });
    return distilling;
  }

  /** Closing waits for whatever is tracked. */
  function tracked<Result>(writing: Promise<Result>): Promise<Result> {
    writes.add(writing);
    return writing.finally(() => writes.delete(writing));
  }

  const write: Write = async (work) => {
    const done = await db.transaction().execute(work);
    feed.announce(done.changes);
    return done;
  };
  const logStep = makeStepLogger(write);

  /** Keeps batches in the order in which they were sent. */
  const masking = new Mutex();

  async function send(scope: Access, events: readonly TelemetryEvent[]): Promise<void> {
    const masked = await masking.runExclusive(() => mapPaced(events, maskEvent));
    await write(async (trx) => ({ changes: await writeEvents(trx, scope, masked) }));
    // A start also picks up what a killed process left behind.
    if (events.some(({ kind }) => kind === "finish" || kind === "start")) distill().catch(onError);
  }

  const view = (scope: Access): ServerView => ({
    telemetry: { send: (events) => tracked(send(scope, events)) },
    runs: serverRuns(db, scope, (...step) => tracked(logStep(...step))),
    experiments: storedExperiments(database, scope),
    profiles: storedProfiles(db, scope),
    patterns: storedPatterns(db, scope),
    findings: storedFindings(database, scope),
    owners: () => ownersIn(db, scope),
    readRun: (runId) => readRun(db, scope, runId),
  });

  async function drainAndClose(): Promise<void> {
    await Promise.allSettled(writes);
    await distilling.catch(() => {});
    await feed.close();
    await database.close();
  }
  const close = () => {
    closing ??= drainAndClose();
    return closing;
  };

  return {
    ...view({}),
    scoped: (scope) => view(parseOptions(scopeSchema, scope)),
    viewFor: view,
    keys: storedKeys(db),
    originals: storedOriginals(db),
    sessions: storedSessions(db),
    records: storedRecords(db),
    watch: (watcher) => watchChanges(db, feed, watcher),
    pruneRuns: (time, { signal } = {}) => pruneRuns(db, time, signal),
    ping: async () => void (await (database.ping ?? (() => db.selectFrom("runs").select("id").limit(1).execute()))()),
    distill,
    close,
    [Symbol.asyncDispose]: close,
  };
}
