import { setImmediate as nextTurn } from "node:timers/promises";
import { type Backend, messageOf, parseOptions } from "@rb/types";
import { z } from "zod";
import type { Database } from "./database/dialect.js";
import { distillNext } from "./distill/distill-next.js";
import { makeDistiller } from "./distill/make-distiller.js";
import { type StoredFindings, storedFindings } from "./findings/stored-findings.js";
import { type StoredPatterns, storedPatterns } from "./patterns/stored-patterns.js";
import { readRun, type StoredRun } from "./runs/read-run.js";
import { writeEvents } from "./runs/write-events.js";
import type { Scope } from "./scope.js";
import type { StoreOptions } from "./store-options.js";

/** The store as one tenant sees it. */
export interface StoreView extends Backend {
  readonly patterns: StoredPatterns;
  readonly findings: StoredFindings;
  /** A run with its steps and their results, or null. */
  readRun(runId: string): Promise<StoredRun | null>;
}

export interface Store extends StoreView, AsyncDisposable {
  /** A view that can neither see nor change another tenant's data, whatever its requests name. */
  scoped(scope: Scope): StoreView;
  /** Distils every finished run that is due, whichever process stored it. Finishing a run starts this by itself. */
  distill(): Promise<void>;
  /** Waits for writes and distillation, then closes the database. Closing again does nothing. */
  close(): Promise<void>;
}

const scopeSchema = z.strictObject({ orgId: z.string().min(1).optional(), projectId: z.string().min(1).optional() });

const warn = (error: unknown) => process.emitWarning(`Could not distil a run: ${messageOf(error)}`, "RbWarning");

/** The store on any database. The options have been checked. */
export function createStore(database: Database & { close(): Promise<void> }, options: StoreOptions): Store {
  const { db } = database;
  const onError = options.onError ?? warn;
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

  const view = (scope: Scope): StoreView => ({
    telemetry: {
      async send(events) {
        const writing = db.transaction().execute((trx) => writeEvents(trx, scope, events));
        const sent = writing.then(() => {
          // A start also picks up what a killed process left behind.
          if (events.some(({ kind }) => kind === "finish" || kind === "start")) distill().catch(onError);
        });
        writes.add(sent);
        await sent.finally(() => writes.delete(sent));
      },
    },
    patterns: storedPatterns(db, scope),
    findings: storedFindings(database, scope),
    readRun: (runId) => readRun(db, scope, runId),
  });

  async function drainAndClose(): Promise<void> {
    await Promise.allSettled(writes);
    await distilling.catch(() => {});
    await database.close();
  }
  const close = () => {
    closing ??= drainAndClose();
    return closing;
  };

  return {
    ...view({}),
    scoped: (scope) => view(parseOptions(scopeSchema, scope)),
    distill,
    close,
    [Symbol.asyncDispose]: close,
  };
}
