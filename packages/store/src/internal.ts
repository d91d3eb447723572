// For rb's own packages. Anything here may change in any release.

export { wordsOf } from "./database/contains.js";
export { isOutage } from "./database/is-outage.js";
export { maskFinding } from "./findings/finding-row.js";
export { SESSION_PREFIX } from "./keys/stored-sessions.js";
export type { LiveNews } from "./live/watch-changes.js";
export { DEFAULT_STORE_PATH } from "./open-store.js";
export type { StoredProfile } from "./profiles/stored-profiles.js";
export type { ScoredStep, ScoringContext } from "./runs/log-steps.js";
export { type Access, AmbiguousError, DEFAULT_ORG } from "./scope.js";
export { forServer, inOneOrganisation, type ServerStore, type ServerView } from "./server-store.js";
