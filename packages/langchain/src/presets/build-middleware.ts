import { type DifficultyFSM, ReasonBlocks, type SteeringOptions, type TokenSavingOptions } from "@rb/core";
import { parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { makePreset } from "../runs/preset.js";
import { type LangchainRunOptions, type PerRun, splitOptions } from "../runs/run-options.js";
import type { GeneralMonitorOptions } from "./general-monitor-middleware.js";
import { presetMiddleware, type RbMiddleware } from "./preset-middleware.js";
import type { StandaloneOptions } from "./standalone.js";

/** Every steering option, such as `enableE1` and `scoreFn`, with a switch and options for each other part. */
export interface ReasonBlocksConfig
  extends Omit<SteeringOptions, "tokenSaving" | "modelRouting">,
    Pick<LangchainRunOptions, "modelRouting" | "modelFactory"> {
  /** Default: true. */
  enableTokenSaving?: boolean;
  tokenSaving?: TokenSavingOptions;
  /** Default: false. */
  enableGeneralMonitor?: boolean;
  generalMonitor?: Omit<GeneralMonitorOptions, keyof StandaloneOptions>;
  /** Only its thresholds are used: each run has a state of its own. */
  fsm?: DifficultyFSM;
}

const schema = z.object({
  enableTokenSaving: z.boolean().optional(),
  enableGeneralMonitor: z.boolean().optional(),
  fsm: z.object({ thresholds: z.object({}) }, "expected a DifficultyFSM").optional(),
});

/** Steering, rules and token saving from one configuration, as one middleware. `run` has the last word. */
export function buildMiddleware<Context = unknown>(
  config: ReasonBlocksConfig = {},
  rb: ReasonBlocks = new ReasonBlocks(),
  run: PerRun<LangchainRunOptions, Context> = {},
): RbMiddleware {
  parseOptions(schema, config);
  const { enableTokenSaving = true, enableGeneralMonitor = false, generalMonitor, fsm, ...steering } = config;
  const base: LangchainRunOptions = {
    ...steering,
    ...(fsm && { fsmThresholds: fsm.thresholds }),
    ...(!enableTokenSaving && { tokenSaving: false }),
    ...(enableGeneralMonitor && { rules: [...[steering.rules ?? []].flat(), { ...generalMonitor, pack: "general" }] }),
  };
  splitOptions(rb, base);
  const preset = makePreset<Context>(
    "steering",
    rb,
    typeof run === "function" ? (runtime) => ({ ...base, ...run(runtime) }) : { ...base, ...run },
  );
  const checksFinish = typeof run === "function" ? (base.finishCheck ?? rb.finishCheck) : preset.checksFinish;
  return presetMiddleware("ReasonBlocks", { ...preset, checksFinish });
}
