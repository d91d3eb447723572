import type { Findings } from "./findings.js";
import type { Patterns } from "./patterns.js";
import type { Telemetry } from "./telemetry.js";

/** Where runs, patterns and findings are kept: an embedded store, or a server. */
export interface Backend {
  readonly telemetry: Telemetry;
  readonly patterns: Patterns;
  readonly findings: Findings;
}
