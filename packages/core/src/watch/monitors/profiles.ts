import { claimContradiction } from "./claim-contradiction.js";
import { cyclicCompression } from "./cyclic-compression.js";
import { lateSprawl } from "./late-sprawl.js";
import type { Monitor } from "./monitor.js";
import { semanticLoop } from "./semantic-loop.js";
import { silentTopicDrift } from "./silent-topic-drift.js";
import { verificationSkip } from "./verification-skip.js";

export const BUILT_IN_MONITORS: readonly Monitor[] = [
  claimContradiction,
  semanticLoop,
  verificationSkip,
  cyclicCompression,
  lateSprawl,
  silentTopicDrift,
];

/** Each built-in monitor's weight in the composite, by kind of task. */
export const TASK_PROFILES = {
  coding: {
    claim_contradiction: 0.3,
    semantic_loop: 0.25,
    verification_skip: 0.15,
    cyclic_compression: 0.1,
    late_sprawl: 0.1,
    silent_topic_drift: 0.1,
  },
  pr_review: {
    claim_contradiction: 0.2,
    semantic_loop: 0.3,
    verification_skip: 0.1,
    cyclic_compression: 0.15,
    late_sprawl: 0.15,
    silent_topic_drift: 0.1,
  },
  qa: {
    claim_contradiction: 0.4,
    semantic_loop: 0.15,
    verification_skip: 0.05,
    cyclic_compression: 0.05,
    late_sprawl: 0.1,
    silent_topic_drift: 0.25,
  },
} as const;

export type TaskProfile = keyof typeof TASK_PROFILES;
export type MonitorName = keyof (typeof TASK_PROFILES)["coding"];

/** The built-in monitors. `TASK_PROFILES.coding` holds their default weights. */
export const MONITOR_NAMES = Object.keys(TASK_PROFILES.coding) as readonly MonitorName[];

/** Not shown to be right often enough on recorded runs to speak unasked. They still score. */
export const SILENT_BY_DEFAULT: readonly MonitorName[] = ["claim_contradiction", "late_sprawl", "silent_topic_drift"];
