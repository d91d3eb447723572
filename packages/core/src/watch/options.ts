import type { DeclaredTools } from "@rb/text";
import { ACTION_KINDS } from "@rb/text/internal";
import { functionOption } from "@rb/types/internal";
import { z } from "zod";
import { type FsmThresholds, fsmThresholdsSchema } from "./difficulty/difficulty-fsm.js";
import type { Monitor, RunView } from "./monitors/monitor.js";
import { TASK_PROFILES, type TaskProfile } from "./monitors/profiles.js";
import { type RulePackOptions, rulePackSchema } from "./rules/rule-pack.js";

/** Scores a step's difficulty from 0 to 1. `text` is what the model said. */
export type ScoreFn = (text: string, run: RunView) => number;

/** How a run is scored and watched. */
export interface WatchOptions {
  /** Picks the monitors' weights. Default `coding`. */
  readonly taskProfile?: TaskProfile;
  /** Weights by monitor name, on top of the profile's and clamped to [0, 1]. A monitor of weight 0 gives no notes. */
  readonly monitorWeights?: Readonly<Record<string, number>>;
  /** The built-in monitors that run. Default: all six. Those in `monitors` always run. */
  readonly monitorNames?: readonly string[];
  /** Monitors that score but give no notes. Default: `claim_contradiction`, `late_sprawl` and `silent_topic_drift`. */
  readonly silentMonitors?: readonly string[];
  /** Your own monitors. One that throws is reported to `onError` and scores 0. */
  readonly monitors?: readonly Monitor[];
  /** Replaces the default difficulty score, which also reads failures and repeats. `scoreStep` reads only the text. */
  readonly scoreFn?: ScoreFn;
  readonly fsmThresholds?: FsmThresholds;
  /** What your tools do, by name, where the name does not say: `read`, `search`, `edit`, `test`, `run`, `submit`, `other` or `shell`. */
  readonly declaredTools?: DeclaredTools;
  /** Rule packs to run beside the monitors. Default: none. */
  readonly rules?: RulePackOptions | readonly RulePackOptions[];
}

const monitorSchema = z.custom<Monitor>((value) => {
  const { name, assess, weight = 0 } = (value ?? {}) as Partial<Monitor>;
  return (
    typeof name === "string" &&
    /^[a-z][\w.-]{0,63}$/i.test(name) &&
    typeof assess === "function" &&
    Number.isFinite(weight)
  );
}, "expected a monitor: a name of letters, digits, _ . or -, an assess() method, and optionally a numeric weight");

const names = z.array(z.string()).readonly().optional();

/** The fields of `WatchOptions`, to spread into a schema. Monitor names are checked by `watchPolicy`. */
export const watchOptionsShape = {
  taskProfile: z.enum(Object.keys(TASK_PROFILES) as TaskProfile[]).optional(),
  monitorWeights: z.record(z.string(), z.number()).optional(),
  monitorNames: names,
  silentMonitors: names,
  monitors: z.array(monitorSchema).readonly().optional(),
  scoreFn: functionOption<ScoreFn>().optional(),
  fsmThresholds: fsmThresholdsSchema.optional(),
  declaredTools: z.record(z.string(), z.enum([...ACTION_KINDS, "shell"])).optional(),
  rules: z
    .union(
      [rulePackSchema, z.array(rulePackSchema).readonly()],
      'expected { pack: "general" | "code_review" }, or a list of those',
    )
    .optional(),
};
