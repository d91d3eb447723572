import { experimentRoutes } from "./experiments.js";
import { findingRoutes } from "./findings.js";
import { monitorRoutes } from "./monitors.js";
import { patternRoutes } from "./patterns.js";
import { profileRoutes } from "./profiles.js";
import { runReadingRoutes } from "./read-runs.js";
import { runWritingRoutes } from "./write-runs.js";

export const ROUTE_GROUPS = {
  "Reporting runs": runWritingRoutes,
  "Reading runs": runReadingRoutes,
  Monitors: monitorRoutes,
  Profiles: profileRoutes,
  Patterns: patternRoutes,
  Findings: findingRoutes,
  Experiments: experimentRoutes,
};

export const ROUTES = Object.values(ROUTE_GROUPS).flat();
