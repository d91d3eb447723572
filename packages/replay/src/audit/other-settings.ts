// What a recorded call would have cost under another setting of its agent's.
import { inputTokens } from "@rb/core/internal";
import { modelFacts } from "@rb/providers";
import type { Usage } from "@rb/types";

/** A five-minute or a one-hour cache lifetime, no fast mode, and prompt caching for a run that had none. */
export type Setting = "cache_5m" | "cache_1h" | "fast_off" | "caching_on";

export interface SettingFacts {
  readonly model: string | undefined;
  readonly usage: Usage;
  /** The same request under a cache that holds all that it can. */
  readonly ideal: Usage;
  readonly previous: Usage | undefined;
  /** Undefined if the recording has no times. */
  readonly idleMs: number | undefined;
  readonly run: { readonly keptForAnHour: boolean; readonly usesCache: boolean };
}

const FIVE_MINUTES = 300_000;
const ONE_HOUR = 3_600_000;

export function usageUnderOtherSettings(call: SettingFacts): [Setting, Usage][] {
  const { usage, ideal, idleMs, run } = call;
  const others: [Setting, Usage][] = usage.fast ? [["fast_off", { ...usage, fast: false }]] : [];
  const { needsCacheMarks, vendor } = modelFacts(call.model);
  if (needsCacheMarks && !run.usesCache) others.push(["caching_on", { ...usage, ...ideal }]);
  else if (vendor === "anthropic" && idleMs !== undefined)
    others.push(
      run.keptForAnHour ? ["cache_5m", forFiveMinutes(usage, idleMs)] : ["cache_1h", forAnHour(call, idleMs)],
    );
  return others;
}

function forFiveMinutes(usage: Usage, idleMs: number): Usage {
  const lost = idleMs > FIVE_MINUTES ? usage.cacheRead : 0;
  return { ...usage, cacheRead: usage.cacheRead - lost, cacheWrite: usage.cacheWrite + lost, cacheWrite1h: 0 };
}

function forAnHour({ usage, previous }: SettingFacts, idleMs: number): Usage {
  const held = previous && idleMs > FIVE_MINUTES && idleMs <= ONE_HOUR ? inputTokens(previous) : 0;
  const kept = Math.min(usage.cacheWrite, Math.max(0, held - usage.cacheRead));
  const cacheWrite = usage.cacheWrite - kept;
  return { ...usage, cacheRead: usage.cacheRead + kept, cacheWrite, cacheWrite1h: cacheWrite };
}
