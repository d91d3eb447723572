import { randomUUID } from "node:crypto";
import type { BaseMessage } from "@langchain/core/messages";
import type { RunRecord, SteeringSession } from "@rb/core";
import type { Router } from "../models/router.js";
import { optionsOf, type Stack } from "./preset.js";
import { type LangchainRunOptions, type RunRuntime, splitOptions } from "./run-options.js";

export interface LiveRun {
  readonly session: SteeringSession;
  readonly router: Router;
  /** A model call is under way. */
  busy: boolean;
}

const MAX_ID_STEM = 240;

const runs = new WeakMap<SteeringSession, LiveRun>();
/** A first call that failed has left no stamp, so its retry is known by the history that it comes with. */
const byHistory = new WeakMap<readonly BaseMessage[], LiveRun>();

/** The live run that this history belongs to, or a new one that carries on from its record. */
export function findRun(
  stack: Stack,
  history: readonly BaseMessage[],
  record: RunRecord | undefined,
  runtime: RunRuntime,
): LiveRun {
  const { rb } = stack[0];
  let run: LiveRun;
  try {
    run =
      retried(stack, history) ??
      midTurn(stack, history, record) ??
      findWith(optionsOf(stack, runtime), stack, history, record);
  } catch (error) {
    rb.reportError(error);
    // The options that failed might have switched steering off, so add nothing new.
    run = findWith({ shadow: true }, stack, history, record);
  }
  for (const preset of stack) preset.runs.add(run.session, rb);
  byHistory.set(history, run);
  return run;
}

function retried([owner]: Stack, history: readonly BaseMessage[]): LiveRun | undefined {
  const run = byHistory.get(history);
  const isOwn = run && owner.runs.get(run.session.runId) === run.session;
  return isOwn && !run.busy && run.session.record.calls.length === 0 ? run : undefined;
}

/** Within a turn the options are not asked for again: a function may well make a new `runId` each time. */
function midTurn([owner]: Stack, history: readonly BaseMessage[], record: RunRecord | undefined): LiveRun | undefined {
  const session = history.at(-1)?.type === "human" ? undefined : owner.runs.get(record?.runId);
  const run = session && runs.get(session);
  return run?.busy ? undefined : run;
}

function findWith(
  options: LangchainRunOptions,
  [owner]: Stack,
  history: readonly BaseMessage[],
  record: RunRecord | undefined,
): LiveRun {
  const stem = options.runId?.slice(0, MAX_ID_STEM);
  let runId = stem === undefined || record?.runId.startsWith(`${stem}/sub-`) ? record?.runId : options.runId;
  const session = owner.runs.get(runId);
  const live = session && runs.get(session);
  const startsAnew = !history.some(({ type }) => type === "ai");
  if (live && startsAnew && (live.busy || live.session.record.calls.length > 0)) {
    // Another conversation under an id that is taken, as when a sub-agent inherits its parent's thread id.
    runId = `${stem}/sub-${randomUUID().slice(0, 8)}`;
  } else if (live && !live.busy) return live;

  const { core, router } = splitOptions(owner.rb, options);
  const run = { session: owner.rb.session({ ...core, runId, resume: record }), router, busy: false };
  runs.set(run.session, run);
  return run;
}
