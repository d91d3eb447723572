import type { Experiment, ReasonBlocks } from "@rb/core";
import { makePreset } from "../runs/preset.js";
import type { LangchainRunOptions, PerRun } from "../runs/run-options.js";
import { presetMiddleware, type RbMiddleware } from "./preset-middleware.js";

/** Steers an agent, shortens its tool output and marks its cache. One middleware serves any number of runs. */
export function rbMiddleware<Context = unknown>(
  rb: ReasonBlocks,
  run: PerRun<LangchainRunOptions, Context> = {},
): RbMiddleware {
  return presetMiddleware("ReasonBlocks", makePreset("steering", rb, run));
}

export interface AbOptions extends Omit<LangchainRunOptions, "experiment">, Experiment {}

/** `rbMiddleware` with the `experiment` option spread out. The `off` arm's requests are untouched. */
export function abMiddleware<Context = unknown>(rb: ReasonBlocks, run: PerRun<AbOptions, Context>): RbMiddleware {
  const nest = ({ experimentId, unitId, onFraction, ...options }: AbOptions): LangchainRunOptions => ({
    ...options,
    experiment: { experimentId, unitId, onFraction },
  });
  return rbMiddleware<Context>(rb, typeof run === "function" ? (runtime) => nest(run(runtime)) : nest(run));
}
