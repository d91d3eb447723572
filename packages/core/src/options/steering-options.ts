import type { TokenSavingOptions } from "@rb/token-saving";
import { tokenSavingOptionsSchema } from "@rb/token-saving/internal";
import type { Effort } from "@rb/types";
import { EFFORTS } from "@rb/types/internal";
import { z } from "zod";
import { type WatchOptions, watchOptionsShape } from "../watch/options.js";

/** A model id for each state that should not use the agent's own model. SKIP falls back to SLOW's. */
export type ModelRouting = Readonly<Partial<Record<"INIT" | "NORMAL" | "FAST" | "SLOW" | "SKIP", string>>>;

/** A reasoning effort for each state that should not use the request's own. SKIP falls back to SLOW's. */
export type EffortRouting = Readonly<Partial<Record<keyof ModelRouting, Effort>>>;

/** How runs are steered. Give these to `ReasonBlocks` for every run, or to one run, which then has the last word. */
export interface SteeringOptions extends WatchOptions {
  /** Log what rb would do, and change no request. */
  shadow?: boolean;
  /** How tool output is shortened, or `false` to leave it whole. */
  tokenSaving?: TokenSavingOptions | false;
  /** Add cache marks where the provider takes them. Default: true. */
  cacheMarks?: boolean;
  /** How long the provider keeps an idle cache. Default: the marks' own life; for ever where there are no marks. */
  cacheTtlMs?: number;
  /** The model's window in tokens, when the price library does not know it or the agent has less. */
  contextWindow?: number;
  /** Send the monitors' notes. Without it they only score. Default: true. */
  enableMonitorSteering?: boolean;
  /**
   * Send the agent back to work, once for each request of the user's, when its final reply claims what the run does not
   * support. Without it the finding is only logged. Default: false.
   */
  finishCheck?: boolean;
  /** Look up patterns at all. Default: true. */
  eTracesEnabled?: boolean;
  /** Lessons from the organisation's own runs. Default: true. */
  enableE1?: boolean;
  /** Known failure modes. Default: true. */
  enableE2?: boolean;
  /** Standing rules, on the first call. Default: true. */
  enableE3?: boolean;
  /**
   * Where guidance goes: in a user's turn, at the end of a tool result, or in the system prompt, which costs the cache.
   * Default: `messages`, or `results` for a model that refuses such a turn.
   */
  placement?: "messages" | "results" | "system";
  /** Tokens, in and out, that a run should stay within. The agent is told once, at 90%. Nothing is stopped. */
  tokenBudget?: number;
  modelRouting?: ModelRouting;
  /**
   * Changes how hard the model reasons, where that keeps the cache: on the newest Claude models, through `@rb/claude`'s
   * Messages adapters or `steerFetch`. Elsewhere the step log says why it did not.
   *
   * @example
   * new ReasonBlocks({ effortRouting: { FAST: "low", SLOW: "xhigh" } });
   */
  effortRouting?: EffortRouting;
  /** `priced` (default) holds back a switch to a cheaper model until it pays for refilling the cache. */
  routingPolicy?: "priced" | "always";
}

const flag = z.boolean().optional();
const state = z.enum(["INIT", "NORMAL", "FAST", "SLOW", "SKIP"]);
const positive = z.number().positive().optional();

export const steeringOptionsShape = {
  ...watchOptionsShape,
  shadow: flag,
  tokenSaving: z.union([z.literal(false), tokenSavingOptionsSchema]).optional(),
  cacheMarks: flag,
  cacheTtlMs: positive,
  contextWindow: positive,
  enableMonitorSteering: flag,
  finishCheck: flag,
  eTracesEnabled: flag,
  enableE1: flag,
  enableE2: flag,
  enableE3: flag,
  placement: z.enum(["messages", "results", "system"]).optional(),
  tokenBudget: positive,
  modelRouting: z.partialRecord(state, z.string().min(1)).optional(),
  effortRouting: z.partialRecord(state, z.enum(EFFORTS)).optional(),
  routingPolicy: z.enum(["priced", "always"]).optional(),
};

/** The steering options in `defaults`, under whatever `run` sets. */
export function withDefaults<Run extends SteeringOptions>(run: Run, defaults: SteeringOptions): Run {
  const names = Object.keys(steeringOptionsShape) as (keyof SteeringOptions)[];
  return { ...run, ...Object.fromEntries(names.map((name) => [name, run[name] ?? defaults[name]])) };
}
