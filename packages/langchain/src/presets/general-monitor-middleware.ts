import type { RulePackOptions } from "@rb/core";
import type { RbMiddleware } from "./preset-middleware.js";
import { type StandaloneOptions, standaloneMiddleware } from "./standalone.js";

export interface GeneralMonitorOptions extends Omit<RulePackOptions, "pack" | "failToPassTests">, StandaloneOptions {}

/** Runs the general rule pack. On its own it adds notes and changes nothing else. */
export function generalMonitorMiddleware({ onError, prices, ...rules }: GeneralMonitorOptions = {}): RbMiddleware {
  return standaloneMiddleware(
    "ReasonBlocksGeneralMonitor",
    "rules",
    { onError, prices },
    { rules: { ...rules, pack: "general" } },
  );
}
