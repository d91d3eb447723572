import type { ReasonBlocks } from "@rb/core";
import { LiveRuns } from "./live-runs.js";
import { type LangchainRunOptions, type PerRun, type RunRuntime, splitOptions } from "./run-options.js";

/** When presets are stacked, the later kind has the last word on an option. */
const KINDS = ["steering", "review", "rules", "saving"] as const;

/** One middleware's share of a run's options. */
export interface Preset {
  readonly kind: (typeof KINDS)[number];
  readonly rb: ReasonBlocks;
  readonly options: (runtime: RunRuntime) => LangchainRunOptions;
  readonly runs: LiveRuns;
  /** Known when the middleware is made, because the hook that sends an agent back is a node of its graph. */
  readonly checksFinish: boolean;
}

export type Stack = readonly [Preset, ...Preset[]];

export function makePreset<Context>(
  kind: Preset["kind"],
  rb: ReasonBlocks,
  run: PerRun<LangchainRunOptions, Context>,
): Preset {
  if (typeof rb?.session !== "function") throw new TypeError("Expected a ReasonBlocks, as in `new ReasonBlocks()`.");
  // The context is whatever the user passes to `invoke`, and only they know its type.
  if (typeof run === "function")
    return { kind, rb, options: run as Preset["options"], runs: new LiveRuns(), checksFinish: rb.finishCheck };
  splitOptions(rb, run);
  return { kind, rb, options: () => run, runs: new LiveRuns(), checksFinish: run.finishCheck ?? rb.finishCheck };
}

/** The same stack whatever order the user wrote it in. Its first preset owns the runs. */
export function stackOf(preset: Preset, others: readonly Preset[] = []): Stack {
  const stack: [Preset, ...Preset[]] = [preset, ...others];
  return stack.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** One run's options. Whatever no preset in the stack is for stays off. */
export function optionsOf(stack: Stack, runtime: RunRuntime): LangchainRunOptions {
  const given = stack.map(({ options }) => options(runtime));
  const rules = given.flatMap((options) => options.rules ?? []);
  return {
    ...(stack[0].kind !== "steering" && { enableMonitorSteering: false, eTracesEnabled: false }),
    ...(stack.every(({ kind }) => kind === "rules") && { tokenSaving: false, cacheMarks: false }),
    ...Object.fromEntries(given.flatMap(Object.entries).filter(([, value]) => value !== undefined)),
    ...(rules.length > 0 && { rules }),
  };
}
