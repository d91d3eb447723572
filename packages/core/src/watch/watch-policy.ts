import type { DeclaredTools } from "@rb/text";
import { OptionError } from "@rb/types";
import { type FsmThresholds, fsmThresholdsSchema } from "./difficulty/difficulty-fsm.js";
import type { MemoryOptions } from "./memory/run-memory.js";
import type { Monitor } from "./monitors/monitor.js";
import { BUILT_IN_MONITORS, SILENT_BY_DEFAULT, TASK_PROFILES } from "./monitors/profiles.js";
import type { ScoreFn, WatchOptions } from "./options.js";
import { codeReviewRules } from "./rules/code-review-rules.js";
import { generalRules } from "./rules/general-rules.js";

const CUSTOM_WEIGHT = 0.1;

/** `WatchOptions`, resolved. */
export interface WatchPolicy extends MemoryOptions {
  /** The heaviest first. */
  readonly monitors: readonly { readonly monitor: Monitor; readonly weight: number; readonly speaks: boolean }[];
  readonly rules: readonly Monitor[];
  readonly thresholds: Required<FsmThresholds>;
  readonly scoreFn: ScoreFn | undefined;
}

/** Resolves options whose shapes are already checked. Throws an `OptionError` for a monitor name that is unknown or taken. */
export function watchPolicy(options: WatchOptions): WatchPolicy {
  const { monitorNames, monitorWeights = {}, silentMonitors = SILENT_BY_DEFAULT, monitors: custom = [] } = options;
  const all = [...BUILT_IN_MONITORS, ...custom];
  const known = all.map(({ name }) => name);
  const taken = known.find((name, index) => known.indexOf(name) < index);
  if (taken) throw new OptionError("monitors", `two monitors are named "${taken}"`);
  const named = { monitorNames, silentMonitors, monitorWeights: Object.keys(monitorWeights) };
  for (const [option, names] of Object.entries(named)) {
    const unknown = names?.find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new OptionError(option, `no monitor is named "${unknown}"; there are ${known.join(", ")}`);
  }

  const weights = new Map(Object.entries({ ...TASK_PROFILES[options.taskProfile ?? "coding"], ...monitorWeights }));
  const monitors = all
    .filter((monitor) => custom.includes(monitor) || (monitorNames?.includes(monitor.name) ?? true))
    .map((monitor) => {
      const weight = Math.min(1, Math.max(0, weights.get(monitor.name) ?? monitor.weight ?? CUSTOM_WEIGHT));
      return { monitor, weight, speaks: weight > 0 && !silentMonitors.includes(monitor.name) };
    })
    .sort((a, b) => b.weight - a.weight);

  const packs = [options.rules ?? []].flat();
  const requiredTests = packs.flatMap(({ failToPassTests = [] }) => failToPassTests);
  const declare = (names: readonly string[] = [], role: DeclaredTools[string]) =>
    names.map((name) => [name, role] as const);
  const fromPacks = packs.flatMap((pack) => [
    ...declare(pack.bashToolNames, "shell"),
    ...declare(pack.verifyTools, "test"),
    ...declare(pack.submitTools, "submit"),
  ]);
  return {
    monitors,
    rules: packs.flatMap(({ pack, maxToolCalls }) =>
      pack === "general" ? generalRules(maxToolCalls) : codeReviewRules(requiredTests, maxToolCalls),
    ),
    thresholds: fsmThresholdsSchema.parse(options.fsmThresholds ?? {}),
    scoreFn: options.scoreFn,
    declaredTools: { ...Object.fromEntries(fromPacks), ...options.declaredTools },
    requiredTests,
  };
}
