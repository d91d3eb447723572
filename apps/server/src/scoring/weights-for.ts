import { MONITOR_NAMES, TASK_PROFILES, type TaskProfile } from "@rb/core";
import type { ScoringContext } from "@rb/store/internal";

type Weights = Readonly<Record<string, number>>;

export const isBuiltInProfile = (id: string): id is TaskProfile => Object.hasOwn(TASK_PROFILES, id);

/** Weights for names that are no monitor's are left out. */
export const knownWeights = (weights: Weights): Weights =>
  Object.fromEntries(
    MONITOR_NAMES.flatMap((name) =>
      weights[name] === undefined ? [] : [[name, Math.min(1, Math.max(0, weights[name]))]],
    ),
  );

/** A built-in profile's weights, or a stored one's on top of the default. An unknown profile is the default. */
export async function weightsFor(
  profileId: string | null | undefined,
  profiles: ScoringContext["profiles"],
): Promise<Weights> {
  if (!profileId) return TASK_PROFILES.coding;
  if (isBuiltInProfile(profileId)) return TASK_PROFILES[profileId];
  return { ...TASK_PROFILES.coding, ...knownWeights((await profiles.find(profileId))?.weights ?? {}) };
}
