import type { Route } from "../http/route.js";
import { callerRoutes } from "./callers.js";
import { experimentRoutes } from "./experiments.js";
import { findingRoutes } from "./findings.js";
import { monitorRoutes } from "./monitors.js";
import { patternRoutes } from "./patterns.js";
import { profileRoutes } from "./profiles.js";
import { runReadingRoutes } from "./read-runs.js";
import { runWritingRoutes } from "./write-runs.js";

const ofOneOrganisation = (routes: readonly Route[]): Route[] =>
  routes.map((route) => ({
    ...route,
    ofOneOrganisation: true,
    statuses: [...new Set([...(route.statuses ?? [200]), 409])],
  }));

export const ROUTE_GROUPS = {
  "Reporting runs": runWritingRoutes,
  "Reading runs": runReadingRoutes,
  Monitors: ofOneOrganisation(monitorRoutes),
  Profiles: ofOneOrganisation(profileRoutes),
  Patterns: ofOneOrganisation(patternRoutes),
  Findings: ofOneOrganisation(findingRoutes),
  Experiments: experimentRoutes,
  Callers: callerRoutes,
};

export const ROUTES = Object.values(ROUTE_GROUPS).flat();
